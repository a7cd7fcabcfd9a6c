package vblank.machine.raster;

/** Rectangles, filled, shaded and in outline. */
final class Rectangles {
    private final Pen pen;
    private final Clip clip;
    private final Spans spans;
    private final WholeShapes whole;

    Rectangles(Pen pen, Spans spans, WholeShapes whole) {
        this.pen = pen;
        clip = pen.clip;
        this.spans = spans;
        this.whole = whole;
    }

    void fill(long x, long y, int width, int height, int colour) {
        int left = clip.column(x);
        int top = clip.row(y);
        int columns = clip.column(x + width) - left;
        int rows = clip.row(y + height) - top;
        if (columns <= 0 || rows <= 0) {
            return;
        }
        int first = Clip.address(left, top);
        if (pen.claim(first, first + Clip.address(columns - 1, rows - 1), columns * rows)) {
            WideWrites.fillBox(pen.page(), first, clip.width, columns, rows, (byte) colour);
        } else {
            pen.fill(left, top, columns, rows, colour);
        }
    }

    void shade(long x, long y, int width, int height, int[] table) {
        int left = clip.column(x);
        int columns = Math.max(0, clip.column(x + width) - left);
        Bitmap run = pen.run;
        for (int row = clip.row(y), end = clip.row(y + height); row < end; row++) {
            int first = Clip.address(left, row);
            if (columns > 0 && pen.claim(first, first + columns - 1, columns)) {
                shadeInPlace(pen.page(), first, columns, table);
                continue;
            }
            pen.readRun(left, row, columns);
            for (int i = 0; i < columns; i++) {
                int colour = run.colours[i] & 0xFF;
                if (colour < table.length) {
                    run.colours[i] = (byte) table[colour];
                    run.masks[i] &= (byte) (~table[colour] >> 31);
                }
            }
            pen.paintRun(left, row, columns);
        }
    }

    private static void shadeInPlace(byte[] page, int first, int columns, int[] table) {
        for (int at = first; at < first + columns; at++) {
            int colour = page[at] & 0xFF;
            if (colour < table.length && table[colour] >= 0) {
                page[at] = (byte) table[colour];
            }
        }
    }

    void outline(long x, long y, int width, int height, int colour) {
        if (whole.rect(x, y, width, height, (byte) colour)) {
            return;
        }
        if (width <= 2 || height <= 2) {
            fill(x, y, width, height, colour);
            return;
        }
        int left = clip.column(x);
        int holeLeft = clip.column(x + 1);
        int holeRight = clip.column(x + width - 1);
        int right = clip.column(x + width);
        for (int row = clip.row(y), end = clip.row(y + height); row < end; row++) {
            if (row == y || row == y + height - 1) {
                spans.add(row, left, right);
            } else {
                spans.add(row, left, holeLeft);
                spans.add(row, holeRight, right);
            }
        }
        spans.paint(colour);
    }
}
