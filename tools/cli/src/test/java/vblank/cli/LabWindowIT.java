package vblank.cli;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_5;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F3;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_F6;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_T;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Component;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.api.Screen;

@Tag("window")
class LabWindowIT {
    private static final Pattern ENDED = Pattern.compile("Refresh ([0-9,]+) has just ended");

    @TempDir
    Path folder;

    /** Frame n is all one grey. With flip and vsync, refresh n shows frame n. */
    private Path greys() throws IOException {
        return Carts.write(folder, "int n;", "", "screen.clear(Palette.grey(8 + ++n % 16));");
    }

    private static int grey(long frame) {
        return Palette.rgb(Palette.grey(8 + (int) (frame % 16)));
    }

    /** The caption's two lines, as a screen reader would have them. */
    private static String caption(RealWindow window) {
        AccessibleContext caption = window.find("lab-caption").getAccessibleContext();
        return RealWindow.onSwing(() -> caption.getAccessibleName() + "\n" + caption.getAccessibleDescription());
    }

    private static void awaitCaption(RealWindow window, String part) {
        window.await("the caption to say " + part, () -> caption(window).contains(part));
    }

    private static void openLab(RealWindow window) {
        window.awaitText("figures", "updates/s");
        window.key(VK_F2);
        awaitCaption(window, "Clean. The pages trade places");
        awaitKeysWith(window, "screen");
    }

    private static void awaitKeysWith(RealWindow window, String name) {
        Component wanted = window.find(name);
        window.await(name + " to have the keys", () -> wanted.equals(RealWindow.focusOwner()));
    }

    private static void press(RealWindow window, int key, int times) {
        for (int press = 0; press < times; press++) {
            window.key(key);
        }
    }

    @Test
    void theBeamIsSteppedByLineAndDotAndThePastCanBeSeenAgain() throws Exception {
        try (RealWindow window = RealWindow.open("play", greys())) {
            openLab(window);
            window.key(VK_R);
            awaitCaption(window, "has just ended");
            window.key(VK_L);
            awaitCaption(window, "line 1, dot 0");
            window.key(VK_R);
            awaitCaption(window, "has just ended");
            Matcher ended = ENDED.matcher(caption(window));
            assertTrue(ended.find());
            long last = Long.parseLong(ended.group(1).replace(",", ""));
            window.await("the whole of that refresh", () -> window.colourAt(150, 110) == grey(last));

            press(window, VK_L, 40);
            press(window, VK_O, 25);
            awaitCaption(window, "line 40, dot 25");
            window.await(
                    "the beam",
                    () -> window.colourAt(25, 40) == 0xFFFFFF && window.colourAt(150, 39) == grey(last + 1));
            int dimmed = window.colourAt(150, 40);
            assertEquals(dimmed, window.colourAt(150, 110));
            assertTrue((dimmed & 0xFF) < (grey(last) & 0xFF) * 2 / 3, "the last refresh is dimmed");

            window.key(VK_B);
            window.await("the last whole picture", () -> window.colourAt(150, 10) == grey(last));
            press(window, VK_BACK_SPACE, 4);
            window.await("an earlier picture", () -> window.colourAt(150, 10) == grey(last - 3));
            window.key(VK_R);
            window.await("the one after it", () -> window.colourAt(150, 10) == grey(last - 2));
        }
    }

    @Test
    void runningToATearCanBeGivenUpAndOtherwiseEndsOnIt() throws Exception {
        Path cart = Carts.write(
                folder, "Console c; int n;", "c = console;", "c.waitForLine(40); screen.clear(16 + ++n % 200);");
        try (RealWindow window = RealWindow.open("play", cart)) {
            openLab(window);
            window.key(VK_T);
            awaitCaption(window, "No refresh has torn yet");
            window.key(VK_T);
            window.awaitText("message", "Paused");
            awaitCaption(window, "Clean.");

            window.key(VK_T);
            awaitCaption(window, "No refresh has torn yet");
            window.key(VK_1);
            awaitCaption(window, "Torn. The CPU's drawing overtook the beam at line 43");
            assertEquals("Play", window.text("lab-Pause"));
            window.await("two frames", () -> window.colourAt(5, 41) != window.colourAt(5, 46));
            int tinted = window.colourAt(5, 41);
            window.key(VK_H);
            window.await("the tint to go", () -> window.colourAt(5, 41) != tinted);
            assertEquals(window.colourAt(5, 0), window.colourAt(5, 41));
            assertNotEquals(window.colourAt(5, 0), window.colourAt(5, 46));
        }
    }

    @Test
    void aClickLeavesTheKeysWithTheGameAndTheKeyboardReachesTheLab() throws Exception {
        try (RealWindow window = RealWindow.open("play", greys())) {
            openLab(window);
            window.click("lab-load");
            window.click("lab-Line");
            awaitCaption(window, "line 1, dot 0");
            assertEquals(window.find("screen"), RealWindow.focusOwner());

            window.key(VK_F6);
            awaitKeysWith(window, "lab-speed");
            window.key(VK_HOME);
            window.awaitText("figures", "1/10,000 speed");
            window.key(VK_ESCAPE);
            awaitKeysWith(window, "screen");
        }
    }

    @Test
    void theLayoutIsRememberedAndPointingAtAPixelFindsItsByte() throws Exception {
        try (RealWindow window = RealWindow.open("play", greys())) {
            openLab(window);
            window.key(VK_CONTROL, VK_1);
            window.key(VK_CONTROL, VK_5);
            window.find("lab-byte");
            window.quit();
        }
        try (RealWindow window = RealWindow.reopen("play", greys())) {
            window.find("lab-byte");
            assertFalse(((AbstractButton) window.find("lab-pages")).isSelected());
            window.await("the byte of that pixel", () -> {
                Rectangle picture = window.pictureBounds();
                int scale = picture.width / Screen.WIDTH;
                window.robot.mouseMove(picture.x + 12 * scale, picture.y + 40 * scale);
                return window.text("lab-byte")
                        .matches("0x690C holds 0x\\p{XDigit}{2} = \\d+: the colour of pixel \\(12, 40\\)");
            });
            window.key(VK_F2);
            window.await(
                    "the plain console", () -> window.showing("lab-caption").isEmpty());
        }
    }

    @Test
    void aRunThatWasWatchedSlowedAndSteppedHasTheHashOfOneThatWasNot() throws Exception {
        Path recording = folder.resolve("run.txt");
        try (RealWindow window = RealWindow.open("play", "skeleton-patrol", "--record", recording)) {
            openLab(window);
            for (String panel : new String[] {"lab-memory", "lab-output", "lab-queues"}) {
                window.click(panel);
            }
            window.key(VK_ENTER);
            window.key(VK_1);
            window.key(VK_T);
            awaitCaption(window, "Torn.");
            for (int step : new int[] {VK_F, VK_L, VK_O, VK_R, VK_F, VK_BACK_SPACE}) {
                press(window, step, 3);
            }
            press(window, VK_F3, 6);
            window.key(VK_P);
            window.awaitText("figures", "1/300 speed");
            awaitCaption(window, "line 9");
            window.key(VK_F5);
            window.key(VK_F2);
            window.await("tears at full speed", () -> window.text("torn").matches(".*: [1-9][0-9]/s.*"));
            assertEquals(0, window.quit().status());
        }
        Path report = folder.resolve("report.json");
        assertEquals(
                0,
                Ran.command("run", "skeleton-patrol", "--input", recording, "--report", report)
                        .status());
        assertTrue(Files.readString(recording)
                .endsWith("# hash " + Carts.report(report).get("hash") + "\n"));
    }
}
