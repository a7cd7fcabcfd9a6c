package vblank.games.skirmish.view;

import vblank.api.Screen;
import vblank.games.skirmish.rules.Grid;

/** A rectangle of the screen, and the part of the map that shows in it. */
public final class Viewport {
    /** What it follows may stray this many pixels from the middle. */
    private static final int SLACK = 8;

    public final int top;
    public final int height;
    public int left;
    public int width = Screen.WIDTH;

    /** The map's pixel at the top left of the view. */
    public int x;

    public int y;

    public Viewport(int top, int height) {
        this.top = top;
        this.height = height;
    }

    /** Narrows it to the left half of the screen (0) or the right (1). */
    public void split(int half) {
        width = Screen.WIDTH / 2 - 1;
        left = half * (Screen.WIDTH - width);
        scroll(width / 2, 0);
    }

    public void scroll(int across, int down) {
        x = Grid.clamp(x + across, 0, Grid.COLUMNS * Grid.TILE_PIXELS - width);
        y = Grid.clamp(y + down, 0, Grid.ROWS * Grid.TILE_PIXELS - height);
    }

    public void centreOn(int placeX, int placeY) {
        scroll(placeX / Grid.PIXEL - width / 2 - x, placeY / Grid.PIXEL - height / 2 - y);
    }

    /** Glides one update's worth towards a place. */
    public void follow(int placeX, int placeY) {
        scroll(glide(placeX / Grid.PIXEL - width / 2 - x), glide(placeY / Grid.PIXEL - height / 2 - y));
    }

    /** The place under a column of the screen, or under the nearest column of the view. */
    public int placeX(int column) {
        return (Grid.clamp(column - left, 0, width - 1) + x) * Grid.PIXEL;
    }

    public int placeY(int row) {
        return (Grid.clamp(row - top, 0, height - 1) + y) * Grid.PIXEL;
    }

    public boolean shows(int pixelX, int pixelY, int margin) {
        return pixelX >= x - margin
                && pixelX < x + width + margin
                && pixelY >= y - margin
                && pixelY < y + height + margin;
    }

    /** From here on, drawing is in the map's pixels and stays inside the view. */
    public void enter(Screen screen) {
        screen.clip(left, top, width, height);
        screen.camera(x - left, y - top);
    }

    public static void leave(Screen screen) {
        screen.clip(0, 0, Screen.WIDTH, Screen.HEIGHT);
        screen.camera(0, 0);
    }

    private static int glide(int gap) {
        int beyond = gap - Grid.clamp(gap, -SLACK, SLACK);
        return beyond / 10 + Integer.signum(beyond);
    }
}
