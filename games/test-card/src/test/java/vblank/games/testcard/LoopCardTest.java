package vblank.games.testcard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.harness.TestConsole;

class LoopCardTest {
    private static double end(int pass, boolean fixed) {
        return new Bullet(pass, fixed).flyUntil(Bullet.FLIGHT);
    }

    @Test
    void twoMachinesDisagreeUnderVariableStepsAndAgreeUnderFixedOnes() {
        assertNotEquals(end(Bullet.FAST_PASS, false), end(Bullet.SLOW_PASS, false));
        assertEquals(end(Bullet.FAST_PASS, false), end(Bullet.SLOW_PASS, false), 1e-9);
        assertEquals(end(Bullet.FAST_PASS, true), end(Bullet.SLOW_PASS, true));
    }

    @Test
    void theScreenShowsTwoDifferentEndsAndTwoEqualOnes() {
        try (TestConsole console = Cards.open(6)) {
            assertNotEquals(digits(console, 0), digits(console, 1));
            assertEquals(digits(console, 2), digits(console, 3));
        }
    }

    private static List<Integer> digits(TestConsole console, int lane) {
        return IntStream.range(0, 94 * 8)
                .mapToObj(i -> console.shown(66 + i % 94, Card.TOP + 3 + 14 * lane + i / 94))
                .toList();
    }

    /** How far the runner has come, as a share of the marker's distance, most of the way through the first lap. */
    private static double pace(String loop, String cpu, boolean heavy) {
        try (TestConsole console = Cards.open(5, "vsync", "off", "loop", loop)) {
            console.set("cpu", cpu).run(4).tap(Button.START);
            if (heavy) console.tap(Button.A);
            console.run(180);
            double runner = Cards.find(console, Race.LEFT, Race.RUNNER_Y, Palette.ORANGE) - Race.LEFT;
            return runner / (Cards.find(console, Race.LEFT, Race.MARKER_Y, Palette.CYAN) - Race.LEFT);
        }
    }

    @Test
    void onAFastCpuOnlyTheUncappedLoopRunsAhead() {
        assertTrue(pace("uncapped", "18MHz", false) > 1.1);
        for (String loop : List.of("nap", "variable", "fixed", "adaptive")) {
            assertEquals(1, pace(loop, "18MHz", false), 0.05, loop);
        }
    }

    @Test
    void onASlowCpuTheLoopsThatIgnoreTheClockFallBehind() {
        for (String loop : List.of("uncapped", "nap")) assertTrue(pace(loop, "1MHz", false) < 0.75, loop);
        for (String loop : List.of("variable", "fixed", "adaptive"))
            assertEquals(1, pace(loop, "1MHz", false), 0.05, loop);
    }

    @Test
    void heavyUpdatesSlowTheFixedLoopButNotTheAdaptiveOne() {
        for (String loop : List.of("uncapped", "nap", "fixed")) assertTrue(pace(loop, "18MHz", true) < 0.82, loop);
        assertEquals(1, pace("variable", "18MHz", true), 0.05);
        assertEquals(1, pace("adaptive", "18MHz", true), 0.13);
    }
}
