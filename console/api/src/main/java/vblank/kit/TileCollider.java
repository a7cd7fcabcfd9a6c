package vblank.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Corner;
import vblank.api.Tile;
import vblank.api.TileMap;

/**
 * Moves boxes through a tile map whose top left corner is at (0, 0), and stops them at its solid tiles. It looks at every
 * cell on the way, so no speed carries a box through a wall. Nothing outside the map is solid.
 *
 * <pre>{@code
 * TileCollider walls = new TileCollider(map, tile -> (map.flags(tile) & SOLID) != 0);
 *
 * TileCollider.Move move = walls.move(hero, speedX * elapsed, speedY * elapsed);
 * hero = move.box();
 * if (move.hitFloor() || move.hitCeiling()) speedY = 0;
 * }</pre>
 *
 * <p>A solid tile fills its cell. For slopes and other shapes that were drawn in Tiled, use {@link #withShapes}.
 */
public final class TileCollider {
    /**
     * Where a box ended up, and what stopped it.
     *
     * @param box the box after the move
     * @param hitLeft whether a wall stopped it going left
     * @param hitRight whether a wall stopped it going right
     * @param hitCeiling whether it was stopped going up
     * @param hitFloor whether it was stopped going down
     */
    public record Move(Rect box, boolean hitLeft, boolean hitRight, boolean hitCeiling, boolean hitFloor) {}

    /** An edge this near a cell's is on it, because {@code 8 - 0.1 + 0.1} need not be 8. */
    private static final double TOLERANCE = 1e-7;

    private final TileMap map;
    private final IntPredicate solid;
    private final IntPredicate oneWay;
    private final boolean usesShapes;

    /** Stops boxes at every collision shape that the tiles were given in Tiled. A tile with none is not solid. */
    public TileCollider(TileMap map) {
        this(map, tile -> !map.tileSet().get(tile).shapes().isEmpty(), tile -> false, true);
    }

    /** Takes a test for the tile numbers that are solid. It is never asked about {@link TileMap#EMPTY}. */
    public TileCollider(TileMap map, IntPredicate solid) {
        this(map, solid, tile -> false);
    }

    /** Also takes a test for one-way platforms, which stop only a box that comes down on them. */
    public TileCollider(TileMap map, IntPredicate solid, IntPredicate oneWay) {
        this(map, solid, oneWay, false);
    }

    private TileCollider(TileMap map, IntPredicate solid, IntPredicate oneWay, boolean usesShapes) {
        if (map.grid().isPresent()) {
            throw new IllegalArgumentException("A TileCollider needs an orthogonal map. On any other, use map.tileAt");
        }
        this.usesShapes = usesShapes;
        this.map = map;
        this.solid = solid;
        this.oneWay = oneWay;
    }

    /**
     * This collider, but a solid or one-way tile that has collision shapes is solid only there. A box walks up slopes as
     * steep as two in one and over bumps of one pixel. While it is pulled down, it keeps to the ground going downhill.
     */
    public TileCollider withShapes() {
        return new TileCollider(map, solid, oneWay, true);
    }

    /** Moves a box across and then up or down, so that it slides along walls. It can leave tiles that it starts in. */
    public Move move(Rect box, double dx, double dy) {
        Require.finite("A box", box);
        double wantedX = box.x() + Require.finite("A move's dx", dx);
        double wantedY = box.y() + Require.finite("A move's dy", dy);
        if (usesShapes) return new Shapes().move(box, dx, dy);
        Axis columns = new Axis(map.tileWidth(), map.columns());
        Axis rows = new Axis(map.tileHeight(), map.rows());
        double x = columns.sweep(
                box.x(),
                box.width(),
                dx,
                column -> any(solid, column, column, rows.first(box.y()), rows.last(box.bottom())));
        IntPredicate stops = dy > 0 ? solid.or(oneWay) : solid;
        double y = rows.sweep(
                box.y(),
                box.height(),
                dy,
                row -> any(stops, columns.first(x), columns.last(x + box.width()), row, row));
        boolean wall = x != wantedX;
        boolean level = y != wantedY;
        return new Move(
                new Rect(x, y, box.width(), box.height()),
                wall && dx < 0,
                wall && dx > 0,
                level && dy < 0,
                level && dy > 0);
    }

    /** Whether a box shares any area with a solid tile. Touching is not enough. */
    public boolean overlaps(Rect box) {
        Require.finite("A box", box);
        if (usesShapes) return new Shapes().overlaps(box);
        Axis columns = new Axis(map.tileWidth(), map.columns());
        Axis rows = new Axis(map.tileHeight(), map.rows());
        return any(
                solid, columns.first(box.x()), columns.last(box.right()), rows.first(box.y()), rows.last(box.bottom()));
    }

    private boolean any(IntPredicate test, int firstColumn, int lastColumn, int firstRow, int lastRow) {
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int tile = map.get(column, row);
                if (tile != TileMap.EMPTY && test.test(tile)) return true;
            }
        }
        return false;
    }

    /** The map's columns or its rows. A cell's number is kept from -1 to their count, which bounds every loop. */
    private record Axis(int size, int cells) {
        /** The first cell of something that starts here. */
        int first(double start) {
            return (int) Motion.clamp(Math.floor((start + TOLERANCE) / size), -1, cells);
        }

        /** The last cell of something that ends here. */
        int last(double end) {
            return (int) Motion.clamp(Math.floor((end - TOLERANCE) / size), -1, cells);
        }

        /** Where something starts after it has gone a distance, or as far as the first cell that blocks it. */
        double sweep(double start, double length, double distance, IntPredicate blocks) {
            for (int cell = last(start + length) + 1; distance > 0 && cell <= last(start + length + distance); cell++) {
                if (blocks.test(cell)) return (double) cell * size - length;
            }
            for (int cell = first(start) - 1; distance < 0 && cell >= first(start + distance); cell--) {
                if (blocks.test(cell)) return (cell + 1.0) * size;
            }
            return start + distance;
        }
    }

    /** A straight side of a shape. A closed shape's sides run clockwise, and stop only what comes from outside. */
    private record Side(Corner from, Corner to, boolean closed, boolean oneWay) {
        /** With x and y swapped, so that one method sweeps both ways. Swapping its ends too keeps it clockwise. */
        Side transposed() {
            return new Side(new Corner(to.y(), to.x()), new Corner(from.y(), from.x()), closed, oneWay);
        }

        /** The x at which it comes nearest to something that moves this way between two heights, or NaN if it is clear. */
        double nearest(double direction, double top, double bottom) {
            double high = Math.max(top, Math.min(from.y(), to.y()));
            double low = Math.min(bottom, Math.max(from.y(), to.y()));
            if (high > low) return Double.NaN;
            double first = from.y() == to.y() ? from.x() : xAt(high);
            double second = from.y() == to.y() ? to.x() : xAt(low);
            return direction > 0 ? Math.min(first, second) : Math.max(first, second);
        }

        double xAt(double y) {
            return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
        }
    }

    /** Collides a box with the sides of the tiles' shapes. */
    private final class Shapes {
        /** The box climbs in strides this long, wherever it could make one after being lifted by twice as much. */
        private static final double STRIDE = 0.5;

        private static final double LIFT = 2 * STRIDE + 10 * TOLERANCE;

        private final Axis columns = new Axis(map.tileWidth(), map.columns());
        private final Axis rows = new Axis(map.tileHeight(), map.rows());

        /** How far from its cell a tile's shape may lie. */
        private final int reach = map.overhang() + Math.max(map.tileWidth(), map.tileHeight());

        Move move(Rect start, double dx, double dy) {
            double goal = start.x() + dx;
            double direction = Math.signum(dx);
            Rect box = across(start, goal);
            while (box.x() != goal) {
                Rect lifted = down(box, box.y() - LIFT);
                double stride = box.x() + direction * STRIDE;
                if (across(lifted, stride).x() != stride) break;
                double x = direction > 0 ? Math.min(stride, goal) : Math.max(stride, goal);
                box = across(down(new Rect(x, lifted.y(), box.width(), box.height()), box.y()), goal);
            }
            double goalY = box.y() + dy;
            Rect end = down(box, goalY);
            boolean stopped = end.y() != goalY;
            if (dy > 0 && !stopped && down(start, start.y() + STRIDE).y() - start.y() < 10 * TOLERANCE) {
                double lowest =
                        box.y() + Math.min(2 * Math.abs(box.x() - start.x()), map.tileHeight()) + 10 * TOLERANCE;
                Rect landed = down(box, lowest);
                stopped = landed.y() != lowest;
                end = stopped ? landed : end;
            }
            boolean wall = box.x() != goal;
            return new Move(end, wall && dx < 0, wall && dx > 0, stopped && dy < 0, stopped && dy > 0);
        }

        /** A side crosses the box, or else the box lies inside a shape, where more sides to its right face out than in. */
        boolean overlaps(Rect whole) {
            Rect box = whole.grown(-2 * TOLERANCE);
            int facingOut = 0;
            for (int column = columns.first(box.x() - reach); column <= columns.last(box.right() + reach); column++) {
                for (int row = rows.first(box.y() - reach); row <= rows.last(box.bottom() + reach); row++) {
                    for (Side side : sides(column, row, false)) {
                        if (side.nearest(1, box.y(), box.bottom()) < box.right()
                                && side.nearest(-1, box.y(), box.bottom()) > box.x()) return true;
                        if (side.closed
                                && (side.from.y() > box.y()) != (side.to.y() > box.y())
                                && side.xAt(box.y()) > box.x()) {
                            facingOut += side.to.y() > side.from.y() ? 1 : -1;
                        }
                    }
                }
            }
            return facingOut > 0;
        }

        private Rect across(Rect box, double goal) {
            return new Rect(sweep(box, goal, false), box.y(), box.width(), box.height());
        }

        private Rect down(Rect box, double goal) {
            double y = sweep(new Rect(box.y(), box.x(), box.height(), box.width()), goal, true);
            return new Rect(box.x(), y, box.width(), box.height());
        }

        /** How far towards a goal the box's x gets. For a move up or down, everything comes transposed. */
        private double sweep(Rect box, double goal, boolean transposed) {
            Axis along = transposed ? rows : columns;
            Axis beside = transposed ? columns : rows;
            int direction = goal > box.x() ? 1 : -1;
            double front = direction > 0 ? box.width() : 0;
            double x = goal;
            for (int line = along.first(box.x() + front - direction * reach);
                    direction * line <= direction * along.first(x + front + direction * reach);
                    line += direction) {
                for (int cell = beside.first(box.y() - reach); cell <= beside.last(box.bottom() + reach); cell++) {
                    for (Side found : transposed ? sides(cell, line, direction > 0) : sides(line, cell, true)) {
                        Side side = transposed ? found.transposed() : found;
                        double contact = side.nearest(direction, box.y() + TOLERANCE, box.bottom() - TOLERANCE);
                        boolean faces = !side.closed || direction * (side.to.y() - side.from.y()) < 0;
                        // From the side, a one-way platform is met only where it slopes up under the box's foot.
                        boolean passes = side.oneWay
                                && !transposed
                                && (side.from.x() == side.to.x() || contact != side.xAt(box.bottom() - TOLERANCE));
                        double stop = contact - front;
                        if (faces
                                && !passes
                                && direction * (stop - box.x()) > -2 * TOLERANCE
                                && direction * (stop - x) < 0) {
                            x = direction * (stop - box.x()) > 0 ? stop : box.x();
                        }
                    }
                }
            }
            return x;
        }

        private List<Side> sides(int column, int row, boolean withOneWay) {
            int number = map.get(column, row);
            Tile tile = map.look(column, row);
            if (tile == null || number == TileMap.EMPTY) return List.of();
            boolean platform = !solid.test(number);
            if (platform && !(withOneWay && oneWay.test(number))) return List.of();
            List<Side> sides = new ArrayList<>();
            int left = map.cellX(column, row);
            int top = map.cellY(column, row);
            if (tile.shapes().isEmpty()) {
                int width = map.tileWidth();
                int height = map.tileHeight();
                add(
                        List.of(
                                new Corner(0, 0),
                                new Corner(width, 0),
                                new Corner(width, height),
                                new Corner(0, height)),
                        true,
                        left,
                        top,
                        platform,
                        sides);
            }
            for (LevelObject shape : tile.shapes()) {
                add(
                        shape.outline(),
                        !shape.shape().equals("polyline"),
                        left + tile.x(),
                        top + map.tileHeight() - tile.at(0).height() + tile.y(),
                        platform,
                        sides);
            }
            return sides;
        }

        private void add(List<Corner> outline, boolean closed, int x, int y, boolean platform, List<Side> sides) {
            List<Corner> corners = outline.stream()
                    .map(corner -> new Corner(x + corner.x(), y + corner.y()))
                    .toList();
            double area = 0;
            for (int i = 0; i < corners.size(); i++) {
                Corner next = corners.get((i + 1) % corners.size());
                area += (corners.get(i).x() - next.x()) * (corners.get(i).y() + next.y());
            }
            for (int i = 0; i < corners.size() - (closed ? 0 : 1); i++) {
                Corner from = corners.get(i);
                Corner to = corners.get((i + 1) % corners.size());
                if (!from.equals(to)) sides.add(new Side(area > 0 ? from : to, area > 0 ? to : from, closed, platform));
            }
        }
    }
}
