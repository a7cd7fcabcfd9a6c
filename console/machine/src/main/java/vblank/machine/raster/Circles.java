package vblank.machine.raster;

/**
 * Circles. A disc is its centre and the pixels with {@code dx * dx + dy * dy < r * r + r}, which are those of the
 * midpoint method. Its outline is those of them that have an outside pixel above, below or beside them.
 */
final class Circles {
    private final Clip clip;
    private final Spans spans;
    private final SmallCircles small;

    Circles(Clip clip, Spans spans, SmallCircles small) {
        this.clip = clip;
        this.spans = spans;
        this.small = small;
    }

    void fill(long x, long y, int radius, int colour) {
        if (small.drawAtOnce(x, y, radius, true, (byte) colour)) {
            return;
        }
        for (int row = clip.row(y - radius), end = clip.row(y + radius + 1); row < end; row++) {
            long reach = reach(radius, Math.abs(row - y));
            spans.add(row, clip.column(x - reach), clip.column(x + reach + 1));
        }
        spans.paint(colour);
    }

    void outline(long x, long y, int radius, int colour) {
        if (small.drawAtOnce(x, y, radius, false, (byte) colour)) {
            return;
        }
        for (int row = clip.row(y - radius), end = clip.row(y + radius + 1); row < end; row++) {
            long distance = Math.abs(row - y);
            long reach = reach(radius, distance);
            long hole = hole(radius, distance);
            if (hole < 0) {
                spans.add(row, clip.column(x - reach), clip.column(x + reach + 1));
            } else {
                spans.add(row, clip.column(x - reach), clip.column(x - hole));
                spans.add(row, clip.column(x + hole + 1), clip.column(x + reach + 1));
            }
        }
        spans.paint(colour);
    }

    /** How far the inside of the outline reaches to each side on a row this far from the centre, or -1 if there is none. */
    static long hole(long radius, long distance) {
        return Math.min(reach(radius, distance) - 1, reach(radius, distance + 1));
    }

    /** How far the disc reaches to each side on a row this far from its centre, or -1 on a row that it misses. */
    static long reach(long radius, long distance) {
        if (distance > radius) {
            return -1;
        }
        long square = Math.max(0, radius * radius + radius - 1) - distance * distance;
        long root = (long) Math.sqrt((double) square);
        // A double has 53 bits, so the root of a number just below a vast square is rounded up to the square's own.
        return root * root > square ? root - 1 : root;
    }
}
