package vblank.games.skeletonpatrol;

import java.util.List;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Maze;

/** The autopilot's way to the nearest of some goals, found by a breadth-first search of the maze. */
final class Trail {
    private final Maze maze;
    private final int[] steps;
    private final int[] frontier;
    private double x;
    private double y;

    Trail(Maze maze) {
        this.maze = maze;
        this.steps = new int[] {1, -1, maze.columns(), -maze.columns()};
        this.frontier = new int[maze.columns() * maze.rows()];
    }

    /** The column to head for now. */
    double x() {
        return x;
    }

    /** The row to head for now. */
    double y() {
        return y;
    }

    /** Picks the next place to head for, or returns false if no goal can be reached. The maze has walls all round. */
    boolean lay(Actor from, List<? extends Actor> goals) {
        boolean[] wanted = new boolean[frontier.length];
        for (Actor goal : goals) wanted[maze.cellAt(goal.x(), goal.y())] = true;
        int start = maze.cellAt(from.x(), from.y());

        // For each cell reached, the first cell on the way to it. Cell 0 is a corner, so 0 can stand for "not yet".
        int[] firstStep = new int[frontier.length];
        firstStep[start] = start;
        frontier[0] = start;
        int end = 1;
        for (int index = 0; index < end; index++) {
            int cell = frontier[index];
            if (wanted[cell]) {
                x = Maze.centre(firstStep[cell] % maze.columns());
                y = Maze.centre(firstStep[cell] / maze.columns());
                return true;
            }
            for (int step : steps) {
                int next = cell + step;
                if (firstStep[next] != 0 || !(wanted[next] || maze.isOpen(next))) continue;
                firstStep[next] = cell == start ? next : firstStep[cell];
                frontier[end++] = next;
            }
        }
        return false;
    }
}
