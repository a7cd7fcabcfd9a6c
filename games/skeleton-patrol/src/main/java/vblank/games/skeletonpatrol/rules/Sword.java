package vblank.games.skeletonpatrol.rules;

import java.util.function.Predicate;

/**
 * One swing: a half circle in front of the hero. It bites once, and all that it hits are hit in the same update. Their
 * news therefore goes out in one dispatch, and the sound chip makes one wail of three.
 */
public final class Sword extends Actor {
    public static final double REACH = 22;
    public static final double SWING_TIME = 0.18;

    /** A swing that bites carries this far, so a rank that marches abreast falls together. */
    private static final double FOLLOW_THROUGH = 27;

    /** The swing starts and ends this far behind her. */
    private static final double BACKSWING = 4;

    private final Facing way;
    private boolean bitten;

    Sword(Dungeon dungeon, Facing way) {
        super(dungeon, dungeon.hero.x, dungeon.hero.y);
        this.way = way;
    }

    @Override
    public void update(double elapsed) {
        x = dungeon.hero.x;
        y = dungeon.hero.y;
        if (!bitten && cut(other -> sees(other, REACH))) {
            bitten = true;
            cut(other -> sees(other, FOLLOW_THROUGH) && !sees(other, REACH));
        }
        if (age() >= SWING_TIME) remove();
    }

    public Facing way() {
        return way;
    }

    /** Strikes all that is in front and in range, and says whether anything felt it. */
    private boolean cut(Predicate<Actor> inRange) {
        boolean felt = false;
        for (Actor other : world().all(Actor.class)) {
            boolean inFront = (other.x - x) * way.dx + (other.y - y) * way.dy > -BACKSWING;
            if (inFront && inRange.test(other)) felt |= other.strike();
        }
        return felt;
    }
}
