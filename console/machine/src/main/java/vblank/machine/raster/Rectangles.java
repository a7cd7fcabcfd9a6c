package vblank.machine.raster;

/** Rectangles, filled and in outline. */
final class Rectangles {
    private final PageWriter writer;
    private final Clip clip;
    private final Spans spans;
    private final WholeShapes whole;

    Rectangles(PageWriter writer, Clip clip, Spans spans, WholeShapes whole) {
        this.writer = writer;
        this.clip = clip;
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
        if (writer.claim(first, first + Clip.address(columns - 1, rows - 1), columns * rows)) {
            WideWrites.fillBox(writer.page(), first, columns, rows, (byte) colour);
            return;
        }
        for (int row = top; row < top + rows; row++) {
            spans.paintNow(Clip.address(left, row), columns, (byte) colour);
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
