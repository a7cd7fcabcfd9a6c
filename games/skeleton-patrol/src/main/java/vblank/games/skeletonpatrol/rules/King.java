package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/**
 * The last enemy. His armour turns every blow until he has charged into a wall. An update cannot wait for a roar or a
 * charge to end, so {@code mood} and {@code timer} store where in his routine he was.
 */
public final class King extends Enemy {
    private static final double SIGHT = 62;
    private static final double STALK_SPEED = 26;
    private static final double CHARGE_SPEED = 150;
    private static final double BOLT_SPEED = 55;

    /** The parts of his routine, with the most seconds that each lasts. */
    public enum Mood {
        ASLEEP(0),
        STALKING(1.8),
        ROARING(0.8),
        CHARGING(2),
        DAZED(2.3);

        private final double seconds;

        Mood(double seconds) {
            this.seconds = seconds;
        }
    }

    private final Countdown timer = new Countdown();
    private Mood mood = Mood.ASLEEP;
    private double aim;

    King(Dungeon dungeon, double x, double y) {
        super(dungeon, Kind.KING, x, y);
    }

    @Override
    public void update(double elapsed) {
        recover(elapsed);
        boolean timeUp = timer.update(elapsed);
        switch (mood) {
            case ASLEEP -> {
                if (sees(nearestHero(), SIGHT)) wake();
            }
            case STALKING -> {
                approach(nearestHero(), STALK_SPEED * elapsed, Maze.LOW);
                if (timeUp) roar();
            }
            case ROARING -> {
                if (timeUp) become(Mood.CHARGING);
            }
            case CHARGING -> {
                double far = CHARGE_SPEED * elapsed;
                if (!move(far * StrictMath.cos(aim), far * StrictMath.sin(aim), Maze.LOW) || timeUp) crash();
            }
            case DAZED -> {
                if (timeUp) become(Mood.STALKING);
            }
        }
        if (mood != Mood.DAZED) hurtOnTouch();
    }

    public Mood mood() {
        return mood;
    }

    /** The seconds that this mood has lasted. */
    public double moodAge() {
        return mood.seconds - timer.remaining();
    }

    /** The way of his next charge, in radians clockwise from the right. It is fixed when he roars. */
    public double aim() {
        return aim;
    }

    @Override
    boolean strike(Actor by) {
        if (mood == Mood.DAZED) return super.strike(by);
        dungeon.announce(new Event.Blocked(x, y, kind()));
        return true;
    }

    private void wake() {
        become(Mood.STALKING);
        dungeon.announce(new Event.KingWoke(x, y));
    }

    private void roar() {
        become(Mood.ROARING);
        aim = angleTo(nearestHero());
        dungeon.announce(new Event.KingRoared(x, y));
    }

    private void crash() {
        become(Mood.DAZED);
        int bolts = health() > 0.5 ? 6 : 12;
        for (int bolt = 0; bolt < bolts; bolt++) {
            world().add(new Bolt(this, aim + 2 * Math.PI * bolt / bolts, BOLT_SPEED, 0));
        }
        if (health() <= 0.5) world().add(new Bat(dungeon, x, y));
        dungeon.announce(new Event.KingCrashed(x, y));
    }

    private void become(Mood next) {
        mood = next;
        timer.start(next.seconds);
    }
}
