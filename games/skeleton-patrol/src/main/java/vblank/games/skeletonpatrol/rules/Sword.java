package vblank.games.skeletonpatrol.rules;

import java.util.function.Predicate;

/**
 * One swing: a half circle in front of a hero. It bites once, and all that it hits are hit in the same update. Their
 * news therefore goes out in one dispatch, and the sound chip makes one wail of three.
 */
public final class Sword extends Actor {
    public static final double REACH = 22;
    public static final double SWING_TIME = 0.18;

    /** A swing that bites carries this much further, so a rank that marches abreast falls together. */
    private static final double FOLLOW_THROUGH = 5;

    private static final int LONG_BLADE = 6;

    /** The swing starts and ends this far behind her. */
    private static final double BACKSWING = 4;

    final Hero hero;
    private final Facing way;
    private boolean bitten;

    Sword(Hero hero) {
        super(hero.dungeon, hero.x, hero.y);
        this.hero = hero;
        this.way = hero.facing();
    }

    @Override
    public void update(double elapsed) {
        x = hero.x;
        y = hero.y;
        double reach = REACH + extraReach();
        if (!bitten && cut(other -> sees(other, reach))) {
            bitten = true;
            cut(other -> sees(other, reach + FOLLOW_THROUGH) && !sees(other, reach));
        }
        if (age() >= SWING_TIME) remove();
    }

    public int extraReach() {
        return dungeon.pack.has(Upgrade.BLADE) ? LONG_BLADE : 0;
    }

    public Facing way() {
        return way;
    }

    /** Strikes all that is in front and in range, and says whether anything felt it. */
    private boolean cut(Predicate<Actor> inRange) {
        boolean felt = false;
        for (Actor other : world().all(Actor.class)) {
            boolean inFront = (other.x - x) * way.dx + (other.y - y) * way.dy > -BACKSWING;
            if (inFront && inRange.test(other)) felt |= other.strike(this);
        }
        return felt;
    }
}
