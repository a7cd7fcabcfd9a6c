package vblank.project.art;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** The cells that each tool covers. */
public final class Shapes {
    private Shapes() {}

    /** The rectangle that has these two cells at its corners. */
    public static Rectangle between(Point a, Point b) {
        return new Rectangle(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1);
    }

    public static void line(Point from, Point to, Consumer<Point> touch) {
        int steps = Math.max(1, Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
        for (int i = 0; i <= steps; i++) {
            touch.accept(new Point(
                    from.x + Math.round((float) (to.x - from.x) * i / steps),
                    from.y + Math.round((float) (to.y - from.y) * i / steps)));
        }
    }

    static void shape(Rectangle box, boolean round, boolean filled, Consumer<Point> touch) {
        // A tenth of a cell off each radius keeps the corners off small circles.
        BiPredicate<Integer, Integer> inside = (x, y) -> {
            double across = (x + 0.5 - box.getCenterX()) / (box.width / 2.0 - 0.1);
            double down = (y + 0.5 - box.getCenterY()) / (box.height / 2.0 - 0.1);
            return round ? across * across + down * down <= 1 : box.contains(x, y);
        };
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                if (!inside.test(x, y)) continue;
                boolean edge = !inside.test(x - 1, y)
                        || !inside.test(x + 1, y)
                        || !inside.test(x, y - 1)
                        || !inside.test(x, y + 1);
                if (filled || edge) touch.accept(new Point(x, y));
            }
        }
    }

    /** The cells like this one that can be reached from it with no diagonal step. */
    static BitSet flood(Grid grid, Point start, Rectangle room) {
        var reached = new BitSet();
        int wanted = grid.get(start.x, start.y);
        Deque<Point> next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            Point at = next.remove();
            int index = at.y * grid.width() + at.x;
            if (room.contains(at)
                    && grid.contains(at.x, at.y)
                    && grid.get(at.x, at.y) == wanted
                    && !reached.get(index)) {
                reached.set(index);
                next.add(new Point(at.x - 1, at.y));
                next.add(new Point(at.x + 1, at.y));
                next.add(new Point(at.x, at.y - 1));
                next.add(new Point(at.x, at.y + 1));
            }
        }
        return reached;
    }
}
