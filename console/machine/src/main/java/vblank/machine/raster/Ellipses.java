package vblank.machine.raster;

/**
 * Ellipses that touch all four sides of a box. A pixel that is (X, Y) half pixels from the box's centre is inside if
 * {@code X * X / (w * w - 2) + Y * Y / (h * h - 2) <= 1}, or if it is on a middle row or column. The 2 makes one that is
 * as wide as it is high the same as a circle. Its outline is the pixels that have an outside one above, below or beside.
 */
final class Ellipses {
    private final Clip clip;
    private final Spans spans;

    Ellipses(Clip clip, Spans spans) {
        this.clip = clip;
        this.spans = spans;
    }

    void draw(long x, long y, int width, int height, boolean filled, int colour) {
        for (int row = clip.row(y), end = clip.row(y + height); row < end && width > 0; row++) {
            long line = row - y;
            long outer = inset(width, height, line);
            long inner = filled
                    ? width
                    : Math.max(outer + 1, Math.max(inset(width, height, line - 1), inset(width, height, line + 1)));
            if (2 * inner >= width) {
                spans.add(row, clip.column(x + outer), clip.column(x + width - outer));
            } else {
                spans.add(row, clip.column(x + outer), clip.column(x + inner));
                spans.add(row, clip.column(x + width - inner), clip.column(x + width - outer));
            }
        }
        spans.paint(colour);
    }

    /** The pixels between the side of the box and the ellipse on a line of the box; all of them on any other line. */
    private static long inset(long width, long height, long line) {
        long distance = Math.abs(2 * line + 1 - height);
        if (distance > height) {
            return width;
        }
        if (distance <= 1) {
            return 0;
        }
        double tall = (double) (height * height - 2);
        double square = (double) (width * width - 2) * (double) (height * height - 2 - distance * distance) / tall;
        long reach = Math.max(1, (long) Math.sqrt(Math.max(0, square)));
        return (width - reach) / 2;
    }
}
