package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/**
 * Combat: something that hurts to touch and can be killed. It announces what happens to it, and knows nothing of the
 * score, the sound or the tutorial.
 */
public abstract class Enemy extends Actor {
    private static final double STAGGER_TIME = 0.28;

    /** Who it is: how many blows it takes, how near is too near, and what it leaves behind. */
    public enum Kind {
        SKELETON(1, 8, 1),
        RESTLESS(1, 7, 2),
        GUARD(2, 8, 3),
        CAPTAIN(7, 8, 5),
        BAT(1, 6, 0),
        WARLOCK(1, 8, 3),
        KING(30, 11, 12);

        private final int blows;
        final int reach;
        private final int coins;

        Kind(int blows, int reach, int coins) {
            this.blows = blows;
            this.reach = reach;
            this.coins = coins;
        }
    }

    private final Kind kind;
    private final Countdown stagger = new Countdown();
    private int blowsLeft;

    Enemy(Dungeon dungeon, Kind kind, double x, double y) {
        super(dungeon, x, y);
        this.kind = kind;
        this.blowsLeft = kind.blows;
    }

    public final Kind kind() {
        return kind;
    }

    /** From 1 when unhurt to 0 when dead. */
    public final double health() {
        return (double) blowsLeft / kind.blows;
    }

    /** Whether it is reeling from a blow, and harmless. */
    public final boolean isStaggered() {
        return stagger.isRunning();
    }

    public boolean looksLeft() {
        return nearestHero().x < x;
    }

    @Override
    boolean strike(Actor by) {
        blowsLeft = Math.max(0, blowsLeft - (dungeon.pack.has(Upgrade.EDGE) ? 2 : 1));
        if (blowsLeft > 0) {
            stagger.start(STAGGER_TIME);
            dungeon.announce(new Event.EnemyHurt(x, y));
            return true;
        }
        remove();
        for (int coin = 0; coin < kind.coins; coin++) Loot.drop(this, Loot.Kind.COIN);
        if (kind == Kind.CAPTAIN || kind == Kind.KING) Loot.drop(this, Loot.Kind.KEY);
        dungeon.announce(new Event.EnemyDied(x, y, kind));
        return true;
    }

    /** Sits out a stagger, and returns the seconds of the step that are left to act in. */
    final double recover(double elapsed) {
        double left = Math.max(0, elapsed - stagger.remaining());
        stagger.update(elapsed);
        return left;
    }

    final void hurtOnTouch() {
        if (!isStaggered()) hurtHeroes(kind.reach);
    }
}
