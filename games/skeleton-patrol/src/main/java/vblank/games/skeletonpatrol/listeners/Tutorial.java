package vblank.games.skeletonpatrol.listeners;

import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.kit.Countdown;
import vblank.kit.EventQueue;

/** Gives each hint when it is of use, and most of them only once. Combat has no line of code for it: it only listens. */
public final class Tutorial {
    public static final String LOOT_HINT = "Loot! Walk over it to take it";

    public static final String CONTROLS = "✚ move    Ⓐ sword    Ⓑ dash";
    private static final String PARRY_HINT = "Wait for the glint, then Ⓐ";
    private static final int PARRIES_TO_LEARN = 3;
    private static final double READING_TIME = 3;

    private final Countdown reading = new Countdown();
    private String hint = "";
    private boolean slamSeen;
    private String kingHint = "";
    private int parries;

    public Tutorial(EventQueue events) {
        show(CONTROLS);
        events.once(Event.EnemyDied.class, died -> show(LOOT_HINT));
        events.once(Event.DoorRattled.class, rattled -> show("Locked. Find a key"));
        events.once(Event.HeroHurt.class, hurt -> show("Ⓑ dashes safely through danger"));
        events.once(Event.PotSmashed.class, smashed -> show("Hurt? Pots may hold hearts"));
        events.once(Event.Noticed.class, noticed -> show(PARRY_HINT));
        events.once(Event.Parried.class, parried -> show("Now strike, while it is dazed"));
        events.once(Event.Collapsed.class, collapsed -> show("Dash through the bones!"));
        events.subscribe(Event.HeroDowned.class, downed -> show("Stand by her to help her up"));
        events.subscribe(Event.WoundUp.class, wound -> {
            if (wound.slam() && !slamSeen) show("Red ring? Ⓑ dashes clear");
            slamSeen |= wound.slam();
        });
        events.subscribe(Event.KingChanged.class, changed -> {
            kingHint = switch (changed.phase()) {
                case CHARGES -> "Make him charge into a wall!";
                case LIGHTNING -> "Ⓐ knocks his lightning back";
                case FURY -> "Now he charges twice. Keep moving!";
            };
            show(kingHint);
        });
        events.subscribe(Event.Parried.class, parried -> parries++);
        events.subscribe(Event.Blocked.class, blocked -> {
            if (blocked.kind() == Enemy.Kind.KING) show(kingHint);
            else if (blocked.kind() == Enemy.Kind.WARLOCK) show("Ⓐ knocks his lightning back");
            else if (parries < PARRIES_TO_LEARN) show(PARRY_HINT);
        });
    }

    public void update(double elapsed) {
        if (reading.update(elapsed)) hint = "";
    }

    /** The hint to show now, or an empty string. */
    public String hint() {
        return hint;
    }

    /** The newest hint is about what is on the screen now, so it takes the place of any other. */
    private void show(String newest) {
        hint = newest;
        reading.start(READING_TIME);
    }
}
