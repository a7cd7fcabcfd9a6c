package vblank.games.skeletonpatrol.listeners;

import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Event;
import vblank.games.skeletonpatrol.rules.Loot;
import vblank.kit.Countdown;
import vblank.kit.EventQueue;

/** Turns news into points. Kills in quick succession make a chain, which multiplies them. */
public final class Score {
    private static final double CHAIN_TIME = 2.5;
    private static final int LONGEST_CHAIN = 5;
    private static final int PAR_SECONDS = 180;

    /** Points won at a place. A listener may send too: this waits for the next dispatch. */
    public record Awarded(double x, double y, int points) {}

    private final EventQueue events;
    private final Countdown chainTime = new Countdown();
    private int points;
    private int chain;
    private int timeBonus;
    private int heartBonus;

    public Score(EventQueue events) {
        this.events = events;
        events.subscribe(Event.EnemyDied.class, died -> {
            chain = Math.min(LONGEST_CHAIN, chain + 1);
            chainTime.start(CHAIN_TIME);
            award(died, chain * bounty(died.kind()));
        });
        events.subscribe(Event.LootTaken.class, taken -> {
            if (taken.kind() == Loot.Kind.COIN) points += 10;
            if (taken.kind() == Loot.Kind.GEM) award(taken, 250);
        });
        events.subscribe(Event.HeroHurt.class, hurt -> chain = 0);
        events.subscribe(Event.FloorCleared.class, cleared -> {
            timeBonus = 10 * Math.max(0, PAR_SECONDS - (int) cleared.seconds());
            heartBonus = 200 * cleared.hearts();
            points += timeBonus + heartBonus;
        });
    }

    public void update(double elapsed) {
        if (chainTime.update(elapsed)) chain = 0;
    }

    /** Starts again from nothing. */
    public void reset() {
        points = 0;
        chain = 0;
    }

    public int points() {
        return points;
    }

    /** What the last kill was multiplied by, or 0 once the chain is broken. */
    public int chain() {
        return chain;
    }

    /** From 1 just after a kill to 0 as the chain breaks. */
    public double chainLeft() {
        return 1 - chainTime.progress();
    }

    /** What speed earned on the last floor cleared. */
    public int timeBonus() {
        return timeBonus;
    }

    /** What health earned on the last floor cleared. */
    public int heartBonus() {
        return heartBonus;
    }

    private void award(Event at, int won) {
        points += won;
        events.send(new Awarded(at.x(), at.y(), won));
    }

    private static int bounty(Enemy.Kind kind) {
        return switch (kind) {
            case BAT -> 30;
            case SKELETON, RESTLESS -> 50;
            case GUARD, WARLOCK -> 100;
            case CAPTAIN -> 200;
            case KING -> 2000;
        };
    }
}
