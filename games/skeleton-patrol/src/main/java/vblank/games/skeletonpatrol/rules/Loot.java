package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/** Something to pick up. What is dropped bounces away first, and a dropped coin does not lie there for ever. */
public final class Loot extends Actor {
    public static final double BOUNCE_TIME = 0.45;

    private static final int COINS_A_GEM = 10;
    private static final double COIN_LIFE = 10;
    private static final double FADE_TIME = 2.5;
    private static final double PULL_RANGE = 17;
    private static final double PULL_SPEED = 95;
    private static final double REACH = 7;

    /** What it is. */
    public enum Kind {
        COIN,
        GEM,
        HEART,
        KEY
    }

    private final Kind kind;
    private final Countdown bounce = new Countdown();
    private final Countdown life = new Countdown();
    private double speedX;
    private double speedY;

    Loot(Dungeon dungeon, double x, double y, Kind kind) {
        super(dungeon, x, y);
        this.kind = kind;
    }

    /** Throws a piece of loot out from where an actor is, or was. */
    static void drop(Actor from, Kind kind) {
        Loot loot = from.world().add(new Loot(from.dungeon, from.x, from.y, kind));
        double angle = 2 * Math.PI * from.dungeon.random.nextDouble();
        double speed = 18 + 26 * from.dungeon.random.nextDouble();
        loot.speedX = speed * StrictMath.cos(angle);
        loot.speedY = speed * StrictMath.sin(angle);
        loot.bounce.start(BOUNCE_TIME);
        if (kind == Kind.COIN) loot.life.start(COIN_LIFE);
    }

    @Override
    public void update(double elapsed) {
        Hero hero = nearestHero();
        if (bounce.isRunning()) {
            double flown = Math.min(elapsed, bounce.remaining());
            move(speedX * flown, speedY * flown, Maze.LOW);
            bounce.update(elapsed);
        } else if (life.update(elapsed)) {
            remove();
        } else if (met(hero, PULL_RANGE) && isWantedBy(hero)) {
            approach(hero, PULL_SPEED * elapsed, Maze.HIGH);
            if (met(hero, REACH)) give(hero);
        }
    }

    public Kind kind() {
        return kind;
    }

    /** From 0 as it is dropped to 1 once it lies still. */
    public double settled() {
        return bounce.progress();
    }

    public boolean isFading() {
        return life.isRunning() && life.remaining() < FADE_TIME;
    }

    /** A heart waits until it is needed. */
    public boolean isWantedBy(Hero hero) {
        return hero.fate() == Hero.Fate.PLAYING && (kind != Kind.HEART || hero.hearts() < dungeon.pack.hearts());
    }

    private void give(Hero hero) {
        switch (kind) {
            case COIN -> dungeon.pack.earn(1);
            case GEM -> dungeon.pack.earn(COINS_A_GEM);
            case HEART -> hero.heal();
            case KEY -> dungeon.takeKey();
        }
        remove();
        dungeon.announce(new Event.LootTaken(x, y, kind));
    }
}
