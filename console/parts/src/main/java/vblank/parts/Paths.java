package vblank.parts;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import vblank.parts.PathFinder.Cell;

/**
 * The shortest ways to a goal, found by a breadth-first search that spreads out from it. Each question searches only as
 * far as its answer needs. To spread a long search over several updates, call {@link #search} in each until it is done.
 *
 * <pre>{@code
 * if (coming.search(200)) {                           // 200 cells in each update
 *     toHero = coming;
 *     coming = finder.pathsTo(heroCell);
 * }
 * }</pre>
 */
public final class Paths {
    /** The distance from a cell that has no way to the goal. */
    public static final int NO_WAY = -1;

    /** A direction, of length 1, or (0, 0) for none. */
    public record Heading(double x, double y) {}

    private static final int UNSEEN = 0;
    private static final int WALL = Integer.MAX_VALUE;

    private final PathFinder finder;

    /** The map has a wall added all round it, so that no step needs to look for the edge. */
    private final int width;

    /** For each cell, {@link #UNSEEN}, {@link #WALL}, or one more than its distance. */
    private final int[] marks;

    private final int[] queue;
    private int queued;
    private int searched;

    Paths(PathFinder finder, List<Cell> goals) {
        this.finder = finder;
        width = finder.columns + 2;
        marks = new int[width * (finder.rows + 2)];
        queue = new int[marks.length];
        Arrays.fill(marks, 0, width, WALL);
        Arrays.fill(marks, marks.length - width, marks.length, WALL);
        for (int edge = width; edge < marks.length; edge += width) marks[edge - 1] = marks[edge] = WALL;
        for (Cell goal : goals) {
            if (!finder.contains(goal.column(), goal.row()) || marks[index(goal)] != UNSEEN) continue;
            marks[index(goal)] = 1;
            queue[queued++] = index(goal);
        }
    }

    /** Searches up to this many more cells, at about 120 cycles each. Returns true when there are none left. */
    @SuppressWarnings("AssignmentExpression") // Queueing and marking a cell in one statement saves cycles.
    public boolean search(int cells) {
        // Local variables cost half the cycles of fields.
        int[] marks = this.marks;
        int[] queue = this.queue;
        PathFinder.Walls walls = finder.walls;
        int width = this.width;
        int end = queued;
        int next = searched;
        for (int last = next + Math.min(cells, queue.length); next < end && next < last; next++) {
            int at = queue[next];
            int mark = marks[at] + 1;
            int column = at % width - 1;
            int row = at / width - 1;
            if (marks[at - 1] == UNSEEN) {
                if (walls.at(column - 1, row)) marks[at - 1] = WALL;
                else marks[queue[end++] = at - 1] = mark;
            }
            if (marks[at + 1] == UNSEEN) {
                if (walls.at(column + 1, row)) marks[at + 1] = WALL;
                else marks[queue[end++] = at + 1] = mark;
            }
            if (marks[at - width] == UNSEEN) {
                if (walls.at(column, row - 1)) marks[at - width] = WALL;
                else marks[queue[end++] = at - width] = mark;
            }
            if (marks[at + width] == UNSEEN) {
                if (walls.at(column, row + 1)) marks[at + width] = WALL;
                else marks[queue[end++] = at + width] = mark;
            }
        }
        queued = end;
        searched = next;
        return next == end;
    }

    /** The steps from a cell to the goal, or {@link #NO_WAY}. */
    public int distance(Cell from) {
        if (!finder.contains(from.column(), from.row())) return NO_WAY;
        int at = index(from);
        while (marks[at] == UNSEEN && searched < queued) search(64);
        return marks[at] == UNSEEN || marks[at] == WALL ? NO_WAY : marks[at] - 1;
    }

    /** The cells from one to the goal, with both ends, or none if there is no way. */
    public List<Cell> from(Cell start) {
        int[] marks = this.marks;
        int[] path = new int[distance(start) + 1];
        for (int left = path.length - 1, at = index(start); left >= 0; left--) {
            path[left] = at;
            at += marks[at - 1] == left ? -1 : marks[at + 1] == left ? 1 : marks[at - width] == left ? -width : width;
        }
        // A cell is made only when it is asked for, which saves a long path a third of a refresh.
        return new AbstractList<>() {
            @Override
            public Cell get(int step) {
                return cell(path[path.length - 1 - step]);
            }

            @Override
            public int size() {
                return path.length;
            }
        };
    }

    /** The cell to go to next. It may be diagonal, but never across a corner. At the goal or with no way, it is the same. */
    public Cell next(Cell from) {
        if (distance(from) <= 0) return from;
        int at = index(from);
        int across = nearer(at, 1);
        int down = nearer(at, width);
        boolean diagonal = across == 0 || (down != 0 && marks[at + across + down] == marks[at] - 2 && marks[at] > 2);
        return cell(at + across + (diagonal ? down : 0));
    }

    /** The direction from a pixel to the middle of the {@link #next} cell. It is (0, 0) at the goal or with no way. */
    public Heading heading(double x, double y) {
        Cell here = finder.cellAt(x, y);
        Cell next = next(here);
        if (next.equals(here)) return new Heading(0, 0);
        double across = (next.column() + 0.5) * finder.cellWidth - x;
        double down = (next.row() + 0.5) * finder.cellHeight - y;
        double length = Math.sqrt(across * across + down * down);
        return new Heading(across / length, down / length);
    }

    /** The step, forwards or backwards, that leads nearer to the goal, or 0 if neither does. */
    private int nearer(int at, int step) {
        return marks[at + step] == marks[at] - 1 ? step : marks[at - step] == marks[at] - 1 ? -step : 0;
    }

    private int index(Cell cell) {
        return (cell.row() + 1) * width + cell.column() + 1;
    }

    private Cell cell(int at) {
        return new Cell(at % width - 1, at / width - 1);
    }
}
