package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/** Hovers until it sees the hero, shivers, and swoops at her, over pools and pots. */
public final class Bat extends Enemy {
    private static final double SIGHT = 66;
    private static final double SPEED = 52;
    private static final double SWOOP_TIME = 0.7;
    private static final double HOVER_TIME = 0.45;

    private final Countdown phase = new Countdown();
    private boolean swooping;

    Bat(Dungeon dungeon, double x, double y) {
        super(dungeon, Kind.BAT, x, y);
        phase.start(HOVER_TIME * (1 + dungeon.random.nextDouble()));
    }

    /** Whether it is about to swoop. */
    public boolean isPoised() {
        return !swooping && sees(nearestHero(), SIGHT);
    }

    @Override
    public void update(double elapsed) {
        if (swooping) approach(nearestHero(), SPEED * Math.min(elapsed, phase.remaining()), Maze.HIGH);
        if (phase.update(elapsed)) {
            swooping = !swooping && sees(nearestHero(), SIGHT);
            phase.start(swooping ? SWOOP_TIME : HOVER_TIME);
        }
        hurtOnTouch();
    }
}
