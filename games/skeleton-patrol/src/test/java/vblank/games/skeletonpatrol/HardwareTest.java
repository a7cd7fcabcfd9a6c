package vblank.games.skeletonpatrol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Skeleton;
import vblank.games.skeletonpatrol.view.Hud;
import vblank.harness.Report;
import vblank.harness.TestConsole;

class HardwareTest {
    @Test
    void withNoInputASingleBufferTearsMostRefreshes() {
        try (TestConsole console = Scripts.metered().set("mode", "single")) {
            Report report = console.run(600).report();

            assertTrue(report.torn() > 300, report.toString());
        }
    }

    @Test
    void switchingToASingleBufferVisiblyBreaksUpTheTitle() {
        try (TestConsole console = Scripts.metered().run(30)) {
            int whole = logoShown(console);
            assertEquals(whole, logoShown(console.run(1)));
            console.set("mode", "single").run(2);

            int broken = 0;
            for (int refresh = 0; refresh < 60; refresh++) {
                if (logoShown(console.run(1)) < whole * 3 / 4) broken++;
            }
            assertTrue(broken > 30, "a quarter of the logo is missing in " + broken + " refreshes of 60");
        }
    }

    @Test
    void theTitleScrollsFromTheStart() {
        try (TestConsole console = Scripts.metered().run(4)) {
            assertEquals(Collections.nCopies(20, 1), scrolling(console, 20));
        }
    }

    @Test
    void everyModeGivesTheSameGame() throws IOException {
        Set<String> states = new HashSet<>();
        for (String mode : List.of("single", "copy", "flip", "triple")) {
            SkeletonPatrol game = new SkeletonPatrol();
            List<String> trace = new ArrayList<>();
            try (TestConsole console =
                    TestConsole.of(game).script(Scripts.read("win")).set("mode", mode)) {
                console.afterEachUpdate(() -> trace.add(state(game))).run(505);
            }
            states.add(trace.get(499));
        }
        assertEquals(1, states.size(), states.toString());
        assertFalse(states.contains(""));
    }

    @Test
    void copyFlipAndTripleNeverTear() throws IOException {
        try (TestConsole console = Scripts.metered().script(Scripts.read("win"))) {
            for (String mode : List.of("copy", "triple", "flip")) {
                // The refresh in which the mode changes is not the new mode's.
                long before = console.set("mode", mode).run(2).report().torn();
                assertEquals(before, console.run(200).report().torn(), mode);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"18MHz, on, 0.04", "60MHz, off, 0.01", "0.4MHz, off, 0.3"})
    void theVariableLoopPlaysAtTheRightSpeedAndKeepsTheHeroInside(String cpu, String vsync, double step) {
        SkeletonPatrol game = new SkeletonPatrol();
        try (TestConsole console = TestConsole.of(game).set("loop", "variable")) {
            console.set("cpu", cpu).set("vsync", vsync).tap(Button.START).run(60);
            Dungeon dungeon = Scripts.play(game).dungeon();
            Skeleton skeleton = dungeon.world().first(Skeleton.class).orElseThrow();
            double x = dungeon.hero().x();
            double walked = skeleton.walked();

            console.press(Button.RIGHT).run(120);
            assertEquals(2 * Hero.SPEED, dungeon.hero().x() - x, Hero.SPEED * step);
            assertEquals(2 * 25, skeleton.walked() - walked, 25 * step);

            console.release(Button.RIGHT)
                    .press(Button.LEFT)
                    .run(120)
                    .tap(Button.B)
                    .run(60);
            assertEquals(Maze.CELL + 4, dungeon.hero().x(), 1e-3, "she stands against the west wall");
        }
    }

    @Test
    void atFifteenUpdatesASecondTheHeroAndThenTheCameraMoveAPixelEveryRefresh() {
        try (TestConsole console = TestConsole.of(new SkeletonPatrol()).set("tick-rate", "15")) {
            console.run(8).tap(Button.START).run(60).press(Button.RIGHT).run(8);
            long updates = console.report().updates();

            for (int refresh = 0; refresh < 12; refresh++) {
                int before = hoodColumn(console);
                assertEquals(before + 1, hoodColumn(console.run(1)));
            }
            console.run(28);
            assertEquals(Collections.nCopies(40, 1), scrolling(console, 40));
            assertEquals(20, console.report().updates() - updates);
        }
    }

    /** How many pixels the picture moves left in each of some refreshes. */
    private static List<Integer> scrolling(TestConsole console, int refreshes) {
        List<Integer> shifts = new ArrayList<>();
        for (int refresh = 0; refresh < refreshes; refresh++) {
            int[] before = Scripts.rows(console, 40, 96);
            int[] after = Scripts.rows(console.run(1), 40, 96);
            shifts.add(Collections.max(List.of(0, 1, 2, 3, 4), Comparator.comparing(by -> matches(before, after, by))));
        }
        return shifts;
    }

    private static int matches(int[] before, int[] after, int shift) {
        int same = 0;
        for (int at = 0; at + shift < before.length; at++) {
            if (before[at + shift] == after[at]) same++;
        }
        return same;
    }

    /** The column of the highest red pixel under the hearts, which is the top of the hero's hood. */
    private static int hoodColumn(TestConsole console) {
        int[] pixels = Scripts.rows(console, Hud.HEIGHT, Screen.HEIGHT);
        int at = 0;
        while (pixels[at] != Palette.RED) at++;
        return at % Screen.WIDTH;
    }

    /** The white pixels of the logo that the beam showed. */
    private static int logoShown(TestConsole console) {
        int white = 0;
        for (int at = 0; at < 22 * Screen.WIDTH; at++) {
            if (console.shown(at % Screen.WIDTH, at / Screen.WIDTH) == Palette.rgb(Palette.WHITE)) white++;
        }
        return white;
    }

    private static String state(SkeletonPatrol game) {
        if (!(game.scenes.top() instanceof PlayScene play)) return "";
        StringBuilder state = new StringBuilder(
                play.score().points() + " " + play.dungeon().hero().hearts());
        for (Actor actor : play.dungeon().world().all(Actor.class)) {
            state.append(' ').append(actor.x()).append(',').append(actor.y());
        }
        return state.toString();
    }

    @ParameterizedTest
    @CsvSource({"off, 30, 120", "on, 0, 0"})
    void withVsyncOffAChainBreaksInTheMiddleOfTheScreenAsSheWalks(String vsync, int least, int most) {
        try (TestConsole console = Scripts.metered().run(10).tap(Button.START)) {
            console.press(Button.RIGHT).run(200).set("vsync", vsync).run(2);
            int broken = 0;
            for (int refresh = 0; refresh < 120; refresh++) {
                int above = chainColumn(console.run(1), 20);
                int below = chainColumn(console, 104);
                if (above > 0 && below > 0 && Math.abs(above - below) > 4) broken++;
            }
            assertTrue(broken >= least && broken <= most, broken + " refreshes of 120");
        }
    }

    /** The first column that is half grey for the length of a link, or -1. */
    private static int chainColumn(TestConsole console, int top) {
        for (int x = 0; x < Screen.WIDTH; x++) {
            int grey = 0;
            for (int y = top; y < top + 14; y++) if (console.shown(x, y) == Palette.rgb(Palette.GREY)) grey++;
            if (grey >= 7) return x;
        }
        return -1;
    }
}
