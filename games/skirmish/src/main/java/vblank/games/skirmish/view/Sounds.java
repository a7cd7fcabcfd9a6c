package vblank.games.skirmish.view;

import vblank.api.Audio;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.News;

/** The effects and tunes, and which news sets off which. */
public final class Sounds {
    public static final Sound TICK = Sound.pulse("A5").duty(0.25).length(0.03).volume(0.3);
    public static final Sound SELECT =
            Sound.pulse("E5").slideTo("A5").length(0.07).volume(0.35).fadeOut();
    public static final Sound REFUSE =
            Sound.pulse("D3").slideTo("A2").length(0.14).volume(0.35);
    public static final Sound CHEER =
            Sound.pulse("C5").slideTo("C6").length(0.3).volume(0.35).fadeOut();
    public static final Sound COLLAPSE =
            Sound.noise(400).slideTo(30).length(1.8).fadeOut();

    public static final Tune THEME = Tune.loop("""
            tempo 108
            steps 2
            pulse duty=0.25 volume=0.45:
              D4 - - A4 | A4 - G4 F4 | G4 - A4 - | D4 - - . | F4 - - C5 | C5 - Bb4 A4 | G4 - E4 G4 | A4 - - .
              D5 - - C5 | Bb4 - A4 G4 | A4 - F4 - | D4 - E4 F4 | G4 - Bb4 - | A4 - E4 - | D4 - - - | . . . .
            triangle volume=0.7:
              [D3 . A2 .]*2 | G2 . A2 . | D3 . A2 . | [F2 . C3 .]*2 | C3 . G2 . | A2 . C#3 .
              [Bb2 . F3 .]*2 | [D3 . A2 .]*2 | G2 . D3 . | A2 . E3 . | D3 . A2 . | D3 A2 B2 C#3
            drums volume=0.35: K . S . | K K S . | K . S . | K S S S
            """);
    public static final Tune MARCH = Tune.loop("""
            tempo 116
            steps 2
            pulse duty=0.125 volume=0.22:
              .*16 | A4 - - E4 | A4 B4 C5 - | B4 - G4 - | E4 - - . | F4 - - A4 | C5 - B4 A4 | B4 - G#4 - | E4 - - .
              .*16 | E5 - - D5 | C5 - A4 - | D5 - B4 - | G4 - - . | A4 - C5 - | F5 - E5 D5 | B4 - G#4 - | A4 - - .
            triangle volume=0.5:
              [A2 . A2 E2]*4 | [A2 . A2 E2]*2 | [E2 . E2 G2]*2 | [F2 . F2 C3]*2 | [E2 . E2 B2]*2
            drums volume=0.22: K . H H | S . H . | K . H H | S S H .
            """);
    public static final Tune VICTORY = Tune.once("""
            tempo 150
            pulse duty=0.25 volume=0.5: G4 C5 E5 G5 - E5 G5 - A5 B5 C6 - - -
            triangle:                   C3 -  -  E3 - -  G3 - F3 G3 C3 - - -
            """);
    public static final Tune DEFEAT = Tune.once("""
            tempo 84
            pulse duty=0.25 volume=0.45: E4 - D4 C4 - B3 A3 - - -
            triangle:                    A2 - -  F2 - E2 A2 - - -
            """);

    private static final Sound SHOT =
            Sound.noise(3000).slideTo(900).length(0.05).volume(0.18).fadeOut();
    private static final Sound BLAST =
            Sound.noise(600).slideTo(80).length(0.3).volume(0.4).fadeOut();

    private static final Sound RUNNER =
            Sound.triangle("G4").slideTo("D5").length(0.2).volume(0.5);

    private static final Cue[] CUES = {
        new Cue(
                News.SHELL,
                Sound.noise(300).slideTo(90).length(0.12).volume(0.3).fadeOut()),
        new Cue(News.UNIT_DOWN, BLAST),
        new Cue(
                News.OFFICER_DOWN,
                Sound.saw("A4").slideTo("A2").length(0.5).volume(0.35).fadeOut()),
        new Cue(News.HQ_HIT, Sound.pulse("F3").slideTo("D3").length(0.1).volume(0.25)),
        new Cue(News.RECRUITED, Sound.triangle("C4").slideTo("C6").length(0.16).volume(0.6)),
        new Cue(News.NO_ORE, REFUSE),
        new Cue(News.ARMY_FULL, REFUSE),
        new Cue(News.LINES_BUSY, REFUSE),
        new Cue(
                News.ORDER_SENT,
                Sound.pulse("B5").duty(0.125).slideTo("B6").length(0.08).volume(0.3)),
        new Cue(News.NO_OFFICER, RUNNER),
        new Cue(News.NO_RADIO, RUNNER),
        new Cue(News.ORDER_HEARD, Sound.pulse("G4").slideTo("D5").length(0.06).volume(0.3)),
        new Cue(News.ORDER_LOST, Sound.saw("E5").slideTo("E3").length(0.35).volume(0.35)),
        new Cue(
                News.CRYSTAL_WON,
                Sound.triangle("E5").slideTo("E7").length(0.45).volume(0.6).fadeOut()),
        new Cue(
                News.CRYSTAL_LOST,
                Sound.triangle("E6").slideTo("E4").length(0.45).volume(0.6).fadeOut())
    };

    private record Cue(News news, Sound sound) {}

    private Sounds() {}

    public static void report(Audio audio, Battle battle) {
        Army blue = battle.blue();
        Army red = battle.red();
        if ((blue.news | red.news) == 0 || battle.over()) return;
        for (Cue cue : CUES) {
            if (blue.heard(cue.news())) audio.play(cue.sound());
        }
        if (red.heard(News.UNIT_DOWN)) audio.play(BLAST);
        if (red.heard(News.OFFICER_DOWN)) audio.play(CHEER);
        // A large battle fires in every update, which would be one long hiss.
        boolean gap = blue.size < 40 || battle.tick % 5 == 0;
        if (gap && (blue.heard(News.SHOT) || red.heard(News.SHOT))) audio.play(SHOT);
    }
}
