package vblank.cli;

import static java.awt.event.KeyEvent.VK_ALT;
import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_F11;
import static java.awt.event.KeyEvent.VK_M;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Color;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.desktop.screen.ScreenView;

/** Keys are pressed by their X11 codes, which name places, under real layouts. */
@Tag("window")
@EnabledOnOs(OS.LINUX)
class KeyboardIT {
    private static final int W = 25;
    private static final int A = 38;
    private static final int Z = 52;
    private static final int X = 53;

    @TempDir
    Path folder;

    @AfterEach
    void restoreLayout() throws Exception {
        exec("setxkbmap", "us");
    }

    private static void exec(Object... command) throws IOException, InterruptedException {
        assertEquals(0, new ProcessBuilder(Ran.words(command)).start().waitFor());
    }

    /** The picture has the colour of the button last pressed, and is black before any. */
    private Path padTester() throws IOException {
        return Carts.write(
                folder,
                "int colour;",
                "for (Button b : Button.values()) if (console.input().pressed(b)) colour = 1 + b.ordinal();",
                "screen.clear(colour);");
    }

    @SuppressWarnings("EnumOrdinal")
    private static void presses(RealWindow window, int place, Button button) throws Exception {
        exec("xdotool", "key", place);
        window.await(button.name(), () -> window.colourAt(1, 1) == Palette.rgb(1 + button.ordinal()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ru", "gr", "fr"})
    void theDefaultKeysAndTheShortcutsWorkOnAnyLayout(String layout) throws Exception {
        exec("setxkbmap", layout);
        try (RealWindow window = RealWindow.open("play", padTester())) {
            presses(window, Z, Button.A);
            presses(window, X, Button.B);
            presses(window, W, Button.UP);
            presses(window, A, Button.LEFT);
            exec("xdotool", "key", "37+27"); // Ctrl+R
            window.await("the reset", () -> window.colourAt(1, 1) == Palette.rgb(0));
            exec("xdotool", "key", 13); // 4
            window.await("triple", () -> ((AbstractButton) window.find("mode-triple")).isSelected());
        }
    }

    @Test
    void keysChosenWithTheFirstReleaseKeepTheirMeaning() throws Exception {
        Files.createDirectories(RealWindow.home());
        Files.writeString(
                RealWindow.home().resolve("settings.properties"),
                "format=1\nkey.b.2=Q\nkey.start.2=code " + KeyEvent.getExtendedKeyCodeForChar('я') + "\n");
        exec("setxkbmap", "fr");
        try (RealWindow window = RealWindow.reopen("play", padTester())) {
            presses(window, A, Button.B); // The key that says Q.
            exec("setxkbmap", "ru");
            presses(window, Z, Button.START);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "compare"})
    void whileAGameReadsTextItGetsTheConsolesKeys(String command) throws Exception {
        Path cart = Carts.write(
                folder,
                "String name = \"\"; boolean asking;",
                "if (console.input().pressed(Button.A)) asking = true;"
                        + " if (asking) name += console.input().typed();"
                        + " if (name.endsWith(\"\\n\")) asking = false;",
                "screen.clear(asking ? Palette.NAVY : name.equals(\"p1mW\\b\\n\") ? Palette.GREEN : Palette.RED);");
        try (RealWindow window = RealWindow.open(command, cart)) {
            window.await("the game", () -> focusedPictureIs(window, Palette.RED));
            window.key(KeyEvent.VK_Z);
            window.await("the question", () -> focusedPictureIs(window, Palette.NAVY));
            exec("xdotool", "key", "p", "1", "m", "shift+w", "BackSpace", "Return");
            window.await("the name", () -> focusedPictureIs(window, Palette.GREEN));
        }
    }

    @Test
    void escClosesAMenuAndTheNextMenuTakesADigit() throws Exception {
        try (RealWindow window = RealWindow.open("play", padTester())) {
            window.awaitText("figures", "frames/s");
            window.key(VK_ALT, VK_M);
            window.await(
                    "the menu", () -> menuIsOpen() && !window.find("screen").isFocusOwner());
            window.key(VK_ESCAPE);
            window.await(
                    "it to close", () -> !menuIsOpen() && window.find("screen").isFocusOwner());
            window.key(VK_ALT, VK_E);
            window.await(
                    "the lessons", () -> menuIsOpen() && !window.find("screen").isFocusOwner());
            window.key(KeyEvent.VK_2);
            window.find("lesson-title");
        }
    }

    @Test
    void theWindowShowsWhichKeyPressesEachIcon() throws Exception {
        Files.createDirectories(RealWindow.home());
        Files.writeString(RealWindow.home().resolve("settings.properties"), "format=1\nkey.a.1=F\n");
        try (RealWindow window = RealWindow.reopen("play", "slap-ring")) {
            window.awaitText("key-" + Button.B.icon(), "X / G");
            assertEquals("Arrows / WASD", window.text("key-\u271a"));
            assertEquals("J / F", window.text("key-" + Button.A.icon()));
        }
    }

    @Test
    void theGameIsPausedBehindTheKeysDialog() throws Exception {
        try (RealWindow window = RealWindow.open("play", padTester())) {
            window.await("the game", () -> window.find("screen").isFocusOwner());
            window.key(VK_F1);
            window.awaitText("message", "Paused");
            window.await("the dialog", () -> RealWindow.focusOwner() instanceof JButton);
            window.key(VK_ESCAPE);
            window.await("the game to go on", () -> !window.text("message").contains("Paused"));
        }
    }

    @Test
    void theFullScreenShowsDialogsAndEscLeavesIt() throws Exception {
        try (RealWindow window = RealWindow.open("play", padTester())) {
            Frame frame = (Frame) SwingUtilities.getWindowAncestor(window.find("screen"));
            Rectangle before = RealWindow.onSwing(frame::getBounds);
            Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
            window.key(VK_F11);
            window.await(
                    "the full screen",
                    () -> frame.getBounds().equals(screen)
                            && window.find("screen").isFocusOwner());
            window.key(VK_F1);
            window.await(
                    "the dialog to cover the game",
                    () -> RealWindow.focusOwner() instanceof JButton && window.colourAt(80, 60) != Palette.rgb(0));
            window.key(VK_ESCAPE);
            window.await("the game", () -> window.find("screen").isFocusOwner());
            window.key(VK_ESCAPE);
            window.await("the old size", () -> frame.getSize().equals(before.getSize()));
        }
    }

    private static boolean focusedPictureIs(RealWindow window, int colour) {
        if (!(RealWindow.focusOwner() instanceof ScreenView view)) {
            return false;
        }
        Point corner = RealWindow.onSwing(view::getLocationOnScreen);
        Color middle = window.robot.getPixelColor(corner.x + view.getWidth() / 2, corner.y + view.getHeight() / 2);
        return middle.equals(new Color(Palette.rgb(colour)));
    }

    private static boolean menuIsOpen() {
        return RealWindow.onSwing(() -> MenuSelectionManager.defaultManager().getSelectedPath().length > 0);
    }
}
