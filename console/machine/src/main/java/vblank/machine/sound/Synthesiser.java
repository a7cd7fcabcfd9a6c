package vblank.machine.sound;

import static vblank.machine.sound.AudioSink.SAMPLE_RATE;

import vblank.api.Sound;
import vblank.api.Wave;

/** One sound as it plays, and then the next, so that a note allocates nothing. Times are in samples since power-on. */
final class Synthesiser {
    // A wave that starts or stops in mid-swing clicks, so every sound has a short ramp at each end.
    private static final double RISE = 0.001 * SAMPLE_RATE;
    private static final int FALL = 3 * SAMPLE_RATE / 1000;

    /** The share of the way to its wanted volume and pitch that a held voice goes in a sample: about 5 ms in all. */
    private static final double FOLLOWING = 1 / (0.005 * SAMPLE_RATE);

    private static final long NEVER = Long.MAX_VALUE / 2;

    /** Noise takes a new level this many times in a cycle of its pitch. */
    private static final int NOISE_LEVELS = 8;

    private static final double VIBRATO_TURN = 2 * Math.PI * 6 / SAMPLE_RATE;

    private Sound sound = Sound.pulse(440); // Never heard: a new voice has ended already.
    private double gain;
    private double seconds;
    private long start;
    private long end;

    // A slide runs over one note, and the envelope over all the notes that are joined.
    private long noteStart;
    private double noteSeconds;

    /** The share by which vibrato moves the pitch. */
    private double waver;

    /** How far the wave has got: in cycles from 0 to 1, or in the samples of a recording. */
    private double phase;

    private long mixedTo;
    private int noise;

    // Of a held voice. Its volume and bend follow the wanted ones smoothly, so that a change does not click.
    private boolean held;
    private double volume;
    private double wantedVolume;
    private double bend;
    private double wantedBend;
    private double release;

    void play(Sound sound, double volume, long start) {
        join(sound, volume, start);
        this.seconds = sound.length();
        this.start = start;
        this.end = start + Math.round(seconds * SAMPLE_RATE);
        this.mixedTo = start;
        this.phase = 0;
        this.noise = 0x2545F491;
        this.held = false;
    }

    /** Changes the wave, pitch and volume of what is playing, with no break. */
    void join(Sound note, double volume, long now) {
        sound = note;
        gain = volume * note.volume() * loudness(note.wave());
        noteStart = now;
        noteSeconds = note.length();
        waver = StrictMath.pow(2, note.vibrato() / 12) - 1;
    }

    /** Makes the sound that has just started go on until it is released. */
    void hold(double firstVolume, double firstBend) {
        held = true;
        end = NEVER;
        volume = firstVolume;
        bend = firstBend;
        release = FALL;
    }

    void steer(double nextVolume, double nextBend) {
        wantedVolume = nextVolume;
        wantedBend = nextBend;
    }

    void release(long now) {
        if (end == NEVER) {
            release = Math.max(FALL, Math.min(sound.envelope().release(), seconds) * SAMPLE_RATE);
            end = now + (long) release;
        }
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
        if (held) {
            mixHeld(block, origin, from, last);
            return;
        }
        double glide = StrictMath.pow(sound.endPitch() / sound.pitch(), 1 / (noteSeconds * SAMPLE_RATE));
        double step = sound.pitch() * StrictMath.pow(glide, (double) (from - noteStart)) / SAMPLE_RATE;
        if (sound.wave() == Wave.SAMPLE) {
            step *= sound.sampleRate() / Sound.RECORDED_PITCH;
            phase += step * (from - mixedTo); // Fast forward skips refreshes.
        }
        for (long now = from; now < last; now++) {
            double age = (double) (now - start);
            double ramp = Math.min(1, Math.min(age / RISE, (double) (end - now) / FALL));
            double level = sound.envelope().level(age / SAMPLE_RATE, seconds);
            block[(int) (now - origin)] += gain * ramp * level * next(step * vibrato(age));
            step *= glide;
        }
        mixedTo = last;
    }

    private void mixHeld(double[] block, long origin, long from, long last) {
        double slide = Math.max(1, seconds * SAMPLE_RATE);
        double glide = StrictMath.pow(sound.endPitch() / sound.pitch(), 1 / slide);
        double hertz = sound.pitch() * StrictMath.pow(glide, Math.min((double) (from - start), slide));
        double speed = sound.wave() == Wave.SAMPLE ? sound.sampleRate() / Sound.RECORDED_PITCH : 1;
        for (long now = from; now < last; now++) {
            double age = (double) (now - start);
            volume += (wantedVolume - volume) * FOLLOWING;
            bend += (wantedBend - bend) * FOLLOWING;
            double ramp = Math.min(1, Math.min(age / RISE, (double) (end - now) / release));
            double level = sound.envelope().level(age / SAMPLE_RATE, Double.MAX_VALUE);
            double step = Math.max(8, Math.min(hertz * bend, 16_000)) * speed / SAMPLE_RATE;
            block[(int) (now - origin)] += gain * volume * ramp * level * next(step * vibrato(age));
            hertz *= age < slide ? glide : 1;
        }
        if (Math.abs(wantedVolume - volume) < 1e-9)
            volume = wantedVolume; // Left to dwindle it turns subnormal, and slow.
    }

    private double vibrato(double age) {
        return waver == 0 ? 1 : 1 + waver * StrictMath.sin(age * VIBRATO_TURN);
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
            sum += Waveforms.between(sample(i - 1), sample(i), sample(i + 1), sample(i + 2), position - i);
        }
        phase += step;
        if (held && sound.sampleCount() > 0 && phase >= sound.sampleCount())
            phase -= Math.floor(phase / sound.sampleCount()) * sound.sampleCount();
        return sum / taps / 32_768;
    }

    /** A held recording loops. */
    private int sample(int index) {
        return sound.sample(held && sound.sampleCount() > 0 ? Math.floorMod(index, sound.sampleCount()) : index);
    }

    /** Evens out how loud the waves seem, and leaves room for a tune and several effects together. */
    static double loudness(Wave wave) {
        return switch (wave) {
            case PULSE -> 0.11;
            case SAW -> 0.15;
            case TRIANGLE, NOISE -> 0.22;
            case SAMPLE -> 0.5;
        };
    }
}
