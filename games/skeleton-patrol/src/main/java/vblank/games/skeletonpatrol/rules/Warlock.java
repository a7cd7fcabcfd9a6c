package vblank.games.skeletonpatrol.rules;

import vblank.kit.Metronome;

/** Stands its ground and throws bolts at a hero that it can see. No sword can touch it: she must send a bolt back. */
public final class Warlock extends Enemy {
    private static final double SIGHT = 72;
    private static final double BOLT_SPEED = 58;

    private final Metronome spell = new Metronome(1.7);

    Warlock(Dungeon dungeon, double x, double y) {
        super(dungeon, Kind.WARLOCK, x, y);
    }

    @Override
    public void update(double elapsed) {
        Hero hero = nearestHero();
        if (!sees(hero, SIGHT)) {
            spell.restart();
        } else if (spell.update(recover(elapsed)) > 0) {
            world().add(new Bolt(this, angleTo(hero), BOLT_SPEED, 0));
            dungeon.announce(new Event.BoltFired(x, y));
        }
        hurtOnTouch();
    }

    @Override
    boolean strike(Actor by) {
        if (!(by instanceof Sword)) return super.strike(by);
        dungeon.announce(new Event.Blocked(x, y, kind()));
        return true;
    }

    /** From 0 just after a throw to 1 at the next. */
    public double charge() {
        return spell.progress();
    }
}
