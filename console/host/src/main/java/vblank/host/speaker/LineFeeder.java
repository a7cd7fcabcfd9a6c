package vblank.host.speaker;

import static vblank.machine.sound.AudioSink.BLOCK;
import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import javax.sound.sampled.SourceDataLine;
import vblank.machine.sound.Waveforms;

/**
 * Keeps a sound card's queue short but never empty. It steers by how full the queue is, and reads no clock.
 *
 * <ul>
 *   <li>The card's clock and the machine's drift apart, so the mix is stretched or squeezed by up to 0.5%.
 *   <li>If the machine falls behind (pause, slow motion), the wave glides to zero before the queue runs out.
 *   <li>If it runs ahead (fast forward), refreshes that do not fit are left out.
 *   <li>Wherever one refresh does not follow on from the last, the join is blended.
 * </ul>
 */
final class LineFeeder {
    /** The most samples ever queued: 58 ms. */
    static final int MAX_QUEUED = 58 * SAMPLE_RATE / 1000;

    /** What should be left in the queue when the next refresh arrives. */
    private static final int CUSHION = 26 * SAMPLE_RATE / 1000;

    /** With less than this left, the next refresh is given up for late. */
    private static final int NEARLY_EMPTY = 7 * SAMPLE_RATE / 1000;

    private static final int BLEND = 5 * SAMPLE_RATE / 1000;
    private static final int MAX_STRETCHED = BLOCK + 5;
    private static final double MAX_DRIFT = 0.005;
    private static final double DRIFT_PER_SAMPLE_OF_ERROR = 1e-5;
    private static final double GAIN_STEP = 1 / (0.015 * SAMPLE_RATE);
    private static final long RESTING = -1;

    private final SourceDataLine line;
    private final byte[] bytes = new byte[2 * MAX_QUEUED];
    private int filled;
    private long written;
    private boolean refused;

    /** The last three samples of the refresh before, then this one: interpolation needs neighbours. */
    private final double[] window = new double[3 + BLOCK];

    private double position;
    private double meanQueued = CUSHION;
    private long expected = RESTING;
    private double gain;
    private double last;
    private double blendFrom;
    private int blendLeft;

    LineFeeder(SourceDataLine line) {
        this.line = line;
    }

    /** Queues one refresh, if there is room, at a gain from 0 to 1. */
    void play(long refresh, short[] samples, double wantedGain) {
        int queued = queued();
        if (queued + MAX_STRETCHED > MAX_QUEUED) return;
        System.arraycopy(window, BLOCK, window, 0, 3);
        for (int i = 0; i < BLOCK; i++) window[3 + i] = samples[i];
        if (refresh != expected) startBlend();
        expected = refresh + 1;

        meanQueued += (queued - meanQueued) / 32;
        double step = 1 + clamp((meanQueued - CUSHION) * DRIFT_PER_SAMPLE_OF_ERROR, MAX_DRIFT);
        for (; position < BLOCK; position += step) {
            int i = (int) position;
            gain += clamp(wantedGain - gain, GAIN_STEP);
            put(gain * Waveforms.between(window[i], window[i + 1], window[i + 2], window[i + 3], position - i));
        }
        position -= BLOCK;
        flush();
    }

    /** Call every few milliseconds while no refresh comes. Some cards repeat old sound if their queue runs dry. */
    void idle() {
        int queued = queued();
        if (expected != RESTING && queued < NEARLY_EMPTY) fadeOut();
        if (expected != RESTING) return;
        for (int i = queued(); i < CUSHION; i++) put(0);
        flush();
    }

    void fadeOut() {
        if (expected == RESTING) return;
        expected = RESTING;
        startBlend();
        while (blendLeft > 0) put(0);
        flush();
    }

    /** How many samples the card has taken from its queue. */
    long played() {
        return written - queued();
    }

    /** Whether the card has stopped taking sound. */
    boolean refused() {
        return refused;
    }

    private int queued() {
        return Math.max(0, line.getBufferSize() - line.available()) / 2;
    }

    private void startBlend() {
        blendFrom = last;
        blendLeft = BLEND;
    }

    private void put(double sample) {
        if (blendLeft > 0) {
            double share = (double) --blendLeft / BLEND;
            sample += (blendFrom - sample) * share * share * (3 - 2 * share);
        }
        last = sample;
        int value = (int) Math.round(clamp(sample, Short.MAX_VALUE));
        bytes[filled++] = (byte) value;
        bytes[filled++] = (byte) (value >> 8);
    }

    private void flush() {
        int length = filled;
        filled = 0;
        written += length / 2;
        refused |= length > 0 && line.write(bytes, 0, length) < length;
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
