package vblank.host.speaker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.machine.sound.AudioSink.BLOCK;
import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.host.sound.Signal;

/** The machine plays a loud, low sine, in which any click stands out. */
class LineFeederTest {
    private static final int LOUD = 20_000;
    private static final double HERTZ = 97;
    private static final int TICK = 147;

    private final FakeLine card = new FakeLine();
    private final LineFeeder feeder = new LineFeeder(card.line);
    private long refresh;
    private double gain = 1;

    @AfterEach
    void thereIsNeverAClickAnEmptyQueueOrSixtyMillisecondsOfDelay() {
        int ownSlope = (int) (LOUD * 2 * Math.PI * HERTZ / SAMPLE_RATE);
        assertTrue(Signal.steepest(card.written()) < 2 * ownSlope, "step " + Signal.steepest(card.written()));
        assertEquals(0, card.starved);
        assertTrue(card.mostQueued < 0.060 * SAMPLE_RATE);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.997, 1, 1.003})
    void driftIsTakenUpWithoutAGap(double speed) {
        run(60, speed);
        short[] heard = card.written();
        // One refresh dropped or late would change the count of cycles, or leave a quiet stretch.
        assertEquals(HERTZ * speed, Signal.pitch(Signal.part(heard, 20, 59)), 0.003);
        for (double second = 0.1; second < 59; second += 0.006) {
            assertTrue(Signal.peak(Signal.part(heard, second, second + 0.006)) > 0.99 * LOUD);
        }
    }

    @Test
    void aPauseFallsSilentAndResumingBringsTheSoundBack() {
        for (int i = 0; i < 10; i++) {
            run(0.2 + i / 60.0, 1);
            assertTrue(latestPeak() > 0.99 * LOUD);
            run(0.2, 0);
            assertEquals(0, latestPeak());
        }
    }

    @Test
    void muteAndVolumeGlide() {
        run(0.21, 1);
        gain = 0;
        run(0.2, 1);
        assertEquals(0, latestPeak());
        gain = 0.5;
        run(0.2, 1);
        assertEquals(LOUD / 2.0, latestPeak(), 50);
    }

    @Test
    void aResetIsBlendedIn() {
        for (int i = 0; i < 10; i++) {
            run(0.2 + i / 60.0, 1);
            refresh = 0;
        }
        assertTrue(latestPeak() > 0.99 * LOUD);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.25, 0.5, 0.9, 2, 4, 50})
    void otherSpeedsAreHeardAndNormalSpeedRecovers(double speed) {
        run(2, speed);
        assertTrue(Signal.peak(card.written()) > 0.9 * LOUD);
        run(15, 1);
        assertEquals(HERTZ, Signal.pitch(Signal.part(card.written(), 14, 17)), 0.05);
    }

    private void run(double seconds, double speed) {
        feeder.idle();
        double due = 0;
        for (int tick = 0; tick < seconds * SAMPLE_RATE / TICK; tick++) {
            card.advance(TICK);
            due += TICK * speed;
            if (due < BLOCK) feeder.idle();
            for (; due >= BLOCK; due -= BLOCK) playNext();
        }
    }

    private void playNext() {
        short[] block = new short[BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            block[i] = (short) (LOUD * Math.cos(2 * Math.PI * HERTZ * (refresh * BLOCK + i) / SAMPLE_RATE));
        }
        feeder.play(refresh++, block, gain);
    }

    private int latestPeak() {
        short[] all = card.written();
        return Signal.peak(Arrays.copyOfRange(all, all.length - BLOCK, all.length));
    }
}
