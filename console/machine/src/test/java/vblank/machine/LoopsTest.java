package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Button;
import vblank.machine.judges.Counts;
import vblank.machine.model.Mode;

class LoopsTest {
    /** The seconds that each update stood for, with vsync off. */
    private static List<Double> steps(String script, int drawCycles, int refreshes) {
        List<Double> steps = new ArrayList<>();
        new TestMachine(
                        "vsync off;" + script,
                        console -> steps.add(console.elapsed()),
                        (c, screen) -> c.burn(drawCycles))
                .runOnce(refreshes);
        return steps;
    }

    private static double sum(List<Double> steps) {
        return steps.stream().mapToDouble(step -> step).sum();
    }

    private static double bullet(String script) {
        double position = 0;
        double speed = 300;
        for (double step : steps(script, 20_000, 60)) {
            speed -= speed * 0.7 * step;
            position += speed * step;
        }
        return position;
    }

    @ParameterizedTest
    @CsvSource({
        // loop, cycles a draw, game seconds in ten real ones
        "uncapped, 148992, 20",
        "uncapped, 598992, 5",
        "nap, 148992, 10",
        "nap, 598992, 5",
        "variable, 148992, 10",
        "variable, 598992, 10",
        "fixed, 148992, 10",
        "fixed, 598992, 10",
        "adaptive, 598992, 10"
    })
    void eachLoopKeepsOrLosesTheGamesSpeed(String loop, int drawCycles, double seconds) {
        assertEquals(seconds, sum(steps("loop " + loop, drawCycles, 600)), 0.04);
    }

    @Test
    void aBulletEndsElsewhereOnAFasterMachineUnderVariableButNotUnderFixed() {
        assertNotEquals(bullet("loop variable; cpu 4MHz"), bullet("loop variable; cpu 40MHz"));
        assertEquals(bullet("loop fixed; cpu 4MHz"), bullet("loop fixed; cpu 40MHz"), 0);
    }

    @Test
    void aBacklogPastAQuarterSecondIsSkippedByFixedAndBecomesOneLongUpdateInAdaptive() {
        // Each pass lasts half a second.
        Counts fixed = TestMachine.drawing("vsync off", (console, screen) -> console.burn(8_998_992))
                .runOnce(61);
        assertEquals(List.of(31L, 30L), List.of(fixed.updates(), fixed.skippedUpdates()));
        assertEquals(List.of(1.0 / 60, 0.5, 0.5), steps("loop adaptive", 8_998_992, 61));
    }

    @Test
    void theBacklogAllowedIsNeverLessThanOneStep() {
        assertEquals(List.of(0.5, 0.5, 0.5, 0.5), steps("tick-rate 2", 1000, 120));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fixed", "adaptive"})
    void anUpdateThatCostsMoreThanItsStepStillDrawsAndResponds(String loop) {
        boolean[] heard = {false};
        Counts counts = TestMachine.updating("vsync off; 300 tap a; loop " + loop, console -> {
                    heard[0] |= console.input().pressed(Button.A);
                    console.burn(600_000);
                })
                .runOnce(600);
        assertTrue(counts.frames() >= 20, "frames: " + counts.frames());
        assertTrue(heard[0]);
    }

    @Test
    void drawLearnsHowFarItStandsBetweenTwoUpdates() {
        List<Double> blends = new ArrayList<>();
        TestMachine.drawing("tick-rate 15", (console, screen) -> blends.add(console.blend()))
                .runOnce(5);
        assertEquals(List.of(0.0, 0.2, 0.45, 0.7, 0.95, 0.2), blends);
    }

    @Test
    void underFixedTheStateAfterNUpdatesIsTheSameInEveryModeAndAtEveryClockThatKeepsUp() {
        List<List<Long>> histories = new ArrayList<>();
        for (Mode mode : Mode.values()) {
            for (String clock : List.of("2.7MHz", "18MHz", "77.777MHz")) {
                List<Long> states = new ArrayList<>();
                new TestMachine(
                                "seed 5; 7 press a; 9 release a; 20 tap a; mode " + mode + "; cpu " + clock,
                                c -> states.add(
                                        c.input().held(Button.A)
                                                ? 0
                                                : c.random().nextLong()),
                                (c, screen) -> screen.clear((int) c.random().nextGaussian()))
                        .runOnce(40);
                histories.add(states.subList(0, 36));
            }
        }
        assertEquals(1, histories.stream().distinct().count());
        assertEquals(3, histories.get(0).stream().filter(state -> state == 0).count());
    }

    @Test
    void aNewClockMovesNothingAndAnOddOneNeverDrifts() {
        long[] cycles = {0};
        Counts counts = TestMachine.updating("cpu 0.100001MHz; 60 cpu 499.999999MHz", c -> cycles[0] = c.cycles())
                .runOnce(6000);
        assertEquals(6000, counts.updates());
        // The change comes at line 120 of refresh 60, and the last update at line 120 of refresh 5999.
        assertEquals(100_001 * 60.8 / 60 + 499_999_999 * 5939.0 / 60 + 1000, (double) cycles[0], 6000);
    }
}
