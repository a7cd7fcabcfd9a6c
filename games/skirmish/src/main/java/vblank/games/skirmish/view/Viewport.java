package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import vblank.api.Screen;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Unit;
import vblank.kit.FollowCamera;
import vblank.kit.Rect;

/** A rectangle of the screen, and the part of the map that shows in it. */
public final class Viewport {
    public final int left;
    public final int top;
    public final int width;
    public final int height;

    /** The map's pixel at the top left of the view. */
    public int x;

    public int y;

    private final FollowCamera camera = new FollowCamera().deadZone(16, 16).lag(0.1);

    public Viewport(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        // The camera frames a whole screen, so its world is wider than the map by what the view leaves out.
        int across = Grid.COLUMNS * Grid.TILE_PIXELS + Screen.WIDTH - width;
        camera.within(new Rect(0, 0, across, Grid.ROWS * Grid.TILE_PIXELS + Screen.HEIGHT - height));
    }

    public void scroll(int across, int down) {
        if (across == 0 && down == 0) return;
        camera.jumpTo(x + across + Screen.WIDTH / 2.0, y + down + Screen.HEIGHT / 2.0);
        x = camera.x();
        y = camera.y();
    }

    public void centreOn(int placeX, int placeY) {
        scroll(placeX / PIXEL - width / 2 - x, placeY / PIXEL - height / 2 - y);
    }

    /** Glides one update's worth towards a unit. */
    public void follow(Unit unit) {
        int column = unit.x / PIXEL + (Screen.WIDTH - width) / 2;
        int row = unit.y / PIXEL + (Screen.HEIGHT - height) / 2;
        camera.follow(column, row, 1.0 / 60);
        x = camera.x();
        y = camera.y();
    }

    /** The place under a column of the screen, or under the nearest column of the view. */
    public int placeX(int column) {
        return (Grid.clamp(column - left, 0, width - 1) + x) * PIXEL;
    }

    public int placeY(int row) {
        return (Grid.clamp(row - top, 0, height - 1) + y) * PIXEL;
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
}
