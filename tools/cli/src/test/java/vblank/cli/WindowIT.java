package vblank.cli;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_3;
import static java.awt.event.KeyEvent.VK_4;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Component;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.desktop.ui.PresentingSize;

@Tag("window")
class WindowIT {
    private static final int NAVY = Palette.rgb(Palette.NAVY);
    private static final int RED = Palette.rgb(Palette.RED);
    private static final int GREEN = Palette.rgb(Palette.GREEN);

    @TempDir
    Path folder;

    /** Navy; red while Right or Up is held; green once A has been pressed; a white pixel under the pointer. */
    private Path padTester() throws IOException {
        return Carts.write(
                folder,
                "int colour, x, y; boolean a;",
                "Input in = console.input(); a |= in.pressed(Button.A); x = in.mouseX(); y = in.mouseY();"
                        + "colour = in.held(Button.RIGHT) || in.held(Button.UP) ? Palette.RED"
                        + " : a ? Palette.GREEN : Palette.NAVY;",
                "screen.clear(colour); screen.pixel(x, y, Palette.WHITE);");
    }

    private static void awaitColour(RealWindow window, int colour) {
        window.await("colour " + Integer.toHexString(colour), () -> window.colourAt(1, 1) == colour);
    }

    private static long coloursOnDisplay(RealWindow window) {
        return Arrays.stream(window.picture()).distinct().count();
    }

    @Test
    void oneTearsThePictureAndTheOtherModesHealIt() throws Exception {
        // Each frame is a flat colour, drawn more slowly than the beam scans.
        Path cart = Carts.write(
                folder,
                "Console c; int n;",
                "c = console;",
                "n++; for (int y = 0; y < 120; y++) { screen.fillRect(0, y, 160, 1, 16 + n % 200); c.burn(3300); }");
        try (RealWindow window = RealWindow.open("play", cart)) {
            window.awaitText("torn", "0/s, 0 in all");
            for (int healing : new int[] {VK_2, VK_3, VK_4}) {
                window.key(VK_1);
                window.awaitText("message", "can flash");
                window.await("a tear", () -> coloursOnDisplay(window) > 1);
                window.await("it to be counted", () -> !window.text("torn").contains(" 0/s"));
                window.key(healing);
                window.awaitText("torn", " 0/s");
                window.key(VK_P);
                window.awaitText("message", "Paused");
                window.await("a clean picture", () -> coloursOnDisplay(window) == 1);
                window.key(VK_P);
            }
            assertTrue(((AbstractButton) window.find("mode-triple")).isSelected());
            assertEquals(0, window.quit().status());
        }
    }

    @Test
    void keysAndMouseReachTheGameEvenAfterAControlIsClicked() throws Exception {
        try (RealWindow window = RealWindow.open("play", padTester())) {
            awaitColour(window, NAVY);
            window.click("mode-copy");
            window.await("copy", () -> ((AbstractButton) window.find("mode-copy")).isSelected());
            for (int right : new int[] {VK_RIGHT, VK_D}) {
                window.robot.keyPress(right);
                awaitColour(window, RED);
                window.robot.keyRelease(right);
                awaitColour(window, NAVY);
            }
            window.key(VK_Z);
            awaitColour(window, GREEN);

            Rectangle picture = window.pictureBounds();
            int scale = picture.width / 160;
            window.click(new Point(picture.x + 30 * scale, picture.y + 101 * scale - 1));
            window.await("the pointer", () -> window.colourAt(30, 100) == Palette.rgb(Palette.WHITE));
        }
    }

    @Test
    void losingTheFocusReleasesAHeldKeyAndARemappedKeyIsRemembered() throws Exception {
        Path cart = padTester();
        try (RealWindow window = RealWindow.open("play", cart)) {
            window.robot.keyPress(VK_D);
            awaitColour(window, RED);
            window.key(VK_F1);
            window.await("the dialog", () -> RealWindow.focusOwner() instanceof JButton);
            window.robot.keyRelease(VK_D);

            JButton upKey = (JButton) RealWindow.focusOwner();
            window.key(VK_SPACE);
            window.await("it to listen", () -> upKey.getText().startsWith("Press"));
            window.key(VK_L);
            window.await("the new key", () -> upKey.getText().equals("L"));
            window.key(VK_ESCAPE);
            window.await(
                    "the game to have the keys", () -> window.find("screen").isFocusOwner());
            awaitColour(window, NAVY);
            window.quit();
        }
        try (RealWindow window = RealWindow.reopen("play", cart)) {
            window.robot.keyPress(VK_L);
            try {
                awaitColour(window, RED);
            } finally {
                window.robot.keyRelease(VK_L);
            }
        }
    }

    @Test
    void aSaveReloadsAndAnErrorLeavesTheLastGoodBuildRunning() throws Exception {
        try (RealWindow window = RealWindow.open("play", Carts.write(folder, "", "", "screen.clear(Palette.NAVY);"))) {
            awaitColour(window, NAVY);
            Carts.write(folder, "", "", "screen.clear(Palette.REDD);");
            window.awaitText("problem-details", "Game.java:5");
            assertEquals(NAVY, window.colourAt(1, 1));
            Carts.write(folder, "", "", "screen.clear(Palette.RED);");
            awaitColour(window, RED);
            assertFalse(window.showing("problem").isPresent());
        }
    }

    @Test
    void anEndlessLoopShowsItsLineThenCrashesAndResetWorks() throws Exception {
        Path cart = Carts.write(
                folder, "", "if (console.input().pressed(Button.A)) while (true) {}", "screen.clear(Palette.NAVY);");
        try (RealWindow window = RealWindow.open("play", cart, "--cpu", "60MHz")) {
            awaitColour(window, NAVY);
            window.key(VK_V, VK_Z);
            window.await(
                    "the line",
                    () -> window.text("message").contains("Game.java:4")
                            || window.showing("problem").isPresent());
            window.awaitText("problem-details", "Game.java:4: one call has lasted 200 million cycles");
            window.key(VK_CONTROL, VK_R);
            window.await("the crash to clear", () -> window.showing("problem").isEmpty());
            window.awaitText("figures", "60 updates/s");
        }
    }

    @Test
    void aGameRecordedWithModeSwitchesReplaysToTheSameHash() throws Exception {
        Path recording = folder.resolve("run.txt");
        try (RealWindow window = RealWindow.open("play", "skeleton-patrol", "--record", recording)) {
            window.awaitText("torn", "0/s, 0 in all");
            window.key(VK_ENTER);
            window.key(VK_1);
            window.robot.keyPress(VK_RIGHT);
            window.await("tears", () -> !window.text("torn").contains(" 0/s"));
            window.robot.keyRelease(VK_RIGHT);
            window.key(VK_Z);
            window.key(VK_4);
            window.awaitText("torn", " 0/s");
            assertEquals(0, window.quit().status());
        }
        Path report = folder.resolve("report.json");
        assertEquals(
                0,
                Ran.command("run", "skeleton-patrol", "--input", recording, "--report", report)
                        .status());
        String text = Files.readString(recording);
        assertTrue(text.contains(" mode single\n") && text.contains(" press right\n"), text);
        assertTrue(text.endsWith("# hash " + Carts.report(report).get("hash") + "\n"), text);
    }

    @Test
    void theShelfStartsAGameAndTheCaptureKeysWriteFiles() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            window.click("test-card");
            window.awaitText("figures", "60 updates/s");
            window.key(VK_CONTROL, VK_S);
            window.awaitText("message", ".png");
            window.key(VK_CONTROL, VK_G);
            window.awaitText("message", ".gif");
        }
        try (Stream<Path> files = Files.list(RealWindow.home().resolve("captures"))) {
            for (Path file : files.toList()) {
                assertEquals(640, ImageIO.read(file.toFile()).getWidth(), file.toString());
            }
        }
    }

    @Test
    void theLabShutOnTheFullScreenGivesItsRoomBack() throws Exception {
        try (RealWindow window = RealWindow.open("play", "test-card")) {
            Window frame = SwingUtilities.getWindowAncestor(window.find("screen"));
            int width = frame.getWidth();
            window.key(KeyEvent.VK_F2);
            window.await("a wider window", () -> frame.getWidth() > width);
            window.key(KeyEvent.VK_F11);
            window.await(
                    "the full screen",
                    () -> RealWindow.onSwing(((Frame) frame)::isUndecorated)
                            && window.find("screen").equals(RealWindow.focusOwner()));
            window.key(KeyEvent.VK_F2);
            window.await("the lab to shut", () -> window.showing("lab-rewind").isEmpty());
            window.key(KeyEvent.VK_ESCAPE);
            window.await(
                    "the first width",
                    () -> !((Frame) frame).isUndecorated() && frame.isFocused() && frame.getWidth() == width);
        }
    }

    @Test
    void thePresentingSizeLeavesTheToolbarWhole() throws Exception {
        try (RealWindow window = RealWindow.open("play", "test-card")) {
            Component toolbar = window.find("lab").getParent();
            int width = toolbar.getWidth();
            window.key(KeyEvent.VK_F12);
            try {
                window.await(
                        "room for the toolbar",
                        () -> RealWindow.onSwing(
                                () -> PresentingSize.isOn() && toolbar.getWidth() >= toolbar.getPreferredSize().width));
            } finally {
                window.key(KeyEvent.VK_F12);
            }
            window.await("the first width", () -> !PresentingSize.isOn() && toolbar.getWidth() == width);
        }
    }
}
