package vblank.api;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Music in up to {@value #MAX_VOICES} voices, written as text, or a recording from {@link Assets#music}. It never
 * changes.
 *
 * <pre>{@code
 * static final Tune THEME = Tune.loop("""
 *         tempo 132
 *         pulse duty=0.25: C5 E5 G5 - | A5 . G5 - | F5 E5 D5 G4 | C5 - - .
 *         triangle:        C3 - G3 -  | F3 - C3 - | [G2 G3]*2   | C3 - - .
 *         drums:           K  H  S  H
 *         """);
 *
 * console.audio().music(THEME);
 * }</pre>
 *
 * <ul>
 *   <li>{@code tempo 132} sets the beats a minute (120 if unsaid), and {@code steps 4} the steps in a beat (2 if
 *       unsaid).
 *   <li>{@code pulse:}, {@code triangle:}, {@code saw:}, {@code noise:} or {@code drums:} starts a voice, which may run
 *       on over the lines below. Before the colon go any of {@code volume=}, {@code duty=}, {@code attack=},
 *       {@code decay=}, {@code sustain=} and {@code release=}.
 *   <li>Each note takes one step. {@code -} holds it for another, and {@code .} is a step of silence. Drums are
 *       {@code K} (kick), {@code S} (snare) and {@code H} (hi-hat).
 *   <li>{@code C4>G4} slides, {@code C4~} has vibrato, and {@code C4@5} has a volume from 0 to 9. The name of a wave
 *       among the notes changes the wave from there on.
 *   <li>{@code *3} plays the step or the {@code [group]} before it three times. A voice shorter than the longest
 *       repeats in a loop, and falls silent in a tune played once.
 *   <li>{@code |} is only for the eye, and {@code #} at the start of a word begins a comment.
 * </ul>
 *
 * <p>A mistake throws {@link IllegalArgumentException} with its line and column. Reading the text takes time, so keep a
 * tune in a field.
 */
public final class Tune {
    /** The most voices in a tune. */
    public static final int MAX_VOICES = 6;

    /** The most steps in a voice, repeats included. */
    public static final int MAX_STEPS = 4096;

    /**
     * One note of a voice.
     *
     * @param start the seconds from the start of the tune
     * @param sound what is heard, with the note's pitch and length
     */
    public record Note(double start, Sound sound) {}

    /** Recorded music. Only the console makes ones that it can play. */
    public interface Recording {
        /** The seconds that it lasts. */
        double length();
    }

    private final @Nullable Recording recording;
    private final List<List<Note>> voices;
    private final double length;
    private final boolean loops;
    private final int hash;

    Tune(List<List<Note>> voices, double length, boolean loops) {
        this(null, voices, length, loops);
    }

    private Tune(@Nullable Recording recording, List<List<Note>> voices, double length, boolean loops) {
        this.recording = recording;
        this.voices = List.copyOf(voices);
        this.length = length;
        this.loops = loops;
        int sum = Double.hashCode(length) + Boolean.hashCode(loops);
        for (List<Note> voice : voices) {
            for (Note note : voice) {
                sum = 31 * sum + Double.hashCode(note.start()) + note.sound().hashCode();
            }
        }
        this.hash = sum;
    }

    /** A tune that starts again whenever it ends. */
    public static Tune loop(String notation) {
        return new TuneParser(notation).parse(true);
    }

    /** A tune that plays once, such as a fanfare. */
    public static Tune once(String notation) {
        return new TuneParser(notation).parse(false);
    }

    /** A recording that starts again whenever it ends. */
    public static Tune of(Recording recording) {
        return new Tune(recording, List.of(), recording.length(), true);
    }

    /** This tune, played once: {@code assets.music("fanfare").once()}. */
    public Tune once() {
        return new Tune(recording, voices, length, false);
    }

    /** The recording that it plays, if it is not written in notes. */
    public Optional<Recording> recording() {
        return Optional.ofNullable(recording);
    }

    /** The notes of each voice, in the order they play. */
    public List<List<Note>> voices() {
        return voices;
    }

    /** The seconds that it takes to play through once. */
    public double length() {
        return length;
    }

    /** Whether it starts again when it ends. */
    public boolean loops() {
        return loops;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tune that
                && hash == that.hash
                && loops == that.loops
                && length == that.length
                && Objects.equals(recording, that.recording)
                && voices.equals(that.voices);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        if (recording != null) return loops ? "looping recording" : "recording";
        return (loops ? "looping tune in " : "tune in ") + voices.size() + (voices.size() == 1 ? " voice" : " voices");
    }
}
