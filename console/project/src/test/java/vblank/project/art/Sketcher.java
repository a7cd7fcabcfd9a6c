package vblank.project.art;

import java.awt.Point;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws with the tools, as a hand on the mouse would. */
public final class Sketcher implements Drawing.Owner {
    public final Drawing drawing = new Drawing(this);
    int changes;
    Grid picked = Grid.of(Grid.EMPTY);

    public Sketcher(Grid grid, Brush brush) {
        drawing.open(grid);
        drawing.brush = brush;
    }

    /** One stroke of any tool, which may run off the edge, and perhaps a flip. */
    public static Grid scribble(Grid grid, Brush brush, Random random) {
        var hand = new Sketcher(grid, brush);
        hand.drawing.filled = random.nextBoolean();
        hand.drawing.mirrorAcross = random.nextInt(4) == 0;
        hand.drag(
                List.of(Tool.values()).get(random.nextInt(Tool.values().length)),
                random.ints(6, -1, grid.width() + 1).toArray());
        if (random.nextInt(4) == 0) hand.drawing.pose(List.of(Pose.values()).get(random.nextInt(3)));
        return hand.drawing.shown();
    }

    /** Through points given as x and y in turn. */
    public Sketcher drag(Tool tool, int... path) {
        drawing.press(tool, new Point(path[0], path[1]));
        for (int i = 2; i < path.length; i += 2) drawing.drag(new Point(path[i], path[i + 1]));
        drawing.release();
        return this;
    }

    /** Rows of cells in base 36, with dots for the empty ones and spaces between the rows. */
    public String picture() {
        Grid grid = drawing.shown();
        return IntStream.range(0, grid.height())
                .mapToObj(y -> IntStream.range(0, grid.width())
                        .mapToObj(x -> Integer.toString(grid.get(x, y), 36))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "))
                .replace('0', '.');
    }

    @Override
    public void changed(Grid grid) {
        changes++;
    }

    @Override
    public void picked(Grid cells) {
        picked = cells;
    }

    @Override
    public Grid pose(Grid cells, Pose pose) {
        return cells.posed(pose);
    }
}
