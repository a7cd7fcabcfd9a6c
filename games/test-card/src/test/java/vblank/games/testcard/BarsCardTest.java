package vblank.games.testcard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.harness.TestConsole;

class BarsCardTest {
    /** Where the bars stand on a row, within their pitch. */
    private static int phase(TestConsole console, int y) {
        int x = Screen.WIDTH - 1;
        while (Cards.shows(console, x, y, Palette.SLATE) || !Cards.shows(console, x - 1, y, Palette.SLATE)) x--;
        return x % BarsCard.PITCH;
    }

    /** How many updates newer the bottom of the picture is than the top. */
    private static int bottomIsNewerBy(TestConsole console) {
        int shift = phase(console, Card.BOTTOM - 1) - phase(console, Card.TOP);
        return (Math.floorMod(shift + BarsCard.PITCH / 2, BarsCard.PITCH) - BarsCard.PITCH / 2) / BarsCard.SPEED;
    }

    private static int tearLine(TestConsole console) {
        int y = Card.TOP;
        while (y < Card.BOTTOM && phase(console, y) == phase(console, Card.TOP)) y++;
        return y;
    }

    private static void assertStandingTear(TestConsole console, int bottomNewerBy) {
        int line = tearLine(console.run(5));
        assertTrue(line > 20 && line < 55, "near the top, but at line " + line);
        for (int refresh = 0; refresh < 60; refresh++) {
            assertEquals(bottomNewerBy, bottomIsNewerBy(console.run(1)));
            assertEquals(line, tearLine(console), 1);
        }
    }

    @Test
    void aFastWriterLeavesTheOlderFrameOnTopAndASlowOneTheNewer() {
        for (String loop : List.of("fixed", "nap")) {
            try (TestConsole console = Cards.open(1, "mode", "single", "loop", loop)) {
                assertStandingTear(console, 1);
                assertStandingTear(console.tap(Button.A), -1);
            }
        }
    }

    @Test
    void theTearIsTheSameAfterSwitchingFromFlipWhileRunning() {
        for (String loop : List.of("fixed", "nap")) {
            try (TestConsole console = Cards.open(1, "loop", loop)) {
                assertStandingTear(console.set("mode", "single"), 1);
                assertStandingTear(console.tap(Button.A), -1);
            }
        }
    }

    @Test
    void atATickRateOf59TheTearRollsDown() {
        for (String loop : List.of("fixed", "nap")) {
            try (TestConsole console = Cards.open(1, "mode", "single", "loop", loop, "tick-rate", "59")) {
                for (int refresh = 0; refresh < 15; refresh++) {
                    int before = tearLine(console);
                    assertEquals(150 / 59.0, tearLine(console.run(1)) - before, 1.6, loop);
                }
            }
        }
    }

    @Test
    void flippingWithoutVsyncTearsToo() {
        for (String loop : List.of("fixed", "nap")) {
            try (TestConsole console = Cards.open(1, "vsync", "off", "loop", loop)) {
                assertStandingTear(console, 1);
            }
        }
    }

    @Test
    void withVsyncBothWritersAreCleanAndKeepUp() {
        for (String mode : List.of("copy", "flip", "triple")) {
            try (TestConsole console = Cards.open(1, "mode", mode)) {
                for (int refresh = 0; refresh < 40; refresh++) {
                    int before = phase(console, Card.TOP);
                    assertEquals(0, bottomIsNewerBy(console.run(1)));
                    assertEquals((before + BarsCard.SPEED) % BarsCard.PITCH, phase(console, Card.TOP), mode);
                    if (refresh == 20) console.tap(Button.A).run(5);
                }
                assertEquals(0, console.report().torn());
            }
        }
    }
}
