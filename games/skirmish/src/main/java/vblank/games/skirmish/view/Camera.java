package vblank.games.skirmish.view;

import vblank.api.Screen;
import vblank.games.skirmish.rules.Grid;

/** The part of the map that shows, between two rows of the screen. */
public final class Camera {
    public final int top;
    public final int height;

    /** The map's pixel at the top left of the view. */
    public int x;

    public int y;

    public Camera(int top, int height) {
        this.top = top;
        this.height = height;
    }

    public void scroll(int across, int down) {
        x = Grid.clamp(x + across, 0, Grid.COLUMNS * Grid.TILE_PIXELS - Screen.WIDTH);
        y = Grid.clamp(y + down, 0, Grid.ROWS * Grid.TILE_PIXELS - height);
    }

    public void centreOn(int placeX, int placeY) {
        scroll(placeX / Grid.PIXEL - Screen.WIDTH / 2 - x, placeY / Grid.PIXEL - height / 2 - y);
    }

    /** The place under a column of the screen. */
    public int placeX(int column) {
        return (column + x) * Grid.PIXEL;
    }

    /** The place under a row of the screen, or under the nearest row of the view. */
    public int placeY(int row) {
        return (Grid.clamp(row - top, 0, height - 1) + y) * Grid.PIXEL;
    }

    boolean shows(int pixelX, int pixelY, int margin) {
        return pixelX >= x - margin
                && pixelX < x + Screen.WIDTH + margin
                && pixelY >= y - margin
                && pixelY < y + height + margin;
    }

    /** From here on, drawing is in the map's pixels and stays inside the view. */
    public void enter(Screen screen) {
        screen.clip(0, top, Screen.WIDTH, height);
        screen.camera(x, y - top);
    }

    public static void leave(Screen screen) {
        screen.clip(0, 0, Screen.WIDTH, Screen.HEIGHT);
        screen.camera(0, 0);
    }
}
