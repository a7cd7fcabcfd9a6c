package vblank.kit;

import java.util.function.IntPredicate;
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

    /** Takes a test for the tile numbers that are solid. It is never asked about {@link TileMap#EMPTY}. */
    public TileCollider(TileMap map, IntPredicate solid) {
        this(map, solid, tile -> false);
    }

    /** Also takes a test for one-way platforms, which stop only a box that comes down on them. */
    public TileCollider(TileMap map, IntPredicate solid, IntPredicate oneWay) {
        this.map = map;
        this.solid = solid;
        this.oneWay = oneWay;
    }

    /** Moves a box across and then up or down, so that it slides along walls. It can leave tiles that it starts in. */
    public Move move(Rect box, double dx, double dy) {
        Require.finite("A box", box);
        double wantedX = box.x() + Require.finite("A move's dx", dx);
        double wantedY = box.y() + Require.finite("A move's dy", dy);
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
}
