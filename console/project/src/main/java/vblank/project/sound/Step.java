package vblank.project.sound;

import java.util.List;
import vblank.api.Sound;
import vblank.api.Wave;

/**
 * One step of a voice.
 *
 * @param pitch in semitones above C0; for a drum, its place in {@link #DRUMS}
 * @param endPitch where a slide ends; with none, the pitch again
 * @param volume from 0 to {@value #LOUDEST}
 */
public record Step(Kind kind, int pitch, int endPitch, boolean vibrato, int volume, Wave wave) {
    public enum Kind {
        REST,
        HOLD,
        NOTE,
        DRUM
    }

    public static final int LOUDEST = 9;
    public static final int HIGHEST = 119;
    public static final String DRUMS = "KSH";
    public static final Step REST = new Step(Kind.REST, 0, 0, false, 0, Wave.NOISE);
    public static final Step HOLD = new Step(Kind.HOLD, 0, 0, false, 0, Wave.NOISE);

    private static final List<String> NAMES = List.of("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B");

    public Step {
        pitch = Math.max(0, Math.min(HIGHEST, pitch));
        endPitch = Math.max(0, Math.min(HIGHEST, endPitch));
    }

    public static Step note(int pitch, Wave wave) {
        return new Step(Kind.NOTE, pitch, pitch, false, LOUDEST, wave);
    }

    public static Step drum(int drum) {
        return new Step(Kind.DRUM, drum, drum, false, LOUDEST, Wave.NOISE);
    }

    public static String name(int pitch) {
        return NAMES.get(pitch % 12) + pitch / 12;
    }

    static int pitchOf(String name) {
        return (int) Math.round(12 * Math.log(Sound.hertz(name) / Sound.hertz("C0")) / Math.log(2));
    }

    public boolean sounds() {
        return kind == Kind.NOTE || kind == Kind.DRUM;
    }

    /** At another pitch. A slide keeps its interval. */
    public Step at(int next) {
        return new Step(kind, next, next + endPitch - pitch, vibrato, volume, wave);
    }

    public Step slidingTo(int end) {
        return new Step(kind, pitch, end, vibrato, volume, wave);
    }

    public Step wavering(boolean wavers) {
        return new Step(kind, pitch, endPitch, wavers, volume, wave);
    }

    public Step loud(int level) {
        return new Step(kind, pitch, endPitch, vibrato, level, wave);
    }

    public Step on(Wave next) {
        return new Step(kind, pitch, endPitch, vibrato, volume, next);
    }

    /** As the notation has it, but for the wave. */
    public String text() {
        String loudness = volume == LOUDEST ? "" : "@" + volume;
        return switch (kind) {
            case REST -> ".";
            case HOLD -> "-";
            case DRUM -> DRUMS.charAt(pitch) + loudness;
            case NOTE ->
                name(pitch) + (endPitch == pitch ? "" : ">" + name(endPitch)) + (vibrato ? "~" : "") + loudness;
        };
    }
}
