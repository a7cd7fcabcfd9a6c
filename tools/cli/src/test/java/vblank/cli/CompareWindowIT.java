package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class CompareWindowIT {
    @TempDir
    Path folder;

    @Test
    void oneKeyReachesEveryMachineInTheSameUpdateAndNothingIsSaved() throws Exception {
        Path game = Carts.write(
                folder,
                "int n;",
                "console.memory().poke(Memory.SAVE, ++n);"
                        + " if (console.input().pressed(Button.A)) throw new Error(n + \" \" + console.random().nextInt());",
                "screen.clear(n);");
        try (RealWindow window = RealWindow.open("compare", game)) {
            window.awaitText("compare-message", "can flash");
            window.awaitText("updates-3", "60");
            window.key(KeyEvent.VK_Z);
            for (int machine = 1; machine <= 3; machine++) {
                window.awaitText("title-" + machine, "crashed");
            }
            window.awaitText("compare-message", "Game.java:4");
            Ran ran = window.quit();
            assertEquals(
                    1,
                    ran.err()
                            .lines()
                            .filter(line -> line.startsWith("Machine "))
                            .map(line -> line.substring(line.indexOf("Error: ")))
                            .distinct()
                            .count(),
                    ran.err());
            assertFalse(Files.exists(RealWindow.home().resolve("saves")));
        }
    }

    @Test
    void theKeyboardHealsOneMachineAndAddsAndRemovesOthers() throws Exception {
        try (RealWindow window = RealWindow.open("compare", "test-card")) {
            window.awaitText("torn-1", "60");
            assertEquals("0", window.text("total-3"));

            window.key(KeyEvent.VK_TAB);
            window.key(KeyEvent.VK_TAB);
            window.await(
                    "the mode to have the keys", () -> window.find("mode-1").equals(RealWindow.focusOwner()));
            window.key(KeyEvent.VK_DOWN);
            window.key(KeyEvent.VK_END);
            window.key(KeyEvent.VK_ENTER);
            window.awaitText("title-1", "triple");
            window.await("the tearing to end", () -> window.text("torn-1").equals("0"));

            window.key(KeyEvent.VK_CONTROL, KeyEvent.VK_N);
            window.awaitText("title-4", "flip");
            window.click("remove-2");
            window.await("three machines", () -> window.showing("title-4").isEmpty());
            window.awaitText("title-2", "flip");
            assertTrue(window.text("title-1").contains("triple"));

            window.key(KeyEvent.VK_P);
            window.awaitText("compare-message", "Paused");
            assertEquals(0, window.quit().status());
        }
    }

    @Test
    void theConsoleWaitsWhileItsCartridgeIsCompared() throws Exception {
        try (RealWindow window = RealWindow.open("play", "test-card")) {
            window.awaitText("figures", "60 updates");
            window.key(KeyEvent.VK_CONTROL, KeyEvent.VK_K);
            window.awaitText("message", "Paused");
            window.await(
                    "the compare window to have the keys",
                    () -> window.find("screen-1").equals(RealWindow.focusOwner()));
            window.key(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
            window.await("the console to go on", () -> !window.text("message").contains("Paused"));
        }
    }
}
