package vblank.api;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/**
 * A sound effect that never changes. Start from a wave and a pitch; each further call gives a new sound.
 *
 * <pre>{@code
 * static final Sound BEEP = Sound.pulse(440);
 * static final Sound JUMP = Sound.pulse("C4").duty(0.25).slideTo("C6").length(0.15).fadeOut();
 * static final Sound BOOM = Sound.noise(400).slideTo(40).length(0.6).fadeOut();
 *
 * console.audio().play(JUMP);
 * }</pre>
 *
 * <p>A new sound lasts 0.2 seconds at full volume. A pitch is 8 to 16,000 Hz, or a note from {@code "C0"} to
 * {@code "B9"} such as {@code "F#3"} or {@code "Bb5"}; {@code "A4"} is 440 Hz. A value out of range throws
 * {@link IllegalArgumentException}. Sounds made the same way are equal.
 */
public final class Sound {
    /** The longest that a sound can last, in seconds. */
    public static final int MAX_LENGTH = 60;

    /** The most samples in a recording: a minute at 48 kHz. */
    public static final int MAX_SAMPLES = MAX_LENGTH * 48_000;

    /** The pitch at which a recording plays as it was recorded: C4. */
    public static final double RECORDED_PITCH = hertz("C4");

    private static final double MIN_PITCH = 8;
    private static final double MAX_PITCH = 16_000;

    private final Source source;
    private final double pitch;
    private final double endPitch;
    private final double length;
    private final Envelope envelope;
    private final double volume;

    private Sound(Source source, double pitch, double endPitch, double length, Envelope envelope, double volume) {
        this.source = source;
        this.pitch = within("A pitch in Hz", pitch, MIN_PITCH, MAX_PITCH);
        this.endPitch = within("A pitch in Hz", endPitch, MIN_PITCH, MAX_PITCH);
        this.length = within("A length in seconds", length, 0, MAX_LENGTH);
        this.envelope = Objects.requireNonNull(envelope, "The envelope is null");
        this.volume = within("A volume", volume, 0, 1);
    }

    /** A sound of any wave but {@link Wave#SAMPLE}. */
    public static Sound of(Wave wave, double hertz) {
        if (Objects.requireNonNull(wave, "The wave is null") == Wave.SAMPLE) {
            throw new IllegalArgumentException("A recording needs samples: use Sound.samples, or assets().sound");
        }
        return new Sound(new Source(wave, 0.5, 0, new short[0], 0, 0), hertz, hertz, 0.2, Envelope.FLAT, 1);
    }

    /** A {@link Wave#PULSE} at a pitch in Hz. */
    public static Sound pulse(double hertz) {
        return of(Wave.PULSE, hertz);
    }

    /** A {@link Wave#PULSE} at a note. */
    public static Sound pulse(String note) {
        return pulse(hertz(note));
    }

    /** A {@link Wave#TRIANGLE} at a pitch in Hz. */
    public static Sound triangle(double hertz) {
        return of(Wave.TRIANGLE, hertz);
    }

    /** A {@link Wave#TRIANGLE} at a note. */
    public static Sound triangle(String note) {
        return triangle(hertz(note));
    }

    /** A {@link Wave#SAW} at a pitch in Hz. */
    public static Sound saw(double hertz) {
        return of(Wave.SAW, hertz);
    }

    /** A {@link Wave#SAW} at a note. */
    public static Sound saw(String note) {
        return saw(hertz(note));
    }

    /** {@link Wave#NOISE} at a pitch in Hz: 50 rumbles, 500 crunches and 5,000 hisses. */
    public static Sound noise(double hertz) {
        return of(Wave.NOISE, hertz);
    }

    /** {@link Wave#NOISE} at a note. */
    public static Sound noise(String note) {
        return noise(hertz(note));
    }

    /** A recording, from one channel of 16-bit samples taken {@code rate} times a second. It plays to its end. */
    public static Sound samples(short[] samples, int rate) {
        within("A sample rate", rate, 1, 192_000);
        within("The number of samples", samples.length, 0, Math.min(MAX_SAMPLES, MAX_LENGTH * rate));
        short[] copy = samples.clone();
        var source = new Source(Wave.SAMPLE, 0.5, 0, copy, rate, Arrays.hashCode(copy));
        return new Sound(source, RECORDED_PITCH, RECORDED_PITCH, MAX_LENGTH, Envelope.FLAT, 1);
    }

    /** The pitch of a note in Hz: {@code hertz("A4")} is 440. */
    public static double hertz(String note) {
        return NoteName.hertz(note);
    }

    /** This sound at another pitch. A slide keeps its interval; a recording plays faster or slower. */
    public Sound pitch(double hertz) {
        return new Sound(source, hertz, audible(hertz * (endPitch / pitch)), length, envelope, volume);
    }

    /** This sound at another note. */
    public Sound pitch(String note) {
        return pitch(hertz(note));
    }

    /** The pitch that it starts at, in Hz. */
    public double pitch() {
        return pitch;
    }

    /** This sound moved up by semitones, or down if negative, as far as the range of pitches allows. */
    public Sound transpose(double semitones) {
        return pitch(audible(pitch * StrictMath.pow(2, semitones / 12)));
    }

    /** This sound, gliding over its whole length to a pitch in Hz. */
    public Sound slideTo(double hertz) {
        return new Sound(source, pitch, hertz, length, envelope, volume);
    }

    /** This sound, gliding over its whole length to a note. */
    public Sound slideTo(String note) {
        return slideTo(hertz(note));
    }

    /** The pitch that it ends at, in Hz. */
    public double endPitch() {
        return endPitch;
    }

    /** This sound, lasting so many seconds. A recording can only be cut short. */
    public Sound length(double seconds) {
        return new Sound(source, pitch, endPitch, seconds, envelope, volume);
    }

    /** How long it lasts, in seconds. */
    public double length() {
        if (source.wave != Wave.SAMPLE) return length;
        double interval = StrictMath.log(endPitch / pitch);
        double meanPitch = Math.abs(interval) < 1e-6 ? pitch : (endPitch - pitch) / interval;
        return Math.min(length, (double) sampleCount() / source.rate * (RECORDED_PITCH / meanPitch));
    }

    /** This sound with another {@link Envelope}: three times in seconds, and a sustain level from 0 to 1. */
    public Sound envelope(double attack, double decay, double sustain, double release) {
        return envelope(new Envelope(attack, decay, sustain, release));
    }

    /** This sound with another envelope. */
    public Sound envelope(Envelope envelope) {
        return new Sound(source, pitch, endPitch, length, envelope, volume);
    }

    /** How its loudness changes. */
    public Envelope envelope() {
        return envelope;
    }

    /** This sound, dying away over its whole length. */
    public Sound fadeOut() {
        return envelope(envelope.attack(), envelope.decay(), envelope.sustain(), MAX_LENGTH);
    }

    /** This sound at a volume from 0 to 1. */
    public Sound volume(double volume) {
        return new Sound(source, pitch, endPitch, length, envelope, volume);
    }

    /** Its volume, from 0 to 1. */
    public double volume() {
        return volume;
    }

    /** This pulse, high for a share of each cycle from 0.01 to 0.99: 0.5 is a square wave and 0.125 is reedy. */
    public Sound duty(double share) {
        if (source.wave != Wave.PULSE) throw new IllegalArgumentException("Only a pulse has a duty");
        var shaped = new Source(Wave.PULSE, within("A duty", share, 0.01, 0.99), source.vibrato, source.samples, 0, 0);
        return new Sound(shaped, pitch, endPitch, length, envelope, volume);
    }

    /** The share of each cycle for which a pulse is high. */
    public double duty() {
        return source.duty;
    }

    /** This sound, with its pitch wavering up and down by as many as 12 semitones, six times a second. */
    public Sound vibrato(double semitones) {
        double depth = within("A vibrato in semitones", semitones, 0, 12);
        var wavering = new Source(source.wave, source.duty, depth, source.samples, source.rate, source.digest);
        return new Sound(wavering, pitch, endPitch, length, envelope, volume);
    }

    /** The semitones by which its pitch wavers. */
    public double vibrato() {
        return source.vibrato;
    }

    /** What it is made of. */
    public Wave wave() {
        return source.wave;
    }

    /** The samples a second of a recording, or 0 for any other wave. */
    public int sampleRate() {
        return source.rate;
    }

    /** The number of samples in a recording, or 0 for any other wave. */
    public int sampleCount() {
        return source.samples.length;
    }

    /** One sample of a recording, from -32,768 to 32,767. Before its start and after its end there is silence. */
    public int sample(int index) {
        return index >= 0 && index < source.samples.length ? source.samples[index] : 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Sound that
                && pitch == that.pitch
                && endPitch == that.endPitch
                && length == that.length
                && volume == that.volume
                && envelope.equals(that.envelope)
                && source.sameAs(that.source);
    }

    /** The same on every run, which an enum's own hash is not. */
    @Override
    public int hashCode() {
        return Objects.hash(source.wave.name(), source.duty, source.digest, pitch, endPitch, length, volume);
    }

    @Override
    public String toString() {
        String name = source.wave.name().toLowerCase(Locale.ROOT);
        return String.format(Locale.ROOT, "%s %.0f Hz, %.2f s", name, pitch, length());
    }

    /** The value, if it is in range. Minus zero comes back as zero, so that equal values have equal hashes. */
    static double within(String what, double value, double least, double most) {
        if (value >= least && value <= most) return value + 0.0;
        throw new IllegalArgumentException(
                what + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
    }

    private static String plain(double value) {
        if (!(Math.abs(value) < 1e15)) return Double.toString(value);
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static double audible(double hertz) {
        return Math.max(MIN_PITCH, Math.min(MAX_PITCH, hertz));
    }

    @SuppressWarnings("ArrayRecordComponent") // The array never escapes, and sameAs compares its contents.
    private record Source(Wave wave, double duty, double vibrato, short[] samples, int rate, int digest) {
        boolean sameAs(Source that) {
            return wave == that.wave
                    && duty == that.duty
                    && vibrato == that.vibrato
                    && rate == that.rate
                    && digest == that.digest
                    && Arrays.equals(samples, that.samples);
        }
    }
}
