package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/** The ossuary's idea: a skeleton that hunts, and gets up again after a blow. A dash through its bones ends it. */
public final class Restless extends Enemy {
    private static final double SIGHT = 58;
    private static final double SPEED = 30;
    private static final double LYING_TIME = 3;
    private static final double SCATTER_REACH = 10;

    private final Countdown lying = new Countdown();
    private boolean hunting;

    Restless(Dungeon dungeon, double x, double y) {
        super(dungeon, Kind.RESTLESS, x, y);
    }

    @Override
    public void update(double elapsed) {
        if (lying.isRunning()) {
            lying.update(elapsed);
            for (Hero hero : dungeon.heroes) {
                if (isInWorld() && hero.isDashing() && met(hero, SCATTER_REACH)) super.strike(hero);
            }
            return;
        }
        hunting = sees(nearestHero(), SIGHT) || (hunting && canWalkTo(nearestHero(), SIGHT));
        if (hunting) pursue(nearestHero(), SPEED * elapsed);
        hurtOnTouch();
    }

    /** The seconds until it gets up, or 0 if it is up. */
    public double lyingFor() {
        return lying.remaining();
    }

    @Override
    boolean strike(Actor by) {
        if (lying.isRunning()) return false;
        lying.start(LYING_TIME);
        dungeon.announce(new Event.Collapsed(x, y));
        return true;
    }
}
