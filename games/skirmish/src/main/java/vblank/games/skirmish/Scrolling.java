package vblank.games.skirmish;

import vblank.api.Input;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.view.Viewport;

/** Scrolls the map for the mouse, and moves the cursor and the map together for the pad. */
final class Scrolling {
    /** The pad's cursor scrolls the map once it is this near the edge of the view. */
    private static final int MARGIN = 18;

    /** The mouse must be this near. */
    private static final int EDGE = 4;

    /** The mouse must rest this many updates at an edge, so that crossing one to reach the panel scrolls nothing. */
    private static final int DWELL = 10;

    /** A mouse that has left the window seems to rest at its edge for ever. After this long it is ignored. */
    private static final int PATIENCE = 75;

    private static final int SCROLL_SPEED = 3;

    private final Pointer pointer;
    private final Viewport viewport;
    private int steeringTime;
    private int edgeTime;
    private int stillTime;

    Scrolling(Pointer pointer, Viewport viewport) {
        this.pointer = pointer;
        this.viewport = viewport;
    }

    /** Returns whether the player moved the map. */
    boolean update(Input input, boolean boxing) {
        int wasX = viewport.x;
        int wasY = viewport.y;
        if (pointer.byMouse) scrollByMouse(input, boxing);
        else steerByPad(input);
        return viewport.x != wasX || viewport.y != wasY;
    }

    private void scrollByMouse(Input input, boolean boxing) {
        viewport.scroll(SCROLL_SPEED * Pointer.across(input), SCROLL_SPEED * Pointer.down(input));
        int bottom = viewport.top + viewport.height;
        int across = pointer.x < EDGE ? -1 : pointer.x >= viewport.width - EDGE ? 1 : 0;
        int down = pointer.y < viewport.top ? -1 : pointer.y >= bottom - EDGE ? 1 : 0;
        boolean atEdge = (across != 0 || down != 0) && (pointer.y < bottom || boxing);
        edgeTime = atEdge ? edgeTime + 1 : 0;
        stillTime = pointer.stirred ? 0 : stillTime + 1;
        if (edgeTime > DWELL && (stillTime < PATIENCE || boxing)) viewport.scroll(2 * across, 2 * down);
    }

    /** The cursor starts slowly, to pick out one unit, and speeds up, to cross the map. */
    private void steerByPad(Input input) {
        int across = Pointer.across(input);
        int down = Pointer.down(input);
        steeringTime = across == 0 && down == 0 ? 0 : steeringTime + 1;
        int speed = steeringTime < 12 ? 1 : steeringTime < 45 ? 2 : SCROLL_SPEED;
        int wasX = viewport.x;
        int wasY = viewport.y;
        int right = viewport.left + viewport.width - 1;
        int bottom = viewport.top + viewport.height - 1;
        boolean atSide = across < 0 ? pointer.x <= viewport.left + MARGIN : pointer.x >= right - MARGIN;
        boolean atEnd = down < 0 ? pointer.y <= viewport.top + MARGIN : pointer.y >= bottom - MARGIN;
        viewport.scroll(atSide ? across * speed : 0, atEnd ? down * speed : 0);
        pointer.x = Grid.clamp(pointer.x + across * speed - (viewport.x - wasX), viewport.left, right);
        pointer.y = Grid.clamp(pointer.y + down * speed - (viewport.y - wasY), viewport.top, bottom);
    }
}
