package vblank.project.art;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The pixels of a picture or the tiles of a layer. All that lies outside it is empty, and cannot be changed. */
public final class Grid {
    public static final int EMPTY = 0;

    private final int width;
    private final int height;
    private final int[] cells;

    public Grid(int width, int height) {
        this(width, new int[width * height]);
    }

    /** Keeps the array, which holds the cells row by row. */
    public Grid(int width, int[] cells) {
        this.width = width;
        this.height = cells.length / width;
        this.cells = cells;
    }

    public static Grid of(int cell) {
        return new Grid(1, new int[] {cell});
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Rectangle bounds() {
        return new Rectangle(width, height);
    }

    /** The grid's own array. */
    public int[] cells() {
        return cells;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public int get(int x, int y) {
        return contains(x, y) ? cells[y * width + x] : EMPTY;
    }

    public void set(int x, int y, int cell) {
        if (contains(x, y)) cells[y * width + x] = cell;
    }

    public Grid copy() {
        return new Grid(width, cells.clone());
    }

    public Grid map(IntUnaryOperator change) {
        var changed = new Grid(width, height);
        Arrays.setAll(changed.cells, i -> change.applyAsInt(cells[i]));
        return changed;
    }

    /** A copy of an area, which may reach outside. */
    public Grid region(Rectangle area) {
        var copy = new Grid(area.width, area.height);
        Rectangle shared = area.intersection(bounds());
        for (int y = shared.y; y < shared.y + shared.height && shared.width > 0; y++) {
            System.arraycopy(
                    cells,
                    y * width + shared.x,
                    copy.cells,
                    (y - area.y) * area.width + shared.x - area.x,
                    shared.width);
        }
        return copy;
    }

    /** Lays another grid on this one, which shows through its empty cells. */
    public Grid lay(Grid top, int left, int up) {
        for (int y = Math.max(0, up); y < Math.min(height, up + top.height); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + top.width); x++) {
                int cell = top.get(x - left, y - up);
                if (cell != EMPTY) set(x, y, cell);
            }
        }
        return this;
    }

    public Grid clear(Rectangle area) {
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) set(x, y, EMPTY);
        }
        return this;
    }

    /** A copy with its cells moved. The cells themselves are not flipped or turned. */
    public Grid posed(Pose pose) {
        Grid posed = pose == Pose.TURN ? new Grid(height, width) : new Grid(width, height);
        for (int i = 0; i < cells.length; i++) {
            int x = i % width;
            int y = i / width;
            switch (pose) {
                case FLIP_ACROSS -> posed.set(width - 1 - x, y, cells[i]);
                case FLIP_DOWN -> posed.set(x, height - 1 - y, cells[i]);
                case TURN -> posed.set(height - 1 - y, x, cells[i]);
            }
        }
        return posed;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid that && width == that.width && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
