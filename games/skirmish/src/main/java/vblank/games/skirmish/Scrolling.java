package vblank.games.skirmish;

import vblank.api.Input;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.view.Camera;

/** Scrolls the map for the mouse, and moves the cursor and the map together for the pad. */
final class Scrolling {
    /** The pad's cursor scrolls the map once it is this near the edge of the view. */
    private static final int MARGIN = 22;

    /** The mouse must be this near. */
    private static final int EDGE = 4;

    /** The mouse must rest this many updates at an edge, so that crossing one to reach the panel scrolls nothing. */
    private static final int DWELL = 10;

    /** A mouse that has left the window seems to rest at its edge for ever. After this long it is ignored. */
    private static final int PATIENCE = 75;

    private static final int SCROLL_SPEED = 3;

    private final Pointer pointer;
    private final Camera camera;
    private int steeringTime;
    private int edgeTime;
    private int stillTime;

    Scrolling(Pointer pointer, Camera camera) {
        this.pointer = pointer;
        this.camera = camera;
    }

    void update(Input input, boolean boxing) {
        if (pointer.byMouse) scrollByMouse(input, boxing);
        else steerByPad(input);
    }

    private void scrollByMouse(Input input, boolean boxing) {
        camera.scroll(SCROLL_SPEED * Pointer.across(input), SCROLL_SPEED * Pointer.down(input));
        int bottom = camera.top + camera.height;
        int across = pointer.x < EDGE ? -1 : pointer.x >= Screen.WIDTH - EDGE ? 1 : 0;
        int down = pointer.y < camera.top ? -1 : pointer.y >= bottom - EDGE ? 1 : 0;
        boolean atEdge = (across != 0 || down != 0) && (pointer.y < bottom || boxing);
        edgeTime = atEdge ? edgeTime + 1 : 0;
        stillTime = pointer.stirred ? 0 : stillTime + 1;
        if (edgeTime > DWELL && (stillTime < PATIENCE || boxing)) camera.scroll(2 * across, 2 * down);
    }

    /** The cursor starts slowly, to pick out one unit, and speeds up, to cross the map. */
    private void steerByPad(Input input) {
        int across = Pointer.across(input);
        int down = Pointer.down(input);
        steeringTime = across == 0 && down == 0 ? 0 : steeringTime + 1;
        int speed = steeringTime < 12 ? 1 : steeringTime < 45 ? 2 : SCROLL_SPEED;
        int wasX = camera.x;
        int wasY = camera.y;
        int bottom = camera.top + camera.height - 1;
        boolean atSide = across < 0 ? pointer.x <= MARGIN : pointer.x >= Screen.WIDTH - MARGIN;
        boolean atEnd = down < 0 ? pointer.y <= camera.top + MARGIN : pointer.y >= bottom - MARGIN;
        camera.scroll(atSide ? across * speed : 0, atEnd ? down * speed : 0);
        pointer.x = Grid.clamp(pointer.x + across * speed - (camera.x - wasX), 0, Screen.WIDTH - 1);
        pointer.y = Grid.clamp(pointer.y + down * speed - (camera.y - wasY), camera.top, bottom);
    }
}
