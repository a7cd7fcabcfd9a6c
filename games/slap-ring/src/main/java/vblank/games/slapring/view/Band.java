package vblank.games.slapring.view;

import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Troupe;
import vblank.games.slapring.rules.Verdict;

/** The pit band. In an act it plays note by note from the ring's own beat, so that no pause can put it out of step. */
public final class Band {
    public static final Tune OVERTURE = Tune.loop("""
            tempo 150
            pulse duty=0.25 volume=0.5:
              E5 D#5 E5 C5 . G4 A4 C5 | E5 D#5 E5 G5 - . E5 . | F5 E5 F5 D5 . B4 G4 B4 | D5 F5 A5 G5 - . . . |
              E5 D#5 E5 C5 . G4 A4 C5 | F5 . A5 . F#5 . D#5 . | E5 G5 E5 C5 D5 . B4 . | C5 . G4 . C5 . . .
            triangle:
              [C3 . G2 .]*4 | [D3 . G2 .]*4 | [C3 . G2 .]*2 | F2 . F3 . F#2 . F#3 . | G2 . G3 . G2 . B2 . | C3 . G2 . C3 . . .
            drums volume=0.4: K H S H
            """);
    public static final Sound CLICK = Sound.pulse("A5").length(0.04).fadeOut().volume(0.3);
    public static final Sound SMACK =
            Sound.noise(3000).slideTo(700).length(0.09).fadeOut();

    private static final Tune BRAVO = Tune.once("""
            tempo 200
            pulse: G4 C5 E5 G5 . E5 G5 - - -
            triangle: C3 . G3 . C3 . C3 - - -
            """);
    private static final Tune FLOP = Tune.once("""
            tempo 130
            saw volume=0.6: D4 - C#4 - C4 - B3 - - - -
            """);
    private static final Sound WHOOSH =
            Sound.noise(900).slideTo(4000).length(0.07).fadeOut().volume(0.25);
    private static final Sound CLANG =
            Sound.pulse("F#6").duty(0.2).length(0.3).fadeOut().volume(0.6);
    private static final Sound WHISTLE = Sound.triangle("C7").slideTo("C5").length(0.35);
    private static final Sound OUCH = Sound.saw("A4").slideTo("A2").length(0.35).fadeOut();
    private static final Sound GROAN =
            Sound.saw("D3").slideTo("B2").length(0.4).fadeOut().volume(0.5);
    private static final Sound CYMBAL = Sound.noise(9000).length(0.6).fadeOut().volume(0.6);
    private static final Sound CLAPPING =
            Sound.noise(2200).length(1.8).fadeOut().volume(0.4);
    public static final Sound DING = Sound.triangle("G6").length(0.15).fadeOut().volume(0.6);
    private static final Sound WARNING =
            Sound.pulse("G5").slideTo("C6").length(0.06).volume(0.25);
    private static final Sound TUBA = Sound.triangle("C3").length(0.2).fadeOut().volume(0.9);
    private static final Sound CORNET =
            Sound.pulse("C5").duty(0.25).length(0.14).fadeOut().volume(0.2);

    /** Semitones from C: a note a beat for the tuba, and two for the cornet. */
    private static final int[] BASS = {0, -5, 0, -5, 2, -5, 2, -5, 0, 4, 5, 6, 7, -5, 0, -5};

    private static final int REST = 99;
    private static final int[] MELODY = {
        4, 3, 4, 7, REST, 4, 0, REST, 5, 4, 5, 2, REST, -1, -5, REST, 4, 3, 4, 7, 9, REST, 3, REST, 4, 7, 2, -1, 0,
        REST, REST, -5
    };

    private final Audio audio;

    public Band(Audio audio) {
        this.audio = audio;
    }

    public void whoosh() {
        audio.play(WHOOSH);
    }

    /** Plays whatever belongs to the tick that has just passed. */
    public void follow(Stage stage) {
        for (PlayerView player : stage.players) {
            Verdict verdict = player.verdictWithin(1);
            if (verdict != null) react(verdict);
        }
        if (stage.isPlaying()) {
            keepTime(stage.show);
        } else if (stage.sinceEnding == 1) {
            boolean applause = stage.show.ending() == Performance.Ending.APPLAUSE;
            audio.music(applause ? BRAVO : FLOP);
            if (applause) audio.play(CLAPPING);
        }
    }

    private void keepTime(Performance show) {
        int beat = show.troupe.beats() % BASS.length;
        int key = (show.act.number() + 11) * 5 % 12 - 4;
        if (show.ticksToLanding() == 0) {
            audio.play(TUBA.transpose(key + BASS[beat]));
            melody(2 * beat, key);
            if (show.troupe.inAir().stream().anyMatch(slap -> slap.to() != Troupe.HARRY)) audio.play(SMACK, 0.35);
        } else if (show.ticksToLanding() == show.beatTicks() / 2) {
            // The upbeat before a slap at Harry is a cue for the ear.
            if (show.harry().threat().isEmpty()) melody(2 * beat - 1, key);
            else audio.play(WARNING);
        }
    }

    private void melody(int step, int key) {
        int note = MELODY[Math.floorMod(step, MELODY.length)];
        if (note != REST) audio.play(CORNET.transpose(key + note));
    }

    private void react(Verdict verdict) {
        if (verdict.hurts()) {
            audio.play(SMACK);
            audio.play(OUCH);
            return;
        }
        if (verdict.kind() == Verdict.Kind.WHIFF) {
            audio.play(GROAN);
            return;
        }
        audio.play(verdict.move() == Move.DUCK ? WHISTLE : verdict.move() == Move.BLOCK ? CLANG : SMACK);
        if (verdict.laughs() <= 0) audio.play(GROAN);
        else if (verdict.kind() == Verdict.Kind.PUNCHLINE) audio.play(CYMBAL);
        if (verdict.perfect()) audio.play(DING);
    }
}
