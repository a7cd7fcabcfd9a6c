package vblank.games.skeletonpatrol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Tutorial;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Pack;
import vblank.games.skeletonpatrol.rules.Upgrade;
import vblank.harness.Report;
import vblank.harness.TestConsole;

@Tag("slow")
class PlaythroughTest {
    /** A change of rules outdates the recordings. Run the tests with {@code -Drecord=true} to make them again. */
    @BeforeAll
    static void recordIfAsked() throws IOException {
        if (!Boolean.getBoolean("record")) return;
        record("win", 1, Floor.ALL.size(), ResultScene.Result.WON);
        record("two-players", 2, 1, ResultScene.Result.CLEARED);
    }

    private static void record(String name, int players, int floors, ResultScene.Result result) throws IOException {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game)) {
            assertEquals(result, new Bot(game, console).play(players, floors));
            String header = "# Played by the autopilot. Make this again with -Drecord=true: see PlaythroughTest.\n";
            String events = console.recording().replaceAll("(?m)^(?!\\d|format ).*\\n", "");
            Files.writeString(Scripts.path(name), header + events);
        }
    }

    @Test
    void twoPlayersClearTheFirstFloorWithNothingTornOrSkipped() throws IOException {
        String script = Scripts.read("two-players");
        try (TestConsole console = Scripts.metered().script(script)) {
            Report report = console.run(Scripts.lastRefresh(script) + 120).report();

            assertTrue(Scripts.showsHeading(console, "Floor cleared"));
            assertEquals(0, report.torn() + report.dropped());
            assertTrue(report.peakLoad() < 1, report.toString());
        }
    }

    @Test
    void theSecondPadJoinsMovesItsOwnHeroAndLeavesFromThePause() {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game).tap(Button.START).run(10)) {
            Dungeon dungeon = Scripts.play(game).dungeon();
            console.tap(2, Button.START).run(5).press(2, Button.RIGHT).run(30);
            assertEquals(
                    30 - Maze.CELL, dungeon.heroes().get(1).x() - dungeon.hero().x(), 2);

            console.tap(2, Button.START)
                    .run(3)
                    .tap(2, Button.UP)
                    .run(3)
                    .tap(2, Button.A)
                    .run(3);
            assertEquals(1, dungeon.world().count(Hero.class));
        }
    }

    @Test
    void aSaveFromAnEarlierReleaseKeepsItsBest() {
        assertEquals(26560, best(HexFormat.of().parseHex("c06700003f98ffff")));
    }

    @Test
    void theWinningScriptWinsWithinBudgetAndItsScoreIsKept() throws IOException {
        String script = Scripts.read("win");
        byte[] save;
        try (TestConsole console = Scripts.metered().script(script)) {
            Report report = console.run(Scripts.lastRefresh(script) + 120).report();

            assertTrue(Scripts.showsHeading(console, "Daylight!"));
            assertEquals(0, report.torn());
            assertTrue(report.peakLoad() < 1, report.toString());
            save = console.saveRam();
        }
        int best = best(save);
        assertTrue(best > 10_000, "best " + best);
        try (TestConsole console =
                TestConsole.of(new SkeletonPatrol()).saveRam(save).script(Scripts.read("lose"))) {
            assertEquals(best, best(console.run(1500).saveRam()), "a worse game leaves the best alone");
        }
    }

    @Test
    void theLosingScriptLoses() throws IOException {
        try (TestConsole console = Scripts.metered().script(Scripts.read("lose"))) {
            assertFalse(Scripts.showsHeading(console.run(400), "You fell"));
            assertTrue(Scripts.showsHeading(console.run(1100), "You fell"));
        }
    }

    @Test
    void aShortWalkFromPowerOnLeadsToThreeKillsInOneUpdateAndTheLootHint() throws IOException {
        SkeletonPatrol game = new SkeletonPatrol();
        List<Integer> chains = new ArrayList<>();
        try (TestConsole console =
                TestConsole.of(game).script(Scripts.read("three-at-a-blow")).run(20)) {
            PlayScene play = Scripts.play(game);
            console.afterEachUpdate(() -> chains.add(play.score().chain())).run(320);

            assertEquals(List.of(0, 3), chains.stream().distinct().toList());
            assertEquals(Tutorial.LOOT_HINT, play.tutorial().hint());
        }
    }

    @Test
    void aRetryStartsTheFloorAfreshWithNoScore() throws IOException {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game).script(Scripts.read("lose"))) {
            console.run(400);
            PlayScene play = Scripts.play(game);
            assertTrue(play.score().points() > 0);

            console.run(1100).tap(Button.START).run(2);

            assertSame(play, game.scenes.top());
            assertEquals(0, play.score().points());
            assertEquals(0, play.dungeon().pack().coins());
            assertEquals(Hero.HEARTS, play.dungeon().hero().hearts());
        }
    }

    @Test
    void pausingStopsTheDungeonAndOffersTheWayBackToTheTitle() {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game).tap(Button.START).run(10)) {
            Dungeon dungeon = Scripts.play(game).dungeon();
            console.tap(Button.START).run(2);
            double paused = dungeon.time();

            console.run(30);
            assertEquals(paused, dungeon.time());
            console.tap(Button.START).run(5);
            assertTrue(dungeon.time() > paused);
            for (Button button : List.of(Button.START, Button.SELECT, Button.DOWN, Button.A, Button.DOWN)) {
                console.tap(button).run(3);
                assertFalse(game.scenes.top() instanceof TitleScene, "giving up asks first");
            }
            console.tap(Button.A).run(3);
            assertInstanceOf(TitleScene.class, game.scenes.top());
        }
    }

    @Test
    void goingDeeperBuysNothing() {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game)) {
            new Bot(game, console).play(1, 1);
            console.tap(Button.START).run(60).tap(Button.START).run(5);
            Pack pack = Scripts.play(game).dungeon().pack();
            assertTrue(pack.coins() >= Upgrade.BLADE.price
                    && Arrays.stream(Upgrade.values()).noneMatch(pack::has));
        }
    }

    @Test
    void theAttractModeFightsItsWayToTheExitAndSetsNoBest() {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game).run(1)) {
            TitleScene title = (TitleScene) game.scenes.top();
            Dungeon first = title.dungeon();

            console.runUntil(() -> title.dungeon() != first, 3000);

            assertEquals(Hero.Fate.ESCAPED, first.hero().fate());
            assertEquals(0, first.world().count(Enemy.class));
            assertEquals(0, best(console.saveRam()));
        }
    }

    @Test
    void strayBytesInSaveRamAreNoBest() {
        Random random = new Random(3);
        byte[] save = new byte[Memory.SAVE_SIZE];
        for (int attempt = 0; attempt < 5; attempt++) {
            random.nextBytes(save);
            assertEquals(0, best(save));
        }
        Arrays.fill(save, (byte) 0xFF);
        assertEquals(0, best(save));
    }

    @Test
    void tenMinutesOfRandomInputCauseNoFault() {
        Random random = new Random(4);
        List<String> buttons = List.of("up", "down", "left", "right", "right", "a", "a", "b");
        StringBuilder script = new StringBuilder();
        for (int refresh = 0; refresh < 36_000; refresh += 1 + random.nextInt(10)) {
            String event =
                    (random.nextBoolean() ? " press " : " release ") + buttons.get(random.nextInt(buttons.size()));
            if (random.nextInt(150) == 0) event = random.nextInt(3) == 0 ? " tap select" : " tap start";
            if (random.nextInt(4) == 0) event = event.replaceFirst(" (\\w+)$", " p2-$1");
            script.append(refresh).append(event).append('\n');
        }
        try (TestConsole console = Scripts.metered().script(script.toString())) {
            assertEquals(36_000, console.run(36_000).report().refreshes());
            assertTrue(best(console.saveRam()) > 0, "the input reached the game");
        }
    }

    /** The best that a game powered on with this save RAM finds. */
    private static int best(byte[] save) {
        int[] found = {-1};
        Cartridge reader = new Cartridge() {
            @Override
            public void update(Console console) {
                found[0] = new Best(console.memory()).points();
            }

            @Override
            public void draw(Screen screen) {}
        };
        try (TestConsole console = TestConsole.of(reader).saveRam(save)) {
            console.run(2);
        }
        return found[0];
    }
}
