package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.harness.TestConsole;

/** Plays the example as a person would, by looking at the screen. */
class BreakoutIT {
    private static final String GAME =
            Desk.CHECKOUT.resolve("docs/examples/Breakout.java").toString();

    @Test
    void followingTheBallClearsTheFirstLevelAndBringsTheSecond() {
        try (TestConsole console = TestConsole.load(GAME)) {
            console.tap(Button.A).run(3);
            assertEquals(44, bricks(console));
            console.runUntil(() -> follow(console) == 0, 30_000).run(110);
            assertEquals(36, bricks(console));
            assertTrue(console.peekInt(Memory.SAVE) >= 440);
            assertTrue(console.report().peakLoad() < 0.5, console.report().toString());
        }
    }

    @Test
    void aPaddleInTheCornerLosesEveryLifeAndTheBestScoreStays() {
        try (TestConsole console = TestConsole.load(GAME)) {
            console.tap(Button.A).run(3).press(Button.LEFT);
            console.runUntil(() -> !hasLives(console.tap(Button.A).run(20)), 1000);
            int best = console.peekInt(Memory.SAVE);
            assertTrue(best > 0 && bricks(console) < 44);
            console.run(60).tap(Button.START).run(3);
            assertTrue(hasLives(console));
            assertEquals(44, bricks(console));
            assertEquals(best, console.peekInt(Memory.SAVE));
        }
    }

    @Test
    void itPassesTheConsolesCheck() {
        Desk.vblank("check", GAME, "--strict", "--refreshes", 90).succeeded();
    }

    /** Puts the paddle under the lowest ball, a little off centre, and gives the bricks that are left. */
    private static int follow(TestConsole console) {
        int aside = (int) (console.report().refreshes() / 97 % 15) - 7;
        for (int y = 48; y < 109; y++) {
            for (int x = 3; x < 156; x++) {
                if (console.pixel(x, y) == Palette.WHITE && console.pixel(x + 1, y) == Palette.GREY) {
                    console.mouse(x + aside, 100);
                }
            }
        }
        return bricks(console.tap(Button.A).run(1));
    }

    /** Every brick has a white glint along its top, and nothing else has one just there for long. */
    private static int bricks(TestConsole console) {
        int count = 0;
        for (int y = 24; y < 66; y += 6) {
            for (int x = 3; x < 157; x += 14) {
                boolean glint = console.pixel(x + 1, y) == Palette.WHITE || console.pixel(x, y + 1) == Palette.WHITE;
                count += glint ? 1 : 0;
            }
        }
        return count;
    }

    private static boolean hasLives(TestConsole console) {
        for (int x = 60; x < 100; x++) {
            if (console.pixel(x, 4) == Palette.RED) {
                return true;
            }
        }
        return false;
    }
}
