package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Pages;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Terrain;
import vblank.harness.TestConsole;
import vblank.kit.ReadContext;

/**
 * Plays the recorded games. A change to the rules outdates them: run the tests once with {@code -Drecord=true}, and the
 * {@link Bot} plays them again.
 */
@Tag("slow")
class ScriptsTest {
    @Test
    void theMouseWinsAndTheBestIsKept() throws IOException {
        try (TestConsole console = play(script("win.txt", ScriptsTest::win))) {
            assertResultShows(console);
            assertTrue(console.peekInt(Memory.SAVE) > 30, "the time is in save RAM");
        }
    }

    @Test
    void twoCommandersPlayWithNothingTornOrSkipped() throws IOException {
        String script = script("two-players.txt", ScriptsTest::together);
        try (TestConsole console = play(script)) {
            assertEquals(0, console.report().torn());
            assertEquals(0, console.report().dropped());
            assertEquals(console.report().refreshes(), console.report().updates());
        }
        try (ConsolePlayer player = ConsolePlayer.atTitle()) {
            player.console.script(script).run(3000);
            int orders = player.look(battle -> Squad.of(
                            battle.blue(), unit -> unit.commander == 1 && unit.order.issued() > 0)
                    .size());
            assertTrue(orders > 5, "the second pad has bought troops and given them orders");
            assertEquals(2, (int) player.look(battle -> Sites.crystals(battle, Army.BLUE)));
        }
    }

    @Test
    void aRashMarchLoses() throws IOException {
        try (TestConsole console = play(script("lose.txt", ScriptsTest::lose))) {
            assertResultShows(console);
            assertEquals(0, console.peekInt(Memory.SAVE));
        }
    }

    @Test
    void everyModeGivesTheSameStateAndOnlySingleMayTear() throws IOException {
        String script = script("lose.txt", ScriptsTest::lose);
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
                    states.add(Pages.digest(view.page())
                            + play.commanders.get(0).selection.units.low()
                            + play.commanders.get(0).viewport.x);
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

    /** Looks for the foot of its panel. */
    private static void assertResultShows(TestConsole console) {
        int inked = 0;
        for (int x = 60; x < 100; x++) inked += console.pixel(x, 118) == Palette.SLATE ? 1 : 0;
        assertEquals(40, inked, "no result is showing: record the scripts again");
    }

    private static void win(ConsolePlayer player) {
        player.byMouse = true;
        player.run(45);
        assertEquals(Army.BLUE, new Bot(player).play(600));
        player.console.run(130);
    }

    /** Each takes a crystal, and they share the ore. */
    private static void together(ConsolePlayer first) {
        ConsolePlayer second = new ConsolePlayer(first.game, first.console, 1);
        Terrain terrain = first.play().match.terrain;
        second.tap(Button.A);
        first.order(terrain.siteX(4), terrain.siteY(4));
        second.order(terrain.siteX(2), terrain.siteY(2));
        for (int turn = 0; first.fightingBefore(40); turn++) {
            (turn % 2 == 0 ? second : first).use(turn % 3 == 0 ? Tool.BUGGY : Tool.TROOPER);
            first.console.run(200);
        }
        for (ConsolePlayer player : List.of(first, second)) player.order(190 * Grid.PIXEL, 92 * Grid.PIXEL);
        first.console.run(500);
    }

    private static void lose(ConsolePlayer player) {
        assertEquals(Army.RED, FixedPlay.BUILD_UP.play(player, 600, 0));
        player.console.run(130);
    }

    private static String script(String name, Consumer<ConsolePlayer> game) throws IOException {
        Path file = Path.of("src/test/resources", name);
        if (Boolean.getBoolean("record")) {
            try (ConsolePlayer player = ConsolePlayer.in(name.equals("lose.txt") ? Mission.PASS : Mission.MEADOW)) {
                game.accept(player);
                // The instance ran under a test's name and clock, and the hash would change with any pixel of art.
                String events = player.console.recording().replaceAll("(?m)^(cartridge |cpu |#).*\\R", "");
                Files.writeString(file, events);
            }
        }
        return Files.readString(file);
    }
}
