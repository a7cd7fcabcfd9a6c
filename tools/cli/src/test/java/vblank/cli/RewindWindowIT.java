package vblank.cli;

import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_T;
import static java.awt.event.KeyEvent.VK_X;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;
import vblank.host.script.ScriptFile;

@Tag("window")
class RewindWindowIT {
    @TempDir
    Path folder;

    /** Each press of A is the next colour, and B is a crash. */
    private Path cart() throws IOException {
        return Carts.write(
                folder,
                "int n = 1;",
                "if (console.input().pressed(Button.A)) n++; if (console.input().pressed(Button.B)) n /= 0;",
                "screen.clear(n);");
    }

    private static void awaitColour(RealWindow window, int colour) {
        window.await("colour " + colour, () -> window.colourAt(5, 5) == Palette.rgb(colour));
    }

    @Test
    void backspaceRunsBackOutOfAFaultAndTheRecordingStillReplays() throws Exception {
        Path recording = folder.resolve("run.txt");
        try (RealWindow window = RealWindow.open("play", cart(), "--record", recording)) {
            awaitColour(window, 1);
            window.key(VK_Z);
            awaitColour(window, 2);
            window.key(VK_X);
            window.awaitText("message", "crashed");
            window.robot.keyPress(VK_BACK_SPACE);
            awaitColour(window, 1);
            window.robot.keyRelease(VK_BACK_SPACE);
            window.key(VK_Z);
            awaitColour(window, 2);
            window.quit();
        }
        Ran replay = Ran.command("run", cart(), "--input", recording);
        assertEquals(0, replay.status(), replay.err());
        assertTrue(
                replay.err()
                        .contains("hash "
                                + ScriptFile.read(recording).origin().hash().orElseThrow()),
                replay.err());
    }

    @Test
    void aStateIsSavedAndLoadedThroughItsDialog() throws Exception {
        try (RealWindow window = RealWindow.open("play", cart())) {
            window.key(VK_Z);
            awaitColour(window, 2);
            window.key(VK_CONTROL, VK_T);
            window.click("save-3");
            window.awaitText("message", "Saved the state in slot 3");
            window.await(
                    "the game to have the keys", () -> window.find("screen").equals(RealWindow.focusOwner()));
            window.key(VK_Z);
            awaitColour(window, 3);
            window.key(VK_CONTROL, VK_T);
            window.click("load-3");
            awaitColour(window, 2);
        }
    }
}
