package vblank.kit;

/**
 * A disc without its rim, for collisions and ranges. One whose radius is not above 0 overlaps nothing.
 *
 * <pre>{@code
 * Circle blast = new Circle(bombX, bombY, 20);
 * if (blast.overlaps(hero.body())) hero.hurt();
 * }</pre>
 *
 * @param x the centre's distance from the left
 * @param y the centre's distance from the top
 * @param radius the distance from the centre to the rim
 */
public record Circle(double x, double y, double radius) {
    /** The same circle, this much further right and down. */
    public Circle moved(double dx, double dy) {
        return new Circle(x + dx, y + dy, radius);
    }

    /** Whether the point is nearer to the centre than the radius. */
    public boolean contains(double pointX, double pointY) {
        return radius > 0 && isWithin(radius, pointX, pointY);
    }

    /** Whether the two share any area. Touching is not enough. */
    public boolean overlaps(Circle other) {
        return radius > 0 && other.radius > 0 && isWithin(radius + other.radius, other.x, other.y);
    }

    /** Whether the two share any area. Touching is not enough. */
    public boolean overlaps(Rect rect) {
        return rect.overlaps(this);
    }

    private boolean isWithin(double distance, double pointX, double pointY) {
        double dx = pointX - x;
        double dy = pointY - y;
        return dx * dx + dy * dy < distance * distance;
    }
}
