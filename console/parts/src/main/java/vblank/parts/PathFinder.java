package vblank.parts;

import java.util.List;
import java.util.function.IntPredicate;
import vblank.api.TileMap;

/**
 * Finds the way round the walls of a map, and what can be seen past them. The map's top left corner is at (0, 0). It
 * looks at the map as it is, so a door that has opened lets the next search through.
 *
 * <pre>{@code
 * PathFinder finder = new PathFinder(map, tile -> (map.flags(tile) & SOLID) != 0);
 *
 * Paths toHero = finder.pathsTo(finder.cellAt(hero.centreX(), hero.centreY()));
 * for (Slime slime : slimes) {
 *     Paths.Heading way = toHero.heading(slime.x, slime.y);
 *     slime.move(way.x() * speed, way.y() * speed);
 * }
 * }</pre>
 */
public final class PathFinder {
    /** A square of the map. */
    public record Cell(int column, int row) {}

    /** Says where the walls are, for a map that is no {@link TileMap}. It is asked only about cells on the map. */
    public interface Walls {
        /** Whether a cell is blocked. */
        boolean at(int column, int row);
    }

    final int columns;
    final int rows;
    final int cellWidth;
    final int cellHeight;
    final Walls walls;

    /** Takes a test for the tile numbers that are solid, as a {@code TileCollider} does. It tries each tile once. */
    public PathFinder(TileMap map, IntPredicate solid) {
        this(map.columns(), map.rows(), map.tileWidth(), map.tileHeight(), walls(map, solid));
    }

    /** Takes any grid, with cells of this size in pixels. */
    public PathFinder(int columns, int rows, int cellWidth, int cellHeight, Walls walls) {
        this.columns = columns;
        this.rows = rows;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.walls = walls;
    }

    private static Walls walls(TileMap map, IntPredicate solid) {
        // An empty cell is tile -1.
        boolean[] solids = new boolean[map.tiles().size() + 1];
        for (int tile = 0; tile + 1 < solids.length; tile++) solids[tile + 1] = solid.test(tile);
        return (column, row) -> solids[map.get(column, row) + 1];
    }

    /** The cell that a pixel is in. */
    public Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor(x / cellWidth), (int) Math.floor(y / cellHeight));
    }

    /** The cells of a shortest path, with both of its ends, or none if there is no way. It never goes diagonally. */
    public List<Cell> path(Cell from, Cell to) {
        return pathsTo(to).from(from);
    }

    /** The ways to a goal from everywhere, which any number of chasers can share. The goal itself may be solid. */
    public Paths pathsTo(Cell goal) {
        return pathsTo(List.of(goal));
    }

    /** The ways to the nearest of several goals. */
    public Paths pathsTo(List<Cell> goals) {
        return new Paths(this, goals);
    }

    /** Whether the straight line between two pixels crosses no wall. The cells at its two ends do not count. */
    public boolean canSee(double fromX, double fromY, double toX, double toY) {
        Cell from = cellAt(fromX, fromY);
        Cell to = cellAt(toX, toY);
        int column = from.column();
        int row = from.row();
        for (int left = Math.abs(to.column() - column) + Math.abs(to.row() - row); left > 1; left--) {
            // How far along the line it meets the next column, and the next row. It goes into whichever comes first.
            double across = column == to.column()
                    ? 2
                    : ((toX > fromX ? column + 1 : column) * cellWidth - fromX) / (toX - fromX);
            double down = row == to.row() ? 2 : ((toY > fromY ? row + 1 : row) * cellHeight - fromY) / (toY - fromY);
            if (across < down) column += toX > fromX ? 1 : -1;
            else row += toY > fromY ? 1 : -1;
            if (contains(column, row) && walls.at(column, row)) return false;
        }
        return true;
    }

    boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }
}
