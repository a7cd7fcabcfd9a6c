package vblank.games.skeletonpatrol.rules;

import java.util.List;
import vblank.parts.PathFinder;

/** The cells of one floor, read from its plan: what was drawn in each, and what stands in the way now. */
public final class Maze {
    /** The side of a cell in pixels. */
    public static final int CELL = 12;

    /** Nothing in the way. */
    public static final int OPEN = 0;

    /** Stops feet, but not wings or lightning: a pool, a pot. */
    public static final int LOW = 1;

    /** Stops everything: a wall, a shut door. */
    public static final int HIGH = 2;

    /** Finds ways for feet. */
    public final PathFinder feet;

    /** Finds what can be seen. */
    final PathFinder eyes;

    private final List<String> plan;
    private final int columns;
    private final int rows;
    private final int[] heights;

    /** Reads a plan, one line a row. Short rows end in solid rock. */
    public Maze(String text) {
        List<String> lines = text.lines().toList();
        columns = lines.stream().mapToInt(String::length).max().orElse(0);
        rows = lines.size();
        plan = lines.stream()
                .map(line -> line + " ".repeat(columns - line.length()))
                .toList();
        heights = new int[columns * rows];
        int cell = 0;
        for (char mark : String.join("", plan).toCharArray()) {
            heights[cell++] = switch (mark) {
                case ' ', '#', 'W', 'T', 'B' -> HIGH;
                case '~' -> LOW;
                default -> OPEN;
            };
        }
        feet = new PathFinder(columns, rows, CELL, CELL, (column, row) -> heights[row * columns + column] != OPEN);
        eyes = new PathFinder(columns, rows, CELL, CELL, (column, row) -> heights[row * columns + column] == HIGH);
    }

    /** The middle of a column or row, in pixels. */
    public static double centre(int columnOrRow) {
        return (columnOrRow + 0.5) * CELL;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** One row of the plan, at full width. */
    public String row(int row) {
        return plan.get(row);
    }

    /** The height of what stands at a point. All that lies outside the plan is {@link #HIGH}. */
    public int heightAt(double x, double y) {
        if (x < 0 || y < 0 || x >= columns * CELL || y >= rows * CELL) return HIGH;
        return heights[cellAt(x, y)];
    }

    /** The number of the cell at a point, counted in reading order. */
    private int cellAt(double x, double y) {
        int row = (int) (y / CELL);
        int column = (int) (x / CELL);
        return row * columns + column;
    }

    void setHeight(double x, double y, int height) {
        heights[cellAt(x, y)] = height;
    }
}
