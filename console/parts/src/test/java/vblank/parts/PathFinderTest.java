package vblank.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.harness.TestConsole;
import vblank.parts.PathFinder.Cell;

class PathFinderTest {
    private static final int COLUMNS = 13;
    private static final int ROWS = 9;
    private static final int FAR = 1000;

    private final TileMap map = TileMap.of(List.of(Sprite.of(8, 6, new int[48])), COLUMNS, ROWS);
    private final PathFinder finder = new PathFinder(map, tile -> true);

    private Random scatterWalls(long seed) {
        Random random = new Random(seed);
        double share = random.nextDouble() / 2;
        for (int at = 0; at < COLUMNS * ROWS; at++) {
            map.set(at % COLUMNS, at / COLUMNS, random.nextDouble() < share ? 0 : TileMap.EMPTY);
        }
        return random;
    }

    private boolean isOpen(int column, int row) {
        return map.get(column, row) == TileMap.EMPTY;
    }

    /** The plainest search there is: improve every cell from its neighbours, as often as there are cells. */
    private int[][] distancesTo(Cell goal) {
        int[][] far = new int[COLUMNS + 2][ROWS + 2];
        for (int[] column : far) Arrays.fill(column, FAR);
        far[goal.column() + 1][goal.row() + 1] = 0;
        for (int round = 0; round < COLUMNS * ROWS; round++) {
            for (int x = 1; x <= COLUMNS; x++) {
                for (int y = 1; y <= ROWS; y++) {
                    int best = Math.min(Math.min(far[x - 1][y], far[x + 1][y]), Math.min(far[x][y - 1], far[x][y + 1]));
                    if (isOpen(x - 1, y - 1)) far[x][y] = Math.min(far[x][y], best + 1);
                }
            }
        }
        return far;
    }

    @Property(tries = 300, seed = "1")
    void everyPathIsAShortestOneHoweverTheSearchIsSpread(@ForAll long seed) {
        Random random = scatterWalls(seed);
        Cell goal = new Cell(random.nextInt(COLUMNS), random.nextInt(ROWS));
        map.set(goal.column(), goal.row(), TileMap.EMPTY);
        int[][] far = distancesTo(goal);
        Paths paths = finder.pathsTo(goal);
        for (int at = 0; at < COLUMNS * ROWS; at++) {
            paths.search(random.nextInt(3));
            Cell start = new Cell(at % COLUMNS, at / COLUMNS);
            int expected = far[start.column() + 1][start.row() + 1];
            List<Cell> path = paths.from(start);
            assertEquals(expected == FAR ? 0 : expected + 1, path.size());
            if (path.isEmpty()) continue;
            assertEquals(List.of(start, goal), List.of(path.get(0), path.get(expected)));
            for (int step = 1; step < path.size(); step++) {
                assertEquals(1, steps(path.get(step - 1), path.get(step)));
                assertTrue(isOpen(path.get(step).column(), path.get(step).row()));
            }
            Cell next = paths.next(start);
            assertEquals(expected - steps(start, next), paths.distance(next));
            assertEquals(expected == 0, next.equals(start));
            assertTrue(isOpen(next.column(), start.row()) && isOpen(start.column(), next.row()), "cut a corner");
        }
    }

    private static int steps(Cell one, Cell other) {
        return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row());
    }

    @Property(tries = 1000, seed = "1")
    void sightIsBlockedExactlyWhenTheLineCrossesAWall(@ForAll long seed) {
        Random random = scatterWalls(seed);
        double[] ends = random.doubles(4, -10, 100).toArray();
        List<Cell> own = List.of(finder.cellAt(ends[0], ends[1]), finder.cellAt(ends[2], ends[3]));
        boolean blocked = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(at -> new Cell(at % COLUMNS, at / COLUMNS))
                .filter(cell -> !isOpen(cell.column(), cell.row()) && !own.contains(cell))
                .anyMatch(cell -> new Rectangle2D.Double(8 * cell.column(), 6 * cell.row(), 8, 6)
                        .intersectsLine(ends[0], ends[1], ends[2], ends[3]));
        assertEquals(!blocked, finder.canSee(ends[0], ends[1], ends[2], ends[3]));
    }

    /** A corridor that winds through the whole map is the worst maze: every cell has to be looked at. */
    @Test
    void aPathAcrossAMazeOf64By64CostsLessThanARefresh(@TempDir Path folder) throws IOException {
        Path game = Files.writeString(folder.resolve("Maze.java"), """
                import java.util.List;
                import vblank.api.*;
                import vblank.parts.*;

                public class Maze implements Cartridge {
                    public void boot(Console console) {
                        TileMap map = TileMap.of(List.of(Sprite.art("7")), 64, 64);
                        for (int row = 1; row < 64; row += 2) {
                            for (int column = 0; column < 63; column++) map.set(column + row / 2 % 2, row, 0);
                        }
                        long before = console.cycles();
                        var path = new PathFinder(map, tile -> true).path(new PathFinder.Cell(0, 62), new PathFinder.Cell(0, 0));
                        System.out.print(path.size() + " " + (console.cycles() - before));
                    }

                    public void update(Console console) {}

                    public void draw(Screen screen) {}
                }
                """);
        try (TestConsole console = TestConsole.load(game.toString()).run(10)) {
            String[] cellsAndCycles = console.printed().strip().split(" ", -1);
            assertEquals("2079", cellsAndCycles[0]);
            assertTrue(Integer.parseInt(cellsAndCycles[1]) < 300_000, console.printed());
        }
    }

    @Test
    void thereIsNoWayToOrFromBeyondTheMap() {
        assertEquals(List.of(), finder.path(new Cell(0, 0), new Cell(-1, 0)));
        assertEquals(new Paths.Heading(0, 0), finder.pathsTo(new Cell(0, 0)).heading(-0.5, 900));
    }
}
