package vblank.machine.raster;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Which points of the world each shape covers, by its definition and in exact arithmetic. */
final class NaiveShapes {
    private NaiveShapes() {}

    interface Shape {
        boolean covers(long x, long y);
    }

    record Box(long x, long y, long width, long height) implements Shape {
        @Override
        public boolean covers(long px, long py) {
            return px >= x && px < x + width && py >= y && py < y + height;
        }
    }

    /** The columns from left to right, both included. */
    record Run(long left, long right) {}

    /** A line from its upper end, with one pixel for each step along its longer axis. */
    record Line(long x, long y, long dx, long dy) {
        static Line between(long x0, long y0, long x1, long y1) {
            return y0 <= y1 ? new Line(x0, y0, x1 - x0, y1 - y0) : new Line(x1, y1, x0 - x1, y0 - y1);
        }

        long steps() {
            return Math.max(Math.abs(dx), dy);
        }

        long part(long whole, long step) {
            return BigDecimal.valueOf(whole)
                    .multiply(BigDecimal.valueOf(step))
                    .divide(BigDecimal.valueOf(Math.max(1, steps())), RoundingMode.HALF_UP)
                    .longValueExact();
        }

        /** Found by bisection, because a line may have four billion steps. */
        long firstStepOnOrBelow(long row) {
            long low = 0;
            long high = steps() + 1;
            while (low < high) {
                long middle = (low + high) / 2;
                if (y + part(dy, middle) >= row) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return low;
        }

        Run on(long row) {
            long first = x + part(dx, firstStepOnOrBelow(row));
            long last = x + part(dx, firstStepOnOrBelow(row + 1) - 1);
            return new Run(Math.min(first, last), Math.max(first, last));
        }
    }

    static Shape disc(long cx, long cy, long r) {
        Box square = new Box(cx - r, cy - r, 2 * r + 1, 2 * r + 1);
        return (x, y) -> square.covers(x, y) && (r == 0 || (x - cx) * (x - cx) + (y - cy) * (y - cy) < r * r + r);
    }

    static Shape outline(Shape s) {
        return (x, y) -> s.covers(x, y)
                && !(s.covers(x - 1, y) && s.covers(x + 1, y) && s.covers(x, y - 1) && s.covers(x, y + 1));
    }

    static Line[] sides(int x0, int y0, int x1, int y1, int x2, int y2) {
        return new Line[] {Line.between(x0, y0, x1, y1), Line.between(x1, y1, x2, y2), Line.between(x2, y2, x0, y0)};
    }

    static Shape oval(long left, long top, long w, long h) {
        Box box = new Box(left, top, w, h);
        return (x, y) -> {
            long across = 2 * (x - left) + 1 - w;
            long down = 2 * (y - top) + 1 - h;
            return box.covers(x, y)
                    && (Math.abs(across) <= 1
                            || Math.abs(down) <= 1
                            || atMost(across * across, h * h - 2, w * w - 2, h * h - 2 - down * down));
        };
    }

    /** Whether a * b is at most c * d. */
    static boolean atMost(long a, long b, long c, long d) {
        long high = Math.multiplyHigh(a, b);
        return high == Math.multiplyHigh(c, d)
                ? Long.compareUnsigned(a * b, c * d) <= 0
                : high < Math.multiplyHigh(c, d);
    }

    /** Whether an odd number of these sides pass to the left of a point. */
    static boolean encloses(Line[] sides, long x, long y) {
        boolean odd = false;
        for (Line side : sides) {
            odd ^= y >= side.y && y < side.y + side.dy && atMost(side.dx, y - side.y, x - side.x, side.dy);
        }
        return odd;
    }
}
