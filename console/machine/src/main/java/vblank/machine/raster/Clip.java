package vblank.machine.raster;

import vblank.api.Screen;

/** The part of the screen that may be drawn on. Left and top are inside it; right and bottom are just outside. */
final class Clip {
    int left;
    int top;
    int right = Screen.WIDTH;
    int bottom = Screen.HEIGHT;

    void set(long x, long y, int width, int height) {
        left = clamp(x, 0, Screen.WIDTH);
        top = clamp(y, 0, Screen.HEIGHT);
        right = clamp(x + width, left, Screen.WIDTH);
        bottom = clamp(y + height, top, Screen.HEIGHT);
    }

    /** The nearest column from left to right. */
    int column(long x) {
        return clamp(x, left, right);
    }

    /** The nearest row from top to bottom. */
    int row(long y) {
        return clamp(y, top, bottom);
    }

    /** Whether all of a rectangle is inside. */
    boolean holds(long x, long y, int width, int height) {
        return x >= left && y >= top && x + width <= right && y + height <= bottom;
    }

    static int address(int x, int y) {
        return y * Screen.WIDTH + x;
    }

    private static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(value, most));
    }
}
