package vblank.games.skirmish;

import vblank.api.Screen;

/** The part of the map that shows, between two rows of the screen. */
final class Camera {
    final int top;
    final int height;

    /** The map's pixel at the top left of the view. */
    int x;

    int y;

    Camera(int top, int height) {
        this.top = top;
        this.height = height;
    }

    void scroll(int across, int down) {
        x = Space.clamp(x + across, 0, Space.COLUMNS * Space.TILE_PIXELS - Screen.WIDTH);
        y = Space.clamp(y + down, 0, Space.ROWS * Space.TILE_PIXELS - height);
    }

    void centreOn(int placeX, int placeY) {
        scroll(placeX / Space.PIXEL - Screen.WIDTH / 2 - x, placeY / Space.PIXEL - height / 2 - y);
    }

    /** The place under a column of the screen. */
    int placeX(int column) {
        return (column + x) * Space.PIXEL;
    }

    /** The place under a row of the screen, or under the nearest row of the view. */
    int placeY(int row) {
        return (Space.clamp(row - top, 0, height - 1) + y) * Space.PIXEL;
    }

    boolean shows(int pixelX, int pixelY, int margin) {
        return pixelX >= x - margin
                && pixelX < x + Screen.WIDTH + margin
                && pixelY >= y - margin
                && pixelY < y + height + margin;
    }

    /** From here on, drawing is in the map's pixels and stays inside the view. */
    void enter(Screen screen) {
        screen.clip(0, top, Screen.WIDTH, height);
        screen.camera(x, y - top);
    }

    static void leave(Screen screen) {
        screen.clip(0, 0, Screen.WIDTH, Screen.HEIGHT);
        screen.camera(0, 0);
    }
}
