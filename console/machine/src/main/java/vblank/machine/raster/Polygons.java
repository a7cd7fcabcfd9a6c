package vblank.machine.raster;

import java.util.BitSet;

/**
 * Polygons of any shape. The outline is the lines from corner to corner. The inside is every pixel that has an odd
 * number of those lines to its left. Both are gathered as bits, so that each pixel is written once and in order.
 */
final class Polygons {
    private final Pen pen;
    private final Clip clip;
    private final Edge edge;

    Polygons(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
        edge = new Edge(clip);
    }

    /** The corners are counted from (x, y). */
    void draw(long x, long y, int[] xs, int[] ys, boolean filled, int colour) {
        int top = clip.bottom;
        int left = clip.right;
        int right = clip.left;
        for (int i = 0; i < xs.length; i++) {
            top = Math.min(top, clip.row(y + ys[i]));
            left = Math.min(left, clip.column(x + xs[i]));
            right = Math.max(right, clip.column(x + xs[i] + 1));
        }
        int stride = right - left + 1; // The spare bit keeps the runs of two rows apart.
        BitSet covered = new BitSet();
        BitSet inside = new BitSet();
        for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
            edge.trace(x + xs[before], y + ys[before], x + xs[i], y + ys[i]);
            for (int row = edge.top; row < edge.bottom; row++) {
                int start = (row - top) * stride - left;
                covered.set(start + edge.left[row], start + edge.right[row]);
                // A side's lowest row is left out, or two sides would count at the corner that joins them.
                if (filled && row < y + Math.max(ys[before], ys[i])) {
                    inside.flip(start + edge.left[row], start + right);
                }
            }
        }
        covered.or(inside);
        for (int from = covered.nextSetBit(0); from >= 0; ) {
            int until = covered.nextClearBit(from);
            pen.fill(left + from % stride, top + from / stride, until - from, 1, colour);
            from = covered.nextSetBit(until);
        }
    }
}
