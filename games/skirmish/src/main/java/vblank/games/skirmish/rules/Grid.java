package vblank.games.skirmish.rules;

/** The battlefield's measures. Places are whole numbers of 1/64 pixel, so that sums do not depend on their order. */
public final class Grid {
    public static final int PIXEL = 64;
    public static final int TILE_PIXELS = 8;
    public static final int TILE = TILE_PIXELS * PIXEL;

    public static final int COLUMNS = 48;

    public static final int ROWS = 24;
    public static final int TILES = COLUMNS * ROWS;

    private Grid() {}

    public static int tileAt(int x, int y) {
        return y / TILE * COLUMNS + x / TILE;
    }

    static int centreX(int tile) {
        return tile % COLUMNS * TILE + TILE / 2;
    }

    static int centreY(int tile) {
        return tile / COLUMNS * TILE + TILE / 2;
    }

    /** The length of a step, to within 7%, with no square root. */
    public static int length(int dx, int dy) {
        int across = dx < 0 ? -dx : dx;
        int down = dy < 0 ? -dy : dy;
        return across > down ? across + down * 3 / 8 : down + across * 3 / 8;
    }

    public static int clamp(int value, int least, int most) {
        return value < least ? least : value > most ? most : value;
    }
}
