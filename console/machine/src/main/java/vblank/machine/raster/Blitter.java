package vblank.machine.raster;

import vblank.api.Sprite;

/** Draws stencils: all at once where the writer allows, or else a row at a time, or else byte by byte. */
final class Blitter {
    /** The tint that leaves a stencil's colours as they are. A tint is ANDed with each colour. */
    static final byte UNTINTED = (byte) 0xFF;

    private final PageWriter writer;
    private final Clip clip;

    Blitter(PageWriter writer, Clip clip) {
        this.writer = writer;
        this.clip = clip;
    }

    /** The commonest case, kept short enough for the compiler to inline: own colours, own size. */
    void draw(Stencil stencil, long x, long y) {
        int width = stencil.width;
        int height = stencil.height;
        if (clip.holds(x, y, width, height)) {
            int first = Clip.address((int) x, (int) y);
            if (writer.claim(first, first + Clip.address(width - 1, height - 1), width * height)) {
                WideWrites.stamp(writer.page(), first, stencil);
                return;
            }
        } else if (drawCropped(stencil, x, y)) {
            return;
        }
        draw(stencil, x, y, 1, UNTINTED);
    }

    /** The next commonest: the same, across an edge of the clip. */
    private boolean drawCropped(Stencil stencil, long x, long y) {
        if (x != (short) x || y != (short) y) {
            return false;
        }
        int left = Math.max((int) x, clip.left);
        int top = Math.max((int) y, clip.top);
        int columns = Math.min((int) x + stencil.width, clip.right) - left;
        int rows = Math.min((int) y + stencil.height, clip.bottom) - top;
        if (columns <= 0 || rows <= 0) {
            return true;
        }
        return drawAtOnce(stencil, left - x, top - y, 1, UNTINTED, Clip.address(left, top), columns, rows);
    }

    void draw(Stencil stencil, long x, long y, int scale, byte tint) {
        int left = clip.column(x);
        int top = clip.row(y);
        int columns = clip.column(x + (long) stencil.width * scale) - left;
        int rows = clip.row(y + (long) stencil.height * scale) - top;
        if (columns == 0 || rows == 0) {
            return;
        }
        int first = Clip.address(left, top);
        if (drawAtOnce(stencil, left - x, top - y, scale, tint, first, columns, rows)) {
            return;
        }
        for (int row = top; row < top + rows; row++) {
            int address = Clip.address(left, row);
            if (!drawAtOnce(stencil, left - x, row - y, scale, tint, address, columns, 1)) {
                drawBytes(stencil, left - x, row - y, scale, tint, address, columns);
            }
        }
    }

    /** Draws the part of the enlarged stencil that starts at (u, v), if the writer grants it. */
    private boolean drawAtOnce(
            Stencil stencil, long u, long v, int scale, byte tint, int address, int columns, int rows) {
        if (!writer.claim(address, address + Clip.address(columns - 1, rows - 1), columns * rows)) {
            return false;
        }
        if (scale == 1) {
            WideWrites.stampPart(writer.page(), address, stencil, (int) u, (int) v, columns, rows, tint);
        } else {
            WideWrites.stampEnlarged(writer.page(), address, stencil, u, v, columns, rows, scale, tint);
        }
        return true;
    }

    private void drawBytes(Stencil stencil, long u, long v, int scale, byte tint, int address, int columns) {
        for (int i = 0; i < columns; i++) {
            int colour = stencil.pixel((int) ((u + i) / scale), (int) (v / scale));
            if (colour == Sprite.TRANSPARENT) {
                writer.skip();
            } else {
                writer.put(address + i, (byte) (colour & tint));
            }
        }
    }
}
