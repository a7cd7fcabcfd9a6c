package vblank.machine.raster;

/**
 * A straight line, traced into the columns that it covers on each row of the clip. It has one pixel for each step along
 * its longer axis: the one nearest the true line, or of two equally near, the one further from the line's upper end.
 */
final class Edge {
    /** The first row traced, and the row after the last. */
    int top;

    int bottom;

    /** For each row traced, the first column covered and the column after the last, clipped. */
    final transient int[] left;

    final transient int[] right;

    private final Clip clip;

    Edge(Clip clip) {
        this.clip = clip;
        left = new int[clip.height];
        right = new int[clip.height];
    }

    void trace(long x0, long y0, long x1, long y1) {
        if (y0 <= y1) {
            traceDown(x0, y0, x1, y1);
        } else {
            traceDown(x1, y1, x0, y0);
        }
    }

    boolean crosses(int row) {
        return row >= top && row < bottom;
    }

    private void traceDown(long x0, long y0, long x1, long y1) {
        top = clip.row(y0);
        bottom = clip.row(y1 + 1);
        if (top == bottom) {
            return;
        }
        long across = Math.abs(x1 - x0);
        long down = y1 - y0;
        boolean leftwards = x1 < x0;
        if (down == 0) {
            cover(top, x0, leftwards, 0, across + 1);
            return;
        }
        // Row n of the line starts (2 * across * n + bias) / (2 * down) columns from x0, rounded down. That is kept as
        // a whole part and a remainder, as in Bresenham's method, but worked out directly for the first row in view.
        boolean steep = down >= across;
        long bias = steep ? down : 2 * down - across - 1;
        long divisor = 2 * down;
        long skipped = across * (top - y0); // Both are below 2^32, so the product fits in 64 bits without a sign.
        long whole = skipped == 0 ? 0 : Long.divideUnsigned(skipped, down);
        long remainder = 2 * (skipped - whole * down) + bias;
        long carried = Math.floorDiv(remainder, divisor);
        whole += carried;
        remainder -= carried * divisor;
        long wholeStep = across / down;
        long remainderStep = 2 * (across - wholeStep * down);
        for (int row = top; row < bottom; row++) {
            long start = whole;
            remainder += remainderStep;
            long carry = remainder >= divisor ? 1 : 0;
            whole += wholeStep + carry;
            remainder -= carry * divisor;
            cover(row, x0, leftwards, Math.max(start, 0), steep ? start + 1 : Math.min(whole, across + 1));
        }
    }

    private void cover(int row, long x0, boolean leftwards, long from, long until) {
        left[row] = clip.column(leftwards ? x0 + 1 - until : x0 + from);
        right[row] = clip.column(leftwards ? x0 + 1 - from : x0 + until);
    }
}
