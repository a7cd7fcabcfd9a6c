package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Pages;
import vblank.games.skirmish.view.Minimap;
import vblank.harness.Report;
import vblank.harness.TestConsole;

/** The cartridge as a whole, on the real machine. */
@Tag("slow")
class ConsoleTest {
    @Test
    void twoHundredUnitsFightingHold60FramesASecondAtTheDeclaredClock() throws IOException {
        Properties declared = new Properties();
        try (Reader file = Files.newBufferedReader(Path.of("cartridge.properties"))) {
            declared.load(file);
        }
        assertTrue(Integer.parseInt(declared.getProperty("cpu").replace("MHz", "")) <= 72);

        // A metered game cannot be looked into, so an unmetered twin gets the same input and counts the units.
        try (ConsolePlayer twin = ConsolePlayer.atTitle();
                TestConsole metered = TestConsole.load(".")) {
            for (TestConsole console : new TestConsole[] {twin.console, metered}) {
                console.run(30).mouse(80, 92).tap(MouseButton.LEFT).run(10);
                console.mouse(Tool.ALL.x + 4, Tool.TOP + 4)
                        .tap(MouseButton.LEFT)
                        .tap(Button.SELECT)
                        .run(10);
            }
            Report before = metered.report();
            int reserves = twin.look(battle -> battle.red().reserves);
            for (int second = 0; second < 30; second++) {
                twin.console
                        .mouse(Minimap.LEFT + 28, Minimap.TOP + 8 + second % 8)
                        .tap(MouseButton.RIGHT)
                        .run(60);
                metered.mouse(Minimap.LEFT + 28, Minimap.TOP + 8 + second % 8)
                        .tap(MouseButton.RIGHT)
                        .run(60);
                assertEquals(200, (int) twin.look(battle -> battle.blue().size + battle.red().size));
            }
            assertTrue(reserves - twin.look(battle -> battle.red().reserves) > 50, "they fought");
            for (int i = 0; i < Screen.WIDTH * Screen.HEIGHT; i++) {
                assertEquals(twin.console.shown(i % 160, i / 160), metered.shown(i % 160, i / 160), "the twins agree");
            }
            Report after = metered.report();
            assertEquals(1800, after.frames() - before.frames());
            assertEquals(1800, after.updates() - before.updates());
            assertEquals(0, after.torn());
            assertTrue(after.peakLoad() < 1, after.toString());
        }
    }

    @Test
    void fiveMinutesOfRandomInputCauseNoFault() {
        Random random = new Random(7);
        Button[] buttons = Button.values();
        byte[] garbage = new byte[Memory.SAVE_SIZE];
        random.nextBytes(garbage);
        try (TestConsole console = TestConsole.load(".").saveRam(garbage)) {
            for (int refresh = 0; refresh < 18_000; refresh += 6) {
                Button button = buttons[random.nextInt(buttons.length)];
                MouseButton click = random.nextBoolean() ? MouseButton.LEFT : MouseButton.RIGHT;
                // Start is rare, or the time would go on menus.
                if (button == Button.START && random.nextInt(20) > 0) button = Button.A;
                int pad = 1 + random.nextInt(2);
                switch (random.nextInt(6)) {
                    case 0 -> console.press(pad, button);
                    case 1 -> console.release(pad, button).release(click);
                    case 2 -> console.tap(pad, button);
                    case 3 -> console.press(click);
                    case 4 -> console.tap(click);
                    default -> console.mouse(random.nextInt(Screen.WIDTH), random.nextInt(Screen.HEIGHT));
                }
                console.run(6);
            }
            assertTrue(console.report().updates() > 17_900);
            assertEquals(0, console.report().torn());
        }
    }

    @Test
    void theTitleScreenPlaysABattleByItself() {
        try (ConsolePlayer player = ConsolePlayer.atTitle()) {
            player.console.run(1200);
            Match demo = ((TitleScene) player.game.scenes.top()).demo;
            assertTrue(Pages.look(demo, battle -> battle.blue().reserves) < Mission.DEMO.reserves());
            assertTrue(Pages.look(demo, battle -> battle.red().reserves) < Mission.DEMO.reserves());
        }
    }

    @Test
    void theBestTimeSurvivesThePowerAndGarbageIsNoTime() {
        byte[] garbage = new byte[Memory.SAVE_SIZE];
        new Random(1).nextBytes(garbage);
        byte[] saved = withRecords(garbage, records -> {
            for (Mission mission : Mission.ALL) assertEquals(Records.NONE, records.best(mission));
            assertTrue(records.offer(Mission.RIVER, 200, 3));
            assertTrue(records.offer(Mission.RIVER, 125, 2));
        });
        withRecords(saved, records -> {
            assertFalse(records.offer(Mission.RIVER, 126, 1));
            assertEquals(3, records.stars(Mission.RIVER));
            assertEquals("2:05", Records.clock(records.best(Mission.RIVER)));
            assertEquals(Records.NONE, records.best(Mission.MEADOW));
        });
    }

    @Test
    void aSaveFromTheFirstReleaseKeepsItsTimes() {
        ByteBuffer released = ByteBuffer.allocate(Memory.SAVE_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        for (int seconds : new int[] {94, 200, 311, 58})
            released.putInt(seconds).putInt(seconds ^ 0x5C1A_3157);
        withRecords(released.array(), records -> {
            assertEquals(1, records.stars(Mission.MEADOW));
            assertFalse(records.offer(Mission.MEADOW, 140, 3));
            assertEquals(
                    List.of(94, 200, 311, 58),
                    Mission.ALL.stream().map(records::best).toList());
            assertEquals(
                    List.of(3, 1, 1, 1),
                    Mission.ALL.stream().map(records::stars).toList());
        });
    }

    @Test
    void aSaveFromTheSecondReleaseKeepsItsTimeAndStars() {
        byte[] released = HexFormat.of().parseHex("8e000000d9311a5c" + "00".repeat(24) + "0300000054311a5c");
        withRecords(released, records -> {
            assertEquals(List.of(142, 3), List.of(records.best(Mission.MEADOW), records.stars(Mission.MEADOW)));
        });
    }

    private static byte[] withRecords(byte[] saveRam, Consumer<Records> action) {
        Cartridge cartridge = new Cartridge() {
            @Override
            public void boot(Console console) {
                action.accept(new Records(console.memory()));
            }

            @Override
            public void update(Console console) {}

            @Override
            public void draw(Screen screen) {}
        };
        try (TestConsole console = TestConsole.of(cartridge).saveRam(saveRam)) {
            return console.run(2).saveRam();
        }
    }
}
