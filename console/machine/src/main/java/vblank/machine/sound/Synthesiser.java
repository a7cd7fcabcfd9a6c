package vblank.machine.sound;

import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import vblank.api.Sound;
import vblank.api.Wave;

/** One sound as it plays, and then the next, so that a note allocates nothing. Times are in samples since power-on. */
final class Synthesiser {
    // A wave that starts or stops in mid-swing clicks, so every sound has a short ramp at each end.
    private static final double RISE = 0.001 * SAMPLE_RATE;
    private static final int FALL = 3 * SAMPLE_RATE / 1000;

    /** Noise takes a new level this many times in a cycle of its pitch. */
    private static final int NOISE_LEVELS = 8;

    private Sound sound = Sound.pulse(440); // Never heard: a new voice has ended already.
    private double gain;
    private double seconds;
    private long start;
    private long end;

    /** How far the wave has got: in cycles from 0 to 1, or in the samples of a recording. */
    private double phase;

    private long mixedTo;
    private int noise;

    void play(Sound sound, double volume, long start) {
        this.sound = sound;
        this.gain = volume * sound.volume() * loudness(sound.wave());
        this.seconds = sound.length();
        this.start = start;
        this.end = start + Math.round(seconds * SAMPLE_RATE);
        this.mixedTo = start;
        this.phase = 0;
        this.noise = 0x2545F491;
    }

    void silence() {
        end = 0;
    }

    long end() {
        return end;
    }

    /** Fades out as fast as it can without a click. A voice that has not been heard yet never will be. */
    void stop(long now) {
        end = Math.min(end, now <= start ? now : now + FALL);
    }

    /** Adds the samples from {@code from} up to {@code to} to a block whose first sample is at {@code origin}. */
    void mix(double[] block, long origin, long from, long to) {
        long last = Math.min(to, end);
        if (from >= last) return;
        double glide = StrictMath.pow(sound.endPitch() / sound.pitch(), 1 / (seconds * SAMPLE_RATE));
        double step = sound.pitch() * StrictMath.pow(glide, (double) (from - start)) / SAMPLE_RATE;
        if (sound.wave() == Wave.SAMPLE) {
            step *= sound.sampleRate() / Sound.RECORDED_PITCH;
            phase += step * (from - mixedTo); // Fast forward skips refreshes.
        }
        for (long now = from; now < last; now++) {
            double age = (double) (now - start);
            double ramp = Math.min(1, Math.min(age / RISE, (double) (end - now) / FALL));
            double level = sound.envelope().level(age / SAMPLE_RATE, seconds);
            block[(int) (now - origin)] += gain * ramp * level * next(step);
            step *= glide;
        }
        mixedTo = last;
    }

    private double next(double step) {
        return switch (sound.wave()) {
            case PULSE -> Waveforms.pulse(turn(step), step, sound.duty());
            case TRIANGLE -> Waveforms.triangle(turn(step), step);
            case SAW -> Waveforms.saw(turn(step), step);
            case NOISE -> noise(step);
            case SAMPLE -> recording(step);
        };
    }

    private double turn(double step) {
        double before = phase;
        phase += step;
        if (phase >= 1) phase -= 1;
        return before;
    }

    private double noise(double step) {
        double before = turn(Math.min(1, step * NOISE_LEVELS));
        if (phase <= before + 1e-9) {
            noise ^= noise << 13;
            noise ^= noise >>> 17;
            noise ^= noise << 5;
        }
        return noise / 0x1p31;
    }

    /** When a step passes over several samples they are averaged, which dulls what would fold back. */
    private double recording(double step) {
        int taps = Math.max(1, Math.min(8, (int) (step + 0.75)));
        double sum = 0;
        for (int tap = 0; tap < taps; tap++) {
            double position = phase + step * tap / taps;
            int i = (int) position;
            sum += Waveforms.between(
                    sound.sample(i - 1), sound.sample(i), sound.sample(i + 1), sound.sample(i + 2), position - i);
        }
        phase += step;
        return sum / taps / 32_768;
    }

    /** Evens out how loud the waves seem, and leaves room for a tune and several effects together. */
    private static double loudness(Wave wave) {
        return switch (wave) {
            case PULSE -> 0.11;
            case SAW -> 0.15;
            case TRIANGLE, NOISE -> 0.22;
            case SAMPLE -> 0.5;
        };
    }
}
