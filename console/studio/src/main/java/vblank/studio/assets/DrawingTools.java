package vblank.studio.assets;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.desktop.ui.WrappingRow;
import vblank.project.art.Brush;
import vblank.project.art.Drawing;
import vblank.project.art.Grid;
import vblank.project.art.Pose;
import vblank.project.art.Tool;

/** The tools, keys and mouse buttons that drawing pixels and painting tiles share. The keys are Aseprite's and Tiled's. */
public final class DrawingTools {
    /** Cells that have been copied. */
    public static final class Clipboard {
        private @Nullable Grid cells;
    }

    private final Controls controls;
    private final Drawing drawing;
    private Tool tool = Tool.PENCIL;
    private Point pointer = new Point();

    public DrawingTools(Controls controls, Drawing drawing) {
        this.controls = controls;
        this.drawing = drawing;
    }

    public Tool tool() {
        return tool;
    }

    /** A colour or a tile has been chosen, so the next click should paint with it. */
    public void paintWith(Brush brush) {
        drawing.brush = brush;
        if (tool == Tool.ERASER || tool == Tool.PICKER || tool == Tool.SELECT) tool = Tool.PENCIL;
    }

    /** Adds the tools to a row. Those that only make sense on cells are off while {@code onCells} is false. */
    public void addTo(WrappingRow row, BooleanSupplier onCells, Consumer<Pose> pose) {
        row.add(Panels.row(
                tool(Tool.PENCIL, "Pencil", "B"),
                tool(Tool.ERASER, "Eraser", "E"),
                controls.enabled(onCells, tool(Tool.FILL, "Fill", "G, F")),
                controls.enabled(onCells, tool(Tool.LINE, "Line", "L")),
                controls.enabled(onCells, tool(Tool.RECTANGLE, "Rectangle", "U, P")),
                controls.enabled(onCells, tool(Tool.ELLIPSE, "Ellipse", "shift U")),
                controls.enabled(onCells, tool(Tool.PICKER, "Picker, or hold Alt", "I")),
                tool(Tool.SELECT, "Select, and then drag to move", "M, R, S, V"),
                controls.enabled(
                        () -> tool == Tool.RECTANGLE || tool == Tool.ELLIPSE,
                        controls.toggle(
                                Icons.FILLED,
                                "Fill rectangles and ellipses",
                                "",
                                () -> drawing.filled,
                                () -> drawing.filled = !drawing.filled))));
        row.add(Panels.row(
                controls.enabled(
                        onCells,
                        controls.button(
                                Icons.FLIP_ACROSS,
                                "Flip left to right",
                                "X, shift H",
                                () -> pose.accept(Pose.FLIP_ACROSS))),
                controls.enabled(
                        onCells,
                        controls.button(
                                Icons.FLIP_DOWN,
                                "Flip top to bottom",
                                "Y, shift V",
                                () -> pose.accept(Pose.FLIP_DOWN))),
                controls.enabled(
                        onCells, controls.button(Icons.TURN, "Turn clockwise", "Z", () -> pose.accept(Pose.TURN)))));
    }

    /** Binds the keys that select, copy, move and delete cells. */
    public void bindKeys(Clipboard clipboard, BooleanSupplier onCells) {
        BiConsumer<String, Controls.Job> bind = (keys, job) -> controls.keys(keys, onCells, job);
        controls.keys("ctrl A", () -> {
            tool = Tool.SELECT;
            drawing.select(drawing.shown().bounds());
        });
        bind.accept("ctrl D, ctrl shift A", drawing::deselect);
        controls.keys("ESCAPE", () -> drawing.marked().isPresent(), drawing::deselect);
        bind.accept("ctrl C", () -> clipboard.cells = drawing.copy());
        bind.accept("ctrl X", () -> {
            clipboard.cells = drawing.copy();
            drawing.delete();
        });
        bind.accept("ctrl V", () -> {
            if (clipboard.cells == null) return;
            tool = Tool.SELECT;
            Rectangle room = drawing.shown().bounds();
            int x = Math.min(pointer.x, room.width - clipboard.cells.width());
            int y = Math.min(pointer.y, room.height - clipboard.cells.height());
            drawing.paste(clipboard.cells, new Point(Math.max(0, x), Math.max(0, y)));
        });
        bind.accept("DELETE, BACK_SPACE", drawing::delete);
        controls.arrows(onCells, step -> drawing.move(step.x, step.y));
    }

    /** Shows what a click would paint, after the brush has changed. */
    public void hover() {
        if (drawing.marked().isEmpty()) drawing.hover(tool, pointer);
    }

    /** Passes on the mouse, which is over a cell. The right button works another tool. */
    public void mouse(MouseEvent event, Point cell, Tool onRight) {
        Tool wanted = event.isAltDown() ? Tool.PICKER : SwingUtilities.isRightMouseButton(event) ? onRight : tool;
        pointer = event.getID() == MouseEvent.MOUSE_EXITED ? pointer : cell;
        switch (event.getID()) {
            case MouseEvent.MOUSE_PRESSED -> drawing.press(wanted, cell);
            case MouseEvent.MOUSE_DRAGGED -> drawing.drag(cell);
            case MouseEvent.MOUSE_RELEASED -> controls.run(drawing::release);
            case MouseEvent.MOUSE_EXITED -> drawing.hover(tool, null);
            default -> drawing.hover(wanted, cell);
        }
    }

    private JComponent tool(Tool choice, String tip, String keys) {
        return controls.toggle(Icons.valueOf(choice.name()), tip, keys, () -> tool == choice, () -> {
            tool = choice;
            if (choice != Tool.SELECT) drawing.deselect();
        });
    }
}
