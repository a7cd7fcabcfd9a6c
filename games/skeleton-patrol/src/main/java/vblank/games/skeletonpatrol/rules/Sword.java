package vblank.games.skeletonpatrol.rules;

/**
 * One swing: a half circle in front of the hero. It bites once, and all that it hits are hit in the same update. Their
 * news therefore goes out in one dispatch, and the sound chip makes one wail of three.
 */
public final class Sword extends Actor {
    public static final double REACH = 22;
    public static final double SWING_TIME = 0.18;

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
        if (!bitten) {
            for (Actor other : world().all(Actor.class)) {
                boolean inFront = (other.x - x) * way.dx + (other.y - y) * way.dy > -BACKSWING;
                if (inFront && sees(other, REACH)) bitten |= other.strike(way);
            }
        }
        if (age() >= SWING_TIME) remove();
    }

    public Facing way() {
        return way;
    }
}
