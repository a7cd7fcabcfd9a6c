package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.host.why.FieldTree;
import vblank.host.why.Sighting;

/** Three bugs, each found from its symptom with the mouse. */
@Tag("window")
class WhyWindowIT {
    @Test
    void inTheStudio(@TempDir Path folder) throws Exception {
        try (RealWindow window = RealWindow.open("edit", Files.copy(WhyIT.BUGS, folder.resolve("Bugs.java")))) {
            window.click("before-crash");
            findTheBugs(window, () -> {});
        }
    }

    @Test
    void inTheLabWithARom(@TempDir Path folder) throws Exception {
        Path rom = folder.resolve("bugs.rom");
        assertEquals(0, Ran.command("build", WhyIT.BUGS, "-o", rom).status());
        try (RealWindow window = RealWindow.open("play", rom)) {
            window.click("just-before");
            findTheBugs(window, () -> window.key(KeyEvent.VK_CONTROL, KeyEvent.VK_8));
        }
    }

    @Test
    void aNumberCanBeDraggedWhileTheCaretIsFarAway(@TempDir Path folder) throws Exception {
        Path source = Carts.write(folder, "static final int JUMP = 30;" + "\n".repeat(99), "", "");
        try (RealWindow window = RealWindow.open("edit", source)) {
            window.awaitText("code", "JUMP");
            JTextComponent code = (JTextComponent) window.find("code");
            window.await("the game", () -> window.text("keys").contains("game"));
            RealWindow.onSwing(() -> {
                code.setCaretPosition(code.getText().length());
                return code;
            });
            window.await("the last line", () -> RealWindow.onSwing(code::getVisibleRect).y > 0);
            Point number = RealWindow.onSwing(() -> {
                code.scrollRectToVisible(new Rectangle());
                Point place = assertDoesNotThrow(
                                () -> code.modelToView2D(code.getText().indexOf("30;") + 1))
                        .getBounds()
                        .getLocation();
                SwingUtilities.convertPointToScreen(place, code);
                return place;
            });
            window.robot.mouseMove(number.x, number.y + 5);
            window.robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            window.robot.mouseMove(number.x + 27, number.y + 5);
            window.robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            window.awaitText("code", "JUMP = 35");
            assertEquals(0, RealWindow.onSwing(code::getVisibleRect).y);
        }
    }

    private static void findTheBugs(RealWindow window, Runnable showFields) throws Exception {
        window.awaitText("why-title", "Just before the crash");
        clickWhenEnabled(window, "why-value-change");
        awaitLine(window, "stores the null");

        Rectangle picture = window.pictureBounds();
        window.click(new Point((int) picture.getCenterX(), (int) picture.getCenterY()));
        awaitLine(window, "hides the key");
        clickRow(window, "why-sightings", 1);
        window.await("the key to show", () -> window.colourAt(78, 58) == Palette.rgb(15));

        showFields.run();
        JList<?> fields = (JList<?>) window.find("fields");
        window.await(
                "the fields", () -> RealWindow.onSwing(() -> fields.getModel().getSize() > 3));
        clickRow(
                window,
                "fields",
                RealWindow.onSwing(() -> IntStream.range(0, fields.getModel().getSize())
                        .filter(row -> ((FieldTree.Row) fields.getModel().getElementAt(row))
                                .name()
                                .equals("score"))
                        .findFirst()
                        .orElseThrow()));
        clickWhenEnabled(window, "why-Next");
        window.awaitText("why-note", "5 \u2192 15");
        assertTrue(RealWindow.onSwing(((JList<?>) window.find("why-values"))::isSelectionEmpty));
        window.click("why-Later");
        window.awaitText("why-note", "15 \u2192 25");
        window.click("why-Later");
        awaitLine(window, "halves");
    }

    private static void clickWhenEnabled(RealWindow window, String name) {
        window.await(name + " to be enabled", window.find(name)::isEnabled);
        window.click(name);
    }

    private static void clickRow(RealWindow window, String name, int row) {
        JList<?> list = (JList<?>) window.find(name);
        window.click(RealWindow.onSwing(() -> {
            Point place = list.getLocationOnScreen();
            place.translate(40, (int) list.getCellBounds(row, row).getCenterY());
            return place;
        }));
    }

    private static void awaitLine(RealWindow window, String comment) throws Exception {
        int line = WhyIT.line(comment);
        JList<?> list = (JList<?>) window.find("why-sightings");
        window.await(
                "the line that " + comment,
                () -> RealWindow.onSwing(() -> list.getSelectedValue() instanceof Sighting chosen
                        && chosen.place().orElseThrow().getLineNumber() == line));
    }
}
