package vblank.machine.raster;

import vblank.api.Screen;

/** The part of the target that may be drawn on. Left and top are inside it; right and bottom are just outside. */
final class Clip {
    final int width;
    final int height;
    int left;
    int top;
    int right;
    int bottom;

    /** The whole of a target of this size. */
    Clip(int width, int height) {
        this.width = width;
        this.height = height;
        set(0, 0, width, height);
    }

    void set(long x, long y, int columns, int rows) {
        left = clamp(x, 0, width);
        top = clamp(y, 0, height);
        right = clamp(x + columns, left, width);
        bottom = clamp(y + rows, top, height);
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

    /** The address of a pixel in a page. */
    static int address(int x, int y) {
        return y * Screen.WIDTH + x;
    }

    private static int clamp(long value, int least, int most) {
        return (int) Math.max(least, Math.min(value, most));
    }
}
