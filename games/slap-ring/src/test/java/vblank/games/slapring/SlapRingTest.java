package vblank.games.slapring;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Performer;
import vblank.games.slapring.rules.Person;
import vblank.games.slapring.view.FlagDemoView;
import vblank.games.slapring.view.Stage;
import vblank.harness.Report;
import vblank.harness.TestConsole;

/** The whole cartridge, on the real machine. */
@Tag("slow")
class SlapRingTest {
    private static String script(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources", name));
    }

    @BeforeAll
    static void remakeTheScriptsIfAsked() throws IOException {
        if (Boolean.getBoolean("remake")) ScriptMaker.makeAll();
    }

    private static List<Integer> picture(TestConsole console) {
        return IntStream.range(0, Memory.PAGE_SIZE)
                .mapToObj(i -> console.shown(i % Screen.WIDTH, i / Screen.WIDTH))
                .toList();
    }

    /** Plays a script on an instance, to read its ending, and on the metered game, which must show and save the same. */
    private static Performance playToTheCurtain(String script) {
        SlapRing game = new SlapRing();
        try (TestConsole open = TestConsole.of(game).script(script).run(1);
                TestConsole metered = TestConsole.load(".").script(script)) {
            while (!(game.scene() instanceof CurtainScene) && open.report().refreshes() < 40_000) open.run(200);
            metered.run(open.run(5).report().refreshes());
            Performance show = ((CurtainScene) game.scene()).show;
            assertEquals(picture(open), picture(metered));
            assertEquals(show.harry().career.score(), metered.peekInt(Memory.SAVE));
            assertEquals(0, metered.report().torn());
            return show;
        }
    }

    @Test
    void theWinningScriptWins() throws IOException {
        Performance show = playToTheCurtain(script("win.txt"));
        assertTrue(show.act.isLast());
        assertEquals(Performance.Ending.APPLAUSE, show.ending());
    }

    @Test
    void theLosingScriptLoses() throws IOException {
        assertEquals(
                Performance.Ending.TOOTHLESS,
                playToTheCurtain(script("lose.txt")).ending());
    }

    @Test
    void twoPlayersFinishARoundWithNothingTornOrSkippedAndNoRecordSet() throws IOException {
        SlapRing game = new SlapRing();
        try (TestConsole open =
                        TestConsole.of(game).script(script("two-players.txt")).run(1_000);
                TestConsole metered = TestConsole.load(".").script(script("two-players.txt"))) {
            Performance show = ((ShowScene) game.scene()).stage.show;
            open.runUntil(() -> game.scene() instanceof PartyScene, 3_000);
            Report report = metered.run(open.run(5).report().refreshes()).report();

            for (Performer player : show.performers) assertTrue(player.laughs() > show.act.goal() / 2);
            assertEquals(
                    show.winners().size(),
                    IntStream.of(((PartyScene) game.scene()).wins).sum());
            assertEquals(picture(open), picture(metered));
            assertEquals(0, report.torn() + report.dropped());
            assertTrue(report.peakLoad() < 1, report.toString());
            assertArrayEquals(new byte[Memory.SAVE_SIZE], metered.saveRam());
        }
    }

    @Test
    void aSaveFromAnEarlierReleaseKeepsItsScoreActAndStars() {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game)) {
            console.saveRam(HexFormat.of().parseHex("a04001000a000000ab40a851ffff0b00feffa251"))
                    .run(1);
            Best best = Best.read(((TitleScene) game.scene()).console.memory());
            assertEquals(List.of(82_080, 10, 29), List.of(best.score(), best.act(), best.allStars()));
        }
    }

    @Test
    void aSaveWithNoStarsKeepsItsRecordsAndGainsThem() throws IOException {
        ByteBuffer save = ByteBuffer.allocate(Memory.SAVE_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        save.putInt(54_320).putInt(7).putInt(0x51A9_0001 ^ 54_320 ^ 7);
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game).saveRam(save.array())) {
            console.tap(Button.A)
                    .run(3)
                    .tap(Button.DOWN)
                    .run(3)
                    .tap(Button.A)
                    .run(3)
                    .tap(Button.START)
                    .run(3);
            Performance show = ((ShowScene) game.scene()).stage.show;
            Person person = new Person(show, 0, 1);
            console.afterEachUpdate(() -> person.move().ifPresent(show.harry()::press));
            console.runUntil(() -> game.scene() instanceof ReviewScene, 2_000);
            ReviewScene review = (ReviewScene) game.scene();

            assertEquals(new Best(54_320, 7, review.show.harry().rating().stars()), Best.read(review.console.memory()));
        }
    }

    private static List<String> states(String mode) throws IOException {
        SlapRing game = new SlapRing();
        List<String> states = new ArrayList<>();
        try (TestConsole console =
                TestConsole.of(game).script(script("win.txt")).set("mode", mode)) {
            console.afterEachUpdate(() -> {
                if (game.scene() instanceof ShowScene scene && states.size() < 1_400) {
                    Performance show = scene.stage.show;
                    states.add(show.harry().career.score() + " " + show.ticksIntoBeat() + " " + show.troupe.inAir());
                }
            });
            console.runUntil(() -> states.size() == 1_400, 2_000);
            if (!mode.equals("single")) assertEquals(0, console.report().torn(), mode);
        }
        return states;
    }

    @Test
    void oneScriptGivesTheSameStatesInEveryModeAndOnlySingleTears() throws IOException {
        List<String> flip = states("flip");
        for (String mode : List.of("single", "copy", "triple")) assertEquals(flip, states(mode), mode);
    }

    @Test
    void tenMinutesOfRandomInputCauseNoFault() {
        Random random = new Random(5);
        StringBuilder script = new StringBuilder("0 tap start\n");
        List<String> keys = List.of("a", "b", "up", "down", "left", "right", "p2-a", "p3-b", "p4-down");
        for (int refresh = 5; refresh < 36_000; refresh += 1 + random.nextInt(40)) {
            String key = random.nextInt(25) > 0
                    ? keys.get(random.nextInt(keys.size()))
                    : random.nextInt(8) > 0 ? "start" : "select";
            script.append(refresh).append(" tap ").append(key).append('\n');
        }
        try (TestConsole console =
                TestConsole.load(".").script(script.toString()).run(36_000)) {
            assertTrue(console.peekInt(Memory.SAVE) > 0, "the show was played");
            assertTrue(console.report().frames() > 35_980, console.report().toString());
        }
    }

    @Test
    void theAttractModePlaysAndSavesNothing() {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game).run(1_000)) {
            assertTrue(((TitleScene) game.scene()).demo().harry().laughs() > 20);
            assertArrayEquals(new byte[Memory.SAVE_SIZE], console.saveRam());
        }
    }

    /** The act that opens by pressing Start from the title, which is the furthest one reached. */
    private static int furthestAct(byte[] saveRam) {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game).saveRam(saveRam)) {
            console.run(1);
            while (!(game.scene() instanceof ShowScene))
                console.tap(Button.START).run(3);
            int act = ((ShowScene) game.scene()).stage.show.act.number();
            for (Button button : List.of(Button.START, Button.SELECT, Button.DOWN, Button.A, Button.DOWN, Button.A)) {
                assertFalse(game.scene() instanceof TitleScene, "giving up asks first");
                console.tap(button).run(3);
            }
            assertInstanceOf(TitleScene.class, game.scene());
            if (act > 1) assertArrayEquals(saveRam, console.saveRam(), "a worse run leaves the best alone");
            return act;
        }
    }

    @Test
    void theBestSurvivesAPowerCycleAndGarbageReadsAsNone() throws IOException {
        try (TestConsole console =
                TestConsole.of(new SlapRing()).script(script("lose.txt")).run(2_000)) {
            assertEquals(2, furthestAct(console.saveRam()));
        }
        byte[] garbage = new byte[Memory.SAVE_SIZE];
        new Random(1).nextBytes(garbage);
        assertEquals(1, furthestAct(garbage));
    }

    @Test
    void theIntervalStopsTheBeatAndOtherLoopsKeepIt() {
        for (String setting : List.of("tick-rate 60", "tick-rate 15", "loop variable\nvsync off")) {
            SlapRing game = new SlapRing();
            try (TestConsole console =
                    TestConsole.of(game).script(setting + "\n4 tap start").run(20)) {
                Stage stage = ((ShowScene) game.scene()).stage;
                int before = stage.age;
                console.run(60).tap(Button.START).run(60).tap(Button.START).run(60);
                assertEquals(120, stage.age - before, 5, setting);
            }
        }
    }

    private static String lastLogLine(SlapRing game) {
        FlagDemoView view = ((FlagDemoScene) game.scene()).view();
        return FlagDemoView.describe(
                view.demo().take(view.order()).log().get(view.demo().beats() - 1));
    }

    @Test
    void theDemoStepsReordersAndSwitchesFlagsFromThePad() {
        SlapRing game = new SlapRing();
        try (TestConsole console =
                TestConsole.of(game).script("2 tap up\n5 tap a\n10 tap a").run(15)) {
            assertEquals("Harry→Baldy→Chump→Harry", lastLogLine(game));
            console.tap(Button.LEFT).run(3);
            assertEquals("Harry slaps Baldy", lastLogLine(game));
            console.tap(Button.B).run(3);
            assertEquals("The swap shows Harry his slap", lastLogLine(game));
            console.tap(Button.A).run(3).tap(Button.RIGHT).run(3);
            assertEquals("Harry slaps Baldy", lastLogLine(game));
        }
    }

    @Test
    void aPlayerHasTheNumberOfTheirPadWhoeverJoinsFirst() {
        SlapRing game = new SlapRing();
        try (TestConsole console = TestConsole.of(game)) {
            console.script("2 tap down\n5 tap a\n10 tap p3-a\n15 tap a\n20 tap start")
                    .run(25);
            List<Performer> players = ((ShowScene) game.scene()).stage.show.performers;
            assertEquals(
                    List.of("P1", "P3"), players.stream().map(Performer::name).toList());
            while (players.get(1).verdicts() == 0) console.tap(3, Button.A).run(3);
            assertEquals(Move.PASS, players.get(1).lastVerdict().move());
        }
    }
}
