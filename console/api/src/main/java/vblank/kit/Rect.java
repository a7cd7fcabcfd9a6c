package vblank.kit;

/**
 * A rectangle, for collisions. Like {@code Screen.fillRect} it includes its left and top edges but not its right and
 * bottom ones, so neighbouring tiles do not overlap. One with no width or height overlaps nothing.
 *
 * <pre>{@code
 * Rect hero = new Rect(x, y, 8, 8);
 * if (!hero.moved(speed, 0).overlaps(wall)) x += speed;
 * }</pre>
 *
 * @param x the left edge
 * @param y the top edge
 * @param width the distance to the right edge
 * @param height the distance to the bottom edge
 */
public record Rect(double x, double y, double width, double height) {
    /** The rectangle of this size whose centre is here. */
    public static Rect around(double centreX, double centreY, double width, double height) {
        return new Rect(centreX - width / 2, centreY - height / 2, width, height);
    }

    /** The rectangle between two opposite corners in either order, as dragged out with a mouse. */
    public static Rect between(double x0, double y0, double x1, double y1) {
        return new Rect(Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0));
    }

    /** The right edge, which is just outside. */
    public double right() {
        return x + width;
    }

    /** The bottom edge, which is just outside. */
    public double bottom() {
        return y + height;
    }

    /** Halfway across. */
    public double centreX() {
        return x + width / 2;
    }

    /** Halfway down. */
    public double centreY() {
        return y + height / 2;
    }

    /** The same rectangle, this much further right and down. */
    public Rect moved(double dx, double dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    /** The rectangle with every edge moved out by this much, or in if it is negative. */
    public Rect grown(double margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** Whether the point is inside. */
    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    /** Whether the two share any area. Touching is not enough. */
    public boolean overlaps(Rect other) {
        return Math.max(x, other.x) < Math.min(right(), other.right())
                && Math.max(y, other.y) < Math.min(bottom(), other.bottom());
    }

    /** Whether the two share any area. Touching is not enough. */
    public boolean overlaps(Circle circle) {
        return width > 0
                && height > 0
                && circle.contains(Motion.clamp(circle.x(), x, right()), Motion.clamp(circle.y(), y, bottom()));
    }
}
