package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.machine.model.Beam;

class PacerTest {
    private static final long SECOND = 1_000_000_000;

    private final Pacer pacer = new Pacer(0);
    private long dot;

    /** Wakes at a time, and takes every tick that is due. */
    private void wake(long now, double speed) {
        while (pacer.untilTick(now) <= 0) {
            dot = pacer.tick(now, dot, speed);
        }
    }

    @ParameterizedTest
    @CsvSource({"144, 1, 108000000", "50, 1, 108000000", "60, 8, 864000000", "60, 0.0001, 10800", "60, 0.25, 27000000"})
    void aMinuteIsTheSameVirtualTimeHoweverOftenTheHostWakes(int wakesASecond, double speed, long dots) {
        for (long wake = 0; wake < 60L * wakesASecond; wake++) {
            wake(wake * SECOND / wakesASecond, speed);
        }
        wake(60 * SECOND - 1, speed);
        assertEquals(dots, dot);
    }

    @Test
    void afterTenSecondsOfSleepThereIsNoBurstOfCatchingUp() {
        wake(0, 1);
        wake(10 * SECOND, 1);
        assertEquals(2, Beam.refresh(dot));
        assertEquals(SECOND / 60, pacer.untilTick(10 * SECOND));
    }

    @Test
    void fullSpeedAfterAStepEndsOnARefresh() {
        assertEquals(Beam.DOTS_PER_REFRESH, pacer.tick(0, 1234, 1));
    }
}
