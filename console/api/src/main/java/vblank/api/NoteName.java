package vblank.api;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scientific pitch notation, in equal temperament. */
final class NoteName {
    private static final Pattern NAME = Pattern.compile("([a-g])([#♯]|[b♭])?([0-9])");
    private static final String SCALE = "c d ef g a b";
    private static final int A4 = 4 * 12 + 9;

    private NoteName() {}

    static double hertz(String note) {
        Matcher name = NAME.matcher(note.strip().toLowerCase(Locale.ROOT));
        if (!name.matches()) {
            throw new IllegalArgumentException("\"" + note + "\" is not a note. Write a letter from A to G,"
                    + " then # or b if needed, then an octave from 0 to 9: C4, F#3, Bb5");
        }
        int semitone = 12 * Integer.parseInt(name.group(3)) + SCALE.indexOf(name.group(1));
        if (name.group(2) != null) semitone += "#♯".contains(name.group(2)) ? 1 : -1;
        // The one name above the range, B#9, is held to it.
        return Math.min(16_000, 440 * StrictMath.pow(2, (semitone - A4) / 12.0));
    }
}
