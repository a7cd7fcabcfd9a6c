package vblank.machine.raster;

/** Draws upright pictures: at their own size, enlarged or stretched. */
final class Blitter {
    private final Pen pen;
    private final Clip clip;

    /** For each visible column of a stretched picture, the picture's own column. */
    private final transient int[] sources;

    Blitter(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
        sources = new int[clip.width];
    }

    /** The commonest case, kept short enough for the compiler to inline: own colours, own size. */
    void draw(Stencil stencil, long x, long y) {
        int width = stencil.width;
        int height = stencil.height;
        if (clip.holds(x, y, width, height)) {
            int first = Clip.address((int) x, (int) y);
            if (pen.claim(first, first + Clip.address(width - 1, height - 1), width * height)) {
                WideWrites.stamp(pen.page(), first, stencil);
                return;
            }
        }
        draw(stencil, x, y, 1, Pen.OWN_COLOURS);
    }

    void draw(Stencil stencil, long x, long y, int scale, int ink) {
        long width = (long) stencil.width * scale;
        long height = (long) stencil.height * scale;
        int left = clip.column(x);
        int top = clip.row(y);
        int columns = clip.column(x + width) - left;
        int rows = clip.row(y + height) - top;
        if (columns == 0 || rows == 0) {
            return;
        }
        int first = Clip.address(left, top);
        boolean claimed = pen.claim(first, first + Clip.address(columns - 1, rows - 1), columns * rows);
        if (claimed && scale == 1) {
            WideWrites.stampPart(pen.page(), first, stencil, (int) (left - x), (int) (top - y), columns, rows, ink);
        } else if (claimed) {
            WideWrites.stampEnlarged(pen.page(), first, stencil, left - x, top - y, columns, rows, scale, ink);
        } else if (scale == 1) {
            draw(stencil.bitmap(), x, y, ink);
        } else {
            stretch(stencil.bitmap(), x, y, width, height, ink);
        }
    }

    void draw(Bitmap picture, long x, long y, int ink) {
        int left = clip.column(x);
        int top = clip.row(y);
        int columns = clip.column(x + picture.width) - left;
        int rows = clip.row(y + picture.height) - top;
        pen.paint(picture, (int) ((top - y) * picture.width + left - x), picture.width, left, top, columns, rows, ink);
    }

    /** Each pixel of the box takes the picture's pixel that lies under its centre. */
    void stretch(Bitmap picture, long x, long y, long width, long height, int ink) {
        int left = clip.column(x);
        int columns = clip.column(x + width) - left;
        for (int i = 0; i < columns; i++) {
            sources[i] = under(left + i - x, width, picture.width);
        }
        Bitmap run = pen.run;
        for (int row = clip.row(y), end = clip.row(y + height), prepared = -1; row < end; row++) {
            int start = under(row - y, height, picture.height) * picture.width;
            for (int i = 0; start != prepared && i < columns; i++) {
                run.colours[i] = picture.colours[start + sources[i]];
                run.masks[i] = picture.masks[start + sources[i]];
            }
            prepared = start;
            pen.paint(run, 0, 0, left, row, columns, 1, ink);
        }
    }

    private static int under(long pixel, long stretchedSize, int size) {
        return (int) ((2 * pixel + 1) * size / (2 * stretchedSize));
    }
}
