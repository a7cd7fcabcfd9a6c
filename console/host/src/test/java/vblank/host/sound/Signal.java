package vblank.host.sound;

import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import java.util.Arrays;

/** Measures a stretch of 16-bit sound. */
public final class Signal {
    private Signal() {}

    public static short[] part(short[] samples, double fromSecond, double toSecond) {
        return Arrays.copyOfRange(samples, (int) (fromSecond * SAMPLE_RATE), (int) (toSecond * SAMPLE_RATE));
    }

    /** The pitch in Hz, from the first and last rising zero crossings. */
    public static double pitch(short[] samples) {
        double first = 0;
        double last = 0;
        int crossings = 0;
        for (int i = 1; i < samples.length; i++) {
            if (samples[i - 1] >= 0 || samples[i] < 0) continue;
            last = i - (double) samples[i] / (samples[i] - samples[i - 1]);
            if (crossings++ == 0) first = last;
        }
        return (crossings - 1) * SAMPLE_RATE / (last - first);
    }

    /** The amplitude of one frequency, through a Hann window. */
    static double amplitude(short[] samples, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < samples.length; i++) {
            double windowed = samples[i] * (1 - Math.cos(2 * Math.PI * i / samples.length));
            real += windowed * Math.cos(2 * Math.PI * hertz * i / SAMPLE_RATE);
            imaginary += windowed * Math.sin(2 * Math.PI * hertz * i / SAMPLE_RATE);
        }
        return 2 * Math.hypot(real, imaginary) / samples.length;
    }

    public static int peak(short[] samples) {
        int peak = 0;
        for (short sample : samples) peak = Math.max(peak, Math.abs(sample));
        return peak;
    }

    static double mean(short[] samples) {
        double sum = 0;
        for (short sample : samples) sum += sample;
        return sum / samples.length;
    }

    /** The largest step between neighbours. In a smooth wave, a large one is a click. */
    public static int steepest(short[] samples) {
        int step = 0;
        for (int i = 1; i < samples.length; i++) step = Math.max(step, Math.abs(samples[i] - samples[i - 1]));
        return step;
    }
}
