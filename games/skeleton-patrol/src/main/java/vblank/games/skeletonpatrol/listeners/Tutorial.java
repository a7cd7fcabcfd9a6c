package vblank.games.skeletonpatrol.listeners;

import java.util.ArrayDeque;
import java.util.Deque;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.kit.Countdown;
import vblank.kit.EventQueue;

/** Gives each hint the first time that it is of use. Combat has no line of code for it: it only listens. */
public final class Tutorial {
    public static final String LOOT_HINT = "Loot! Walk over it to take it";

    private static final double READING_TIME = 3.5;

    private final Deque<String> hints = new ArrayDeque<>();
    private final Countdown reading = new Countdown();

    public Tutorial(EventQueue events) {
        show("Arrows move   Z sword   X dash");
        events.once(Event.EnemyDied.class, died -> show(LOOT_HINT));
        events.once(Event.DoorRattled.class, rattled -> show("Locked. Find a key"));
        events.once(Event.HeroHurt.class, hurt -> show("X dashes safely through danger"));
        events.once(Event.PotSmashed.class, smashed -> show("Hurt? Pots may hold hearts"));
        events.once(Event.DoorOpened.class, opened -> show("Z knocks lightning back"));
        events.once(Event.Blocked.class, blocked -> show("Make him charge into a wall!"));
    }

    public void update(double elapsed) {
        if (!reading.update(elapsed)) return;
        hints.remove();
        if (!hints.isEmpty()) reading.start(READING_TIME);
    }

    /** The hint to show now, or an empty string. */
    public String hint() {
        return hints.isEmpty() ? "" : hints.element();
    }

    /** The newest hint is about what is on the screen now, so it goes first. One that it cuts short comes back. */
    private void show(String hint) {
        if (!hints.isEmpty() && reading.progress() > 0.5) hints.remove();
        hints.addFirst(hint);
        reading.start(READING_TIME);
    }
}
