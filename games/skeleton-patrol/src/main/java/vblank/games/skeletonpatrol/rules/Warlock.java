package vblank.games.skeletonpatrol.rules;

import vblank.kit.Metronome;

/** Stands its ground and, while it can see the hero, gathers a bolt and throws it at her. */
public final class Warlock extends Enemy {
    private static final double SIGHT = 72;
    private static final double BOLT_SPEED = 58;

    private final Metronome spell = new Metronome(1.7);

    Warlock(Dungeon dungeon, double x, double y) {
        super(dungeon, Kind.WARLOCK, x, y);
    }

    @Override
    public void update(double elapsed) {
        Hero hero = dungeon.hero;
        if (!sees(hero, SIGHT)) {
            spell.restart();
        } else if (spell.update(recover(elapsed)) > 0) {
            double angle = StrictMath.atan2(hero.y - y, hero.x - x);
            world().add(new Bolt(this, angle, BOLT_SPEED, 0));
            dungeon.announce(new Event.BoltFired(x, y));
        }
        hurtOnTouch();
    }

    /** From 0 just after a throw to 1 at the next. */
    public double charge() {
        return spell.progress();
    }
}
