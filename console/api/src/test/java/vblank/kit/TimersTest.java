package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest {
    private static final double STEP = 1.0 / 60;

    @Test
    void theStatuesFireEvery90And80UpdatesForAWeek() {
        Metronome left = new Metronome(1.5);
        Metronome right = new Metronome(4.0 / 3);
        for (int update = 1; update <= 7 * 24 * 3600 * 60; update++) {
            assertEquals(update % 90 == 0 ? 1 : 0, left.update(STEP));
            assertEquals(update % 80 == 0 ? 1 : 0, right.update(STEP));
        }
        // Back in their starting state to the bit, so every later week is the same as this one.
        assertEquals(0.0, left.progress());
        assertEquals(0.0, right.progress());
    }

    @Property(seed = "4", tries = 300)
    void beatsAgreeWithExactFractionsAtAnyTickRate(
            @ForAll @IntRange(min = 1, max = 1000) int rate,
            @ForAll @IntRange(min = 1, max = 50) int numerator,
            @ForAll @IntRange(min = 1, max = 50) int denominator) {
        Metronome metronome = new Metronome((double) numerator / denominator);
        long beats = 0;
        for (long update = 1; update <= 20_000; update++) {
            beats += metronome.update(1.0 / rate);
            assertEquals(update * denominator / ((long) rate * numerator), beats);
        }
    }

    @Test
    void aLongStepGivesEveryBeatAndKeepsTheRemainder() {
        Metronome metronome = new Metronome(1.5);
        assertEquals(6, metronome.update(10));
        assertEquals(0, metronome.update(0));
        assertEquals(1, metronome.update(0.5));
        assertEquals(Integer.MAX_VALUE, metronome.update(Double.MAX_VALUE));
        assertEquals(1, metronome.update(1.5));
    }

    @Test
    void aNewTempoKeepsTheProgressAndARestartLosesIt() {
        Metronome metronome = new Metronome(2);
        metronome.update(1);
        metronome.setPeriod(1);
        assertEquals(1, metronome.update(0.75));
        metronome.restart();
        assertEquals(0, metronome.update(0.75));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 15, 80, 90, 216_000})
    void aCountdownRunsOutOnceOnExactlyTheRightUpdate(int updates) {
        Countdown fuse = new Countdown().start(updates / 60.0);
        for (int update = 1; update <= updates + 5; update++) {
            assertEquals(update == updates, fuse.update(STEP));
            assertEquals(update < updates, fuse.isRunning());
        }
    }

    @Test
    void aCountdownShowsItsProgressAndCanBeStopped() {
        Countdown fuse = new Countdown();
        assertFalse(fuse.update(1));
        fuse.start(4).update(1);
        assertEquals(List.of(3.0, 0.25), List.of(fuse.remaining(), fuse.progress()));
        fuse.stop();
        assertFalse(fuse.update(10));
        assertEquals(List.of(0.0, 1.0), List.of(fuse.remaining(), fuse.progress()));
        assertTrue(fuse.start(0).update(0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void impossibleTimesAreRefused(double seconds) {
        List<Runnable> mistakes = List.of(
                () -> new Metronome(seconds),
                () -> new Metronome(1).update(seconds),
                () -> new Countdown().start(seconds),
                () -> new Countdown().update(seconds));
        for (Runnable mistake : mistakes)
            Stubs.assertRefused(IllegalArgumentException.class, "not " + seconds, mistake);
    }

    @Test
    void aPeriodOfZeroPointsAtIntegerDivision() {
        Stubs.assertRefused(IllegalArgumentException.class, "write 1.0 / 4", () -> new Metronome(0));
    }
}
