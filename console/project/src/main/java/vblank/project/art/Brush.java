package vblank.project.art;

import java.awt.Dimension;
import java.awt.Point;
import java.util.BitSet;

/** What a stroke puts in the cells that it covers. */
public interface Brush {
    /** Changes the cells, which are numbered row by row. The stroke began at {@code origin}. */
    void paint(Grid grid, BitSet cells, Point origin);

    /** The cells that one touch covers. */
    default Dimension size() {
        return new Dimension(1, 1);
    }

    default Brush eraser() {
        return new Stamp(Grid.of(Grid.EMPTY));
    }

    /** A colour, a tile, or a block of tiles that repeats from where the stroke began. Gaps in a block paint nothing. */
    record Stamp(Grid pattern) implements Brush {
        @Override
        public void paint(Grid grid, BitSet cells, Point origin) {
            cells.stream().forEach(i -> {
                int cell = pattern.get(
                        Math.floorMod(i % grid.width() - origin.x, pattern.width()),
                        Math.floorMod(i / grid.width() - origin.y, pattern.height()));
                if (cell != Grid.EMPTY || pattern.cells().length == 1) grid.cells()[i] = cell;
            });
        }

        @Override
        public Dimension size() {
            return pattern.bounds().getSize();
        }
    }
}
