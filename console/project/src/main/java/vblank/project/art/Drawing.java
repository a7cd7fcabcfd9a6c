package vblank.project.art;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns presses and drags into changes to a grid. The sprite editor and the map editor both draw through it. It never
 * changes a grid that it was given or has given out.
 */
public final class Drawing {
    /** The editor that is being drawn in. */
    public interface Owner {
        /** A stroke has ended, and the grid differs. */
        void changed(Grid grid);

        /** The picker has been dragged over these cells. */
        void picked(Grid cells);

        /** Flips or turns some cells. */
        Grid pose(Grid cells, Pose pose);
    }

    /** Cells that are being moved. What lay under them is kept, so moving them on again uncovers it. */
    private record Lifted(Grid piece, Grid under) {}

    private final Owner owner;
    private Grid grid = Grid.of(Grid.EMPTY);
    private Grid shown = grid;
    private @Nullable Rectangle selection;
    private @Nullable Lifted lifted;

    public Brush brush = new Brush.Stamp(Grid.of(Grid.EMPTY));
    public int thickness = 1;
    public boolean filled;
    public boolean mirrorAcross;
    public boolean mirrorDown;

    /** With these, filling and mirroring keep to one tile. */
    public @Nullable TileGrid tiles;

    // The stroke, while a button is down.
    private @Nullable Tool using;
    private boolean erasing;
    private Point origin = new Point();
    private Point last = origin;
    private BitSet covered = new BitSet();

    public Drawing(Owner owner) {
        this.owner = owner;
    }

    /** Starts again on another grid. */
    public void open(Grid next) {
        shown = grid;
        if (next.equals(grid)) return;
        grid = next;
        using = null;
        deselect();
    }

    /** The grid with the unfinished stroke on it. */
    public Grid shown() {
        return shown;
    }

    /** The selection, or what the picker is being dragged over. */
    public Optional<Rectangle> marked() {
        return Optional.ofNullable(using == Tool.PICKER ? Shapes.between(origin, last) : selection);
    }

    /** The tile that a cell is in, or else the whole grid. */
    public Rectangle room(Point cell) {
        return tiles == null ? grid.bounds() : tiles.at(cell);
    }

    /** Shows what a click here would paint, or with no place takes that away. */
    public void hover(Tool tool, @Nullable Point at) {
        if (using != null) return;
        shown = grid;
        if (at != null && tool != Tool.FILL && tool != Tool.PICKER && tool != Tool.SELECT) {
            begin(tool, at);
            touch(at);
            paint();
        }
    }

    public void press(Tool tool, Point at) {
        using = tool;
        begin(tool, at);
        if (tool == Tool.SELECT && selection != null && selection.contains(at)) lift(selection);
        else deselect();
        if (tool == Tool.FILL)
            Shapes.flood(grid, at, room(at)).stream().forEach(i -> cover(i % grid.width(), i / grid.width()));
        drag(at);
    }

    public void drag(Point to) {
        if (using == null) return;
        Point from = last;
        last = to;
        switch (using) {
            case PENCIL, ERASER -> Shapes.line(from, to, this::touch);
            case LINE -> {
                covered.clear();
                Shapes.line(origin, to, this::touch);
            }
            case RECTANGLE, ELLIPSE -> {
                covered.clear();
                Shapes.shape(Shapes.between(origin, to), using == Tool.ELLIPSE, filled, this::touch);
            }
            case SELECT -> {
                if (lifted != null) shift(to.x - from.x, to.y - from.y);
                else if (selection != null || !to.equals(origin)) select(Shapes.between(origin, to));
            }
            case FILL, PICKER -> {}
        }
        if (using != Tool.SELECT) paint();
    }

    public void release() {
        Rectangle picked = Shapes.between(origin, last).intersection(grid.bounds());
        Tool used = using;
        using = null;
        if (used == Tool.PICKER && !picked.isEmpty()) owner.picked(grid.region(picked));
        if (used != null) commit();
    }

    public void select(Rectangle area) {
        deselect();
        if (area.intersects(grid.bounds())) selection = area.intersection(grid.bounds());
    }

    public void deselect() {
        selection = null;
        lifted = null;
        shown = grid;
    }

    /** The selected cells, or all if none are. */
    public Grid copy() {
        return lifted != null ? lifted.piece : grid.region(selection != null ? selection : grid.bounds());
    }

    public void delete() {
        if (selection == null) return;
        Grid under = lift(selection).under;
        deselect();
        shown = under;
        commit();
    }

    /** Lays cells on the grid, where they stay selected. */
    public void paste(Grid piece, Point corner) {
        lifted = new Lifted(piece, grid);
        selection = new Rectangle(corner, piece.bounds().getSize());
        move(0, 0);
    }

    public void move(int across, int down) {
        if (selection == null) return;
        shift(across, down);
        commit();
    }

    /** Flips or turns the selection about its middle, or all if nothing is selected. */
    public void pose(Pose pose) {
        Rectangle area = selection != null ? selection : grid.bounds();
        Lifted before = lift(area);
        Grid piece = owner.pose(before.piece, pose);
        lifted = new Lifted(piece, before.under);
        selection = new Rectangle(area.x, area.y, piece.width(), piece.height());
        move((area.width - piece.width()) / 2, (area.height - piece.height()) / 2);
    }

    private Lifted lift(Rectangle area) {
        if (lifted == null) lifted = new Lifted(grid.region(area), grid.copy().clear(area));
        return lifted;
    }

    private void shift(int across, int down) {
        if (selection == null) return;
        Lifted moved = lift(selection);
        selection = new Rectangle(selection.x + across, selection.y + down, selection.width, selection.height);
        shown = moved.under.copy().lay(moved.piece, selection.x, selection.y);
    }

    private void begin(Tool tool, Point at) {
        erasing = tool == Tool.ERASER;
        origin = at;
        last = at;
        covered = new BitSet();
    }

    /** A block of tiles steps along by its own size, so that it does not smear. */
    private void touch(Point at) {
        Dimension block = ink().size();
        int left = at.x - Math.floorMod(at.x - origin.x, block.width) - (thickness - 1) / 2;
        int top = at.y - Math.floorMod(at.y - origin.y, block.height) - (thickness - 1) / 2;
        for (int y = top; y < top + block.height * thickness; y++) {
            for (int x = left; x < left + block.width * thickness; x++) cover(x, y);
        }
    }

    private void cover(int x, int y) {
        if (!grid.contains(x, y)) return;
        Rectangle room = room(new Point(x, y));
        int otherX = mirrorAcross ? 2 * room.x + room.width - 1 - x : x;
        int otherY = mirrorDown ? 2 * room.y + room.height - 1 - y : y;
        for (int corner = 0; corner < 4; corner++) {
            int column = corner % 2 == 0 ? x : otherX;
            int row = corner < 2 ? y : otherY;
            if (grid.contains(column, row)) covered.set(row * grid.width() + column);
        }
    }

    private Brush ink() {
        return erasing ? brush.eraser() : brush;
    }

    private void paint() {
        shown = grid.copy();
        ink().paint(shown, covered, origin);
    }

    private void commit() {
        if (shown.equals(grid)) return;
        grid = shown;
        owner.changed(grid);
    }
}
