package vblank.games.skeletonpatrol.listeners;

import vblank.api.Tune;

/** The tunes. */
public final class Music {
    /** A march for the title, in D minor. */
    public static final Tune TITLE = Tune.loop("""
            tempo 116
            pulse duty=0.25 volume=0.35 decay=0.15 sustain=0.5 release=0.05:
              D5 . D5 E5 F5 . D5 . | A5 - G#5 A5 F5 . D5 . | Bb4 . D5 F5 Bb5 - A5 G5 | A5 - E5 - C#5 . A4 .
              D5 . D5 E5 F5 . D5 . | A5 - G#5 A5 D6 . A5 . | Bb5 A5 G5 F5 E5 G5 F5 E5 | D5 - A4 - D5 . . .
            triangle volume=0.7 release=0.08:
              [D3 . A2 .]*4 [Bb2 . F2 .]*2 [A2 . E2 .]*2 [D3 . A2 .]*4 G2 . Bb2 . A2 . C#3 . D3 . A2 . D2 . . .
            drums volume=0.3: K . S H K H S .
            """);

    /** Tiptoe, for the first floor. */
    public static final Tune CELLARS = Tune.loop("""
            tempo 126
            pulse duty=0.125 volume=0.25 decay=0.12 sustain=0.3 release=0.05:
              A4 . C5 . E5 . D#5 E5 | . . C5 . A4 . . . | F4 . A4 . D5 . C#5 D5 | . . B4 . G#4 . E4 .
              A4 . C5 . E5 . A5 G5 | F5 . D5 . F5 - E5 D5 | C5 . A4 . B4 . G#4 . | A4 - - . . . . .
              E5 - - F5 E5 . C5 . | D5 - - E5 D5 . A4 . | B4 C5 D5 . F5 . E5 D5 | E5 - B4 - G#4 - . .
              E5 - - F5 E5 . A5 . | F5 - - G5 F5 . D5 . | E5 D5 C5 . B4 . E4 . | A4 - - . . . . .
            triangle volume=0.6 release=0.08:
              [A2 . E3 .]*4 [D3 . A2 .]*2 [E2 . B2 .]*2 [A2 . E3 .]*2 [D3 . A2 .]*2 A2 . E3 . E2 . B2 . A2 . E2 . A2 . . .
            drums volume=0.2: K . H . S . H H
            """);

    /** A slow waltz, for the second. */
    public static final Tune CISTERN = Tune.loop("""
            tempo 138
            pulse duty=0.5 volume=0.2 attack=0.02 decay=0.3 sustain=0.4 release=0.1:
              B4 - - - E5 F#5 | G5 - F#5 - E5 - | C5 - - - E5 G5 | F#5 - - - . . | A4 - - - C5 E5 | G5 - E5 - B4 -
              C5 - B4 - A#4 - | B4 - - - . . | B4 - - - E5 G5 | B5 - A5 - G5 - | A5 - - - E5 C5 | D#5 - - - F#5 -
              G5 - E5 - C5 - | A4 - C5 - F#5 - | E5 - - - D#5 - | E5 - - - . .
            triangle volume=0.6 release=0.08:
              [E2 . B2 . G3 .]*2 C3 . G3 . E3 . B2 . F#3 . D#3 . A2 . E3 . C3 . E2 . B2 . G3 . F#2 . C3 . E3 .
              B2 . F#3 . D#3 . [E2 . B2 . G3 .]*2 A2 . E3 . C3 . B2 . F#3 . D#3 . C3 . G3 . E3 . A2 . E3 . C3 .
              B2 . F#3 . B2 . E2 . B2 . E3 .
            drums volume=0.18: K . H . H .
            """);

    /** A xylophone of bones, for the third. */
    public static final Tune OSSUARY = Tune.loop("""
            tempo 150
            triangle volume=0.6 decay=0.12 sustain=0.1 release=0.03:
              G5 G5 Bb5 G5 D6 . C#6 D6 | Bb5 . G5 . D5 . . . | Eb5 Eb5 G5 Eb5 C6 . B5 C6 | A5 . F#5 . D5 . . .
              G5 G5 Bb5 G5 D6 . G6 F6 | Eb6 . C6 . Eb6 D6 C6 . | Bb5 A5 G5 . A5 G5 F#5 . | G5 . D5 . G4 . . .
            pulse duty=0.25 volume=0.2 decay=0.1 sustain=0.4 release=0.05:
              [G2 . D3 .]*4 [C3 . G2 .]*2 [D3 . A2 .]*2 [G2 . D3 .]*2 [C3 . G2 .]*2 [D3 . A2 .]*2 G2 . D3 . G2 . . .
            drums volume=0.2: K . H H S . H .
            """);

    /** Driving, for the last. */
    public static final Tune FURNACE = Tune.loop("""
            tempo 144
            pulse duty=0.25 volume=0.25 decay=0.15 sustain=0.5 release=0.05:
              C5 - . C5 Eb5 . G5 . | F#5 - G5 - . . . . | Ab5 - . G5 F5 . Eb5 . | D5 - G4 - . . . .
              C5 - . C5 Eb5 . G5 . | C6 - Bb5 - G5 - . . | Ab5 G5 F5 Eb5 D5 . B4 . | C5 - - - . . . .
            triangle volume=0.65 release=0.04: [C2 C3]*8 [F2 F3]*4 [G2 G3]*4 [C2 C3]*8 [F2 F3]*2 [G2 G3]*2 [C2 C3]*4
            drums volume=0.25: K H S H K K S H
            """);

    static final Tune KING = Tune.loop("""
            tempo 176
            saw volume=0.25 decay=0.1 sustain=0.6 release=0.03:
              D5 D5 . D5 F5 . G#5 A5 | . A5 G#5 . F5 . D5 . | Eb5 Eb5 . Eb5 G5 . A5 Bb5 | A5 G5 F5 E5 C#5 . A4 .
            triangle volume=0.7 release=0.03: [D2 D3]*8 [Eb2 Eb3]*4 [A2 A3]*4
            drums volume=0.35: K H S K K H S S
            """);

    static final Tune CLEARED = Tune.once("""
            tempo 200
            pulse duty=0.25 volume=0.35 release=0.1: D5 F#5 A5 D6 . A5 D6 - - -
            triangle volume=0.7 release=0.1: D3 . A2 . D3 . D3 - - -
            """);

    static final Tune FALLEN = Tune.once("""
            tempo 100
            pulse duty=0.25 volume=0.35 release=0.15: A4 G#4 G4 F4 E4 - D4 - - -
            triangle volume=0.7 release=0.15: D3 - Bb2 - A2 - D2 - - -
            """);

    /** The march again, in the major, for the way out. */
    public static final Tune DAYLIGHT = Tune.loop("""
            tempo 132
            pulse duty=0.25 volume=0.35 decay=0.15 sustain=0.6 release=0.05:
              D5 . D5 E5 F#5 . D5 . | A5 - G#5 A5 D6 . A5 . | B5 A5 G5 F#5 E5 G5 F#5 E5 | D5 - A4 - D5 - . .
            triangle volume=0.7 release=0.08: [D3 . A2 .]*4 G2 . B2 . A2 . C#3 . D3 . A2 . D3 - . .
            drums volume=0.3: K . S H K H S .
            """);

    private Music() {}
}
