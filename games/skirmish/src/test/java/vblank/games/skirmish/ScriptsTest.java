package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Pages;
import vblank.harness.TestConsole;
import vblank.kit.ReadContext;

/**
 * Plays the recorded games. A change to the rules outdates them: run the tests once with {@code -Drecord=true}, and the
 * {@link Bot} plays them again.
 */
class ScriptsTest {
    @Test
    void theMouseWinsAndTheBestIsKept() throws IOException {
        try (TestConsole console = play(script("win.txt", Mission.MEADOW, true, 14))) {
            assertHeading(console, Palette.YELLOW);
            assertTrue(console.peekInt(Memory.SAVE) > 30, "the time is in save RAM");
        }
    }

    @Test
    void thePadAloneWins() throws IOException {
        String script = script("win-by-pad.txt", Mission.MEADOW, false, 14);
        assertEquals(-1, script.indexOf("mouse"));
        try (TestConsole console = play(script)) {
            assertHeading(console, Palette.YELLOW);
        }
    }

    @Test
    void aRashAttackLoses() throws IOException {
        try (TestConsole console = play(script("lose.txt", Mission.PASS, true, 0))) {
            assertHeading(console, Palette.RED);
            assertEquals(0, console.peekInt(Memory.SAVE + 16));
        }
    }

    @Test
    void everyModeGivesTheSameStateAndOnlySingleMayTear() throws IOException {
        String script = script("lose.txt", Mission.PASS, true, 0);
        List<Long> single = states(script, "single");
        assertNotEquals(single.get(0), single.get(single.size() - 1));
        for (String mode : List.of("copy", "flip", "triple")) assertEquals(single, states(script, mode), mode);
    }

    private static List<Long> states(String script, String mode) {
        Skirmish game = new Skirmish();
        List<Long> states = new ArrayList<>();
        try (TestConsole console =
                TestConsole.of(game).script(script).set("mode", mode).set("cpu", "4MHz")) {
            console.afterEachUpdate(() -> {
                if (!(game.scenes.top() instanceof PlayScene play)) return;
                try (ReadContext<Battle> view = play.match.read()) {
                    states.add(Pages.digest(view.page()) + play.commander.selected.low() + play.commander.camera.x);
                }
            });
            console.run(1000);
            if (!mode.equals("single")) assertEquals(0, console.report().torn(), mode);
        }
        return states.subList(0, 900);
    }

    private static TestConsole play(String script) {
        String length = script.lines()
                .filter(line -> line.startsWith("refreshes "))
                .findFirst()
                .orElseThrow();
        int refreshes = Integer.parseInt(length.split(" ", 2)[1]);
        return TestConsole.load(".").script(script).run(refreshes);
    }

    /** VICTORY is yellow and DEFEAT red, in a navy box. */
    private static void assertHeading(TestConsole console, int colour) {
        int inked = 0;
        for (int y = 18; y < 34; y++) {
            assertEquals(Palette.NAVY, console.pixel(26, y), "no result is showing: record the scripts again");
            for (int x = 30; x < 130; x++) inked += console.pixel(x, y) == colour ? 1 : 0;
        }
        assertTrue(inked > 200, "the other side won");
    }

    private static String script(String name, Mission mission, boolean byMouse, int armyWanted) throws IOException {
        Path file = Path.of("src/test/resources", name);
        if (Boolean.getBoolean("record")) {
            try (Player player = Player.in(mission)) {
                assertEquals(
                        name.startsWith("win") ? Army.BLUE : Army.RED, new Bot(player, byMouse, armyWanted).play());
                // The instance ran under a test's name and clock. Without them, the cartridge's own apply.
                String events = player.console.recording().replaceAll("(?m)^(cartridge|cpu)\\b.*\\R", "");
                Files.writeString(file, events);
            }
        }
        return Files.readString(file);
    }
}
