package vblank.studio.code;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;
import vblank.project.code.NumberLiteral;

/**
 * Changes a number by dragging it sideways, or with Ctrl and the arrows. A drag leaves the keys where they are, so one
 * hand can play while the other tunes.
 */
final class NumberDrag {
    private static final int PIXELS_A_STEP = 5;

    /** Puts text in place of a stretch. */
    interface Change {
        void replace(int start, int end, String text, boolean continues);
    }

    private final CodeArea area;
    private final Change change;
    private Optional<NumberLiteral> held = Optional.empty();
    private int line;
    private int pressedAt;
    private String shown = "";
    private boolean moved;

    NumberDrag(CodeArea area, Change change) {
        this.area = area;
        this.change = change;
    }

    /** Sees each mouse event before the text does, and consumes those of a drag. */
    void mouse(MouseEvent mouse) {
        switch (mouse.getID()) {
            case MouseEvent.MOUSE_MOVED -> {
                boolean over = under(mouse).isPresent();
                area.setCursor(Cursor.getPredefinedCursor(over ? Cursor.E_RESIZE_CURSOR : Cursor.TEXT_CURSOR));
                area.setToolTipText(over ? "Drag sideways to change it" : null);
            }
            case MouseEvent.MOUSE_PRESSED -> {
                boolean plain =
                        SwingUtilities.isLeftMouseButton(mouse) && mouse.getClickCount() == 1 && !mouse.isShiftDown();
                held = plain ? under(mouse) : Optional.empty();
                line = area.lineAt(area.viewToModel2D(mouse.getPoint()));
                pressedAt = mouse.getX();
                moved = false;
                held.ifPresent(number -> {
                    shown = area.line(line).substring(number.start(), number.end());
                    mouse.consume();
                });
            }
            case MouseEvent.MOUSE_DRAGGED ->
                held.ifPresent(number -> {
                    drag(number, (mouse.getX() - pressedAt) / UIScale.scale(PIXELS_A_STEP));
                    mouse.consume();
                });
            case MouseEvent.MOUSE_RELEASED -> {
                if (held.isPresent() && !moved) {
                    area.setCaretPosition(area.viewToModel2D(mouse.getPoint()));
                    area.requestFocusInWindow();
                }
                held = Optional.empty();
            }
            default -> {}
        }
    }

    private void drag(NumberLiteral number, int steps) {
        String text = number.plus(steps);
        // Another program may have changed the file under the mouse.
        if (!text.equals(shown) && area.line(line).startsWith(shown, number.start())) {
            int start = area.lineStart(line) + number.start();
            // A change scrolls to the caret, which may have been left far away.
            area.setCaretPosition(start);
            change.replace(start, start + shown.length(), text, moved);
            shown = text;
            moved = true;
        }
    }

    /** Moves the number at the caret, if there is one. */
    void nudge(int steps) {
        int start = area.lineStart(area.getCaretLineNumber());
        NumberLiteral.at(area.line(area.getCaretLineNumber()), area.getCaretPosition() - start)
                .ifPresent(number ->
                        change.replace(start + number.start(), start + number.end(), number.plus(steps), true));
    }

    /** Only a constant is taken without Ctrl, because a drag that starts elsewhere is meant to select. */
    private Optional<NumberLiteral> under(MouseEvent mouse) {
        int place = area.viewToModel2D(mouse.getPoint());
        int start = area.lineStart(area.lineAt(place));
        return NumberLiteral.at(area.line(area.lineAt(place)), place - start)
                .filter(number -> number.isConstant() || mouse.isControlDown() || mouse.isMetaDown())
                .filter(number -> area.boundsOf(start + number.start())
                        .union(area.boundsOf(start + number.end()))
                        .contains(mouse.getPoint()));
    }
}
