package vblank.games.skeletonpatrol.listeners;

import java.util.function.ToDoubleFunction;
import vblank.api.Audio;
import vblank.api.Sound;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.games.skeletonpatrol.rules.Guard;
import vblank.games.skeletonpatrol.rules.Loot;
import vblank.kit.EventQueue;

/**
 * Turns news into requests to the sound chip, which has a queue of its own. Three deaths in one update ask for three
 * wails, and the chip plays one.
 */
public final class Sounds {
    public static final Sound WAIL =
            Sound.saw("A5").slideTo("D3").length(0.4).fadeOut().volume(0.5);

    private static final Sound SWISH =
            Sound.noise(6000).slideTo(1400).length(0.1).fadeOut().volume(0.4);
    private static final Sound WHOOSH =
            Sound.noise(700).slideTo(4000).length(0.18).fadeOut().volume(0.35);
    private static final Sound OUCH =
            Sound.pulse("G3").slideTo("G2").length(0.25).fadeOut().volume(0.7);
    private static final Sound CRACK =
            Sound.noise(900).slideTo(200).length(0.12).fadeOut().volume(0.7);
    private static final Sound CLANG =
            Sound.pulse("B6").duty(0.125).length(0.16).fadeOut().volume(0.4);
    private static final Sound ROAR = Sound.saw("A1").slideTo("A2").length(0.7).volume(0.6);
    private static final Sound CRASH = Sound.noise(300).slideTo(30).length(0.6).fadeOut();
    private static final Sound ZAP =
            Sound.saw("E7").slideTo("E4").length(0.13).fadeOut().volume(0.3);
    private static final Sound SHATTER =
            Sound.noise(3500).slideTo(500).length(0.2).fadeOut().volume(0.55);
    private static final Sound CHINK =
            Sound.pulse("A6").slideTo("D7").length(0.08).fadeOut().volume(0.25);
    public static final Sound CHIME =
            Sound.triangle("D5").slideTo("D7").length(0.35).fadeOut().volume(0.8);
    public static final Sound THUD = Sound.pulse("D2").length(0.12).fadeOut().volume(0.5);
    private static final Sound ALARM =
            Sound.pulse("E5").slideTo("B5").length(0.1).volume(0.35);
    private static final Sound RING = Sound.triangle("E7").length(0.45).fadeOut();

    /** It stops as the blade glints, so a thrust can be parried by ear. */
    private static final Sound AIM = Sound.triangle("A4")
            .slideTo("A5")
            .length(Guard.Mood.AIMING.seconds - Guard.GLINT_TIME)
            .volume(0.5);

    private static final Sound GRIND = Sound.noise(70).slideTo(260).length(0.45).volume(0.6);

    /** The pixels from the hero at which a statue can no longer be heard. */
    private static final double EARSHOT = 130;

    private Sounds() {}

    /** Listens to a queue. The function gives the distance from the hero to an event. */
    public static void listen(EventQueue events, Audio audio, ToDoubleFunction<Event> distance) {
        on(events, audio, Event.EnemyDied.class, WAIL);
        on(events, audio, Event.EnemyHurt.class, CRACK);
        on(events, audio, Event.Swung.class, SWISH);
        on(events, audio, Event.Dashed.class, WHOOSH);
        on(events, audio, Event.HeroHurt.class, OUCH);
        on(events, audio, Event.HeroDowned.class, OUCH);
        on(events, audio, Event.HeroRose.class, CHIME);
        on(events, audio, Event.Noticed.class, ALARM);
        on(events, audio, Event.Parried.class, RING);
        on(events, audio, Event.Slammed.class, CRASH);
        on(events, audio, Event.Collapsed.class, CRACK);
        on(events, audio, Event.Erupted.class, WHOOSH);
        on(events, audio, Event.KegBurst.class, SHATTER);
        on(events, audio, Event.Blocked.class, CLANG);
        on(events, audio, Event.BoltParried.class, CLANG);
        on(events, audio, Event.KingRoared.class, ROAR);
        on(events, audio, Event.KingCrashed.class, CRASH);
        on(events, audio, Event.PotSmashed.class, SHATTER);
        on(events, audio, Event.ChestOpened.class, CHIME);
        on(events, audio, Event.DoorRattled.class, THUD);
        on(events, audio, Event.DoorOpened.class, GRIND);
        events.subscribe(Event.WoundUp.class, wound -> audio.play(wound.slam() ? ROAR : AIM));
        events.subscribe(Event.LootTaken.class, taken -> audio.play(taken.kind() == Loot.Kind.COIN ? CHINK : CHIME));
        events.subscribe(Event.BoltFired.class, fired -> {
            double volume = 1 - distance.applyAsDouble(fired) / EARSHOT;
            if (volume > 0) audio.play(ZAP, volume);
        });
        events.subscribe(Event.KingChanged.class, changed -> audio.music(Music.KING));
        events.subscribe(Event.EnemyDied.class, died -> {
            if (died.kind() == Enemy.Kind.KING) audio.music(Music.CLEARED);
        });
        events.subscribe(Event.FloorCleared.class, cleared -> audio.music(Music.CLEARED));
        events.subscribe(Event.HeroDied.class, died -> audio.music(Music.FALLEN));
    }

    private static void on(EventQueue events, Audio audio, Class<? extends Event> type, Sound sound) {
        events.subscribe(type, event -> audio.play(sound));
    }
}
