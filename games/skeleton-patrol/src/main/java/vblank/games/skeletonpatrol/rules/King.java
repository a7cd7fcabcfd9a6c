package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/**
 * The last enemy. His armour turns every blow until he is dazed, and each third of his health has its own way to daze
 * him. An update cannot wait for a roar or a charge to end, so {@code mood} and {@code timer} store where he was.
 */
public final class King extends Enemy {
    private static final double SIGHT = 62;
    private static final double STALK_SPEED = 26;
    private static final double CHARGE_SPEED = 150;
    private static final double BOLT_SPEED = 55;

    /** After this many blows he shakes off his daze, and throws the heroes clear. */
    private static final int BLOWS_A_DAZE = 2;

    /** How he fights. */
    public enum Phase {
        /** A wall dazes him. */
        CHARGES,
        /** He goes back to his place and throws bolts. One that is knocked back dazes him. */
        LIGHTNING,
        /** He lights fires, and only a second crash dazes him. */
        FURY
    }

    /** The parts of his routine, with the most seconds that each lasts. */
    public enum Mood {
        ASLEEP(0),
        STALKING(1.6),
        ROARING(0.8),
        CHARGING(2),
        CASTING(1.3),
        DAZED(2.3);

        private final double seconds;

        Mood(double seconds) {
            this.seconds = seconds;
        }
    }

    private final Countdown timer = new Countdown();
    private final double homeX;
    private final double homeY;
    private Phase phase = Phase.CHARGES;
    private Mood mood = Mood.ASLEEP;
    private double aim;
    private int blows;
    private int crashes;

    King(Dungeon dungeon, double x, double y) {
        super(dungeon, Kind.KING, x, y);
        homeX = x;
        homeY = y;
    }

    @Override
    public void update(double elapsed) {
        recover(elapsed);
        boolean timeUp = timer.update(elapsed);
        switch (mood) {
            case ASLEEP -> {
                if (sees(nearestHero(), SIGHT)) begin(Phase.CHARGES);
            }
            case STALKING -> {
                double share = Math.min(1, 2 * elapsed);
                if (phase == Phase.LIGHTNING) move((homeX - x) * share, (homeY - y) * share, Maze.LOW);
                else pursue(nearestHero(), STALK_SPEED * elapsed);
                if (timeUp && phase == Phase.LIGHTNING) become(Mood.CASTING);
                else if (timeUp) roar();
            }
            case ROARING -> {
                if (timeUp) become(Mood.CHARGING);
            }
            case CHARGING -> {
                double far = CHARGE_SPEED * elapsed;
                if (!move(far * StrictMath.cos(aim), far * StrictMath.sin(aim), Maze.LOW) || timeUp) crash();
            }
            case CASTING -> {
                if (timeUp) cast();
            }
            case DAZED -> {
                if (timeUp) become(Mood.STALKING);
            }
        }
        if (mood != Mood.DAZED) hurtOnTouch();
    }

    public Phase phase() {
        return phase;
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
        if (by instanceof Fire) return false;
        if (mood == Mood.DAZED) {
            super.strike(by);
            Phase due = health() > 0.67 ? Phase.CHARGES : health() > 0.34 ? Phase.LIGHTNING : Phase.FURY;
            if (!isInWorld() || (due == phase && ++blows < BLOWS_A_DAZE)) return true;
            for (Hero hero : dungeon.heroes) hero.throwClearOf(this);
            if (due == phase) become(Mood.STALKING);
            else begin(due);
        } else if (by instanceof Bolt && mood == Mood.CASTING) {
            become(Mood.DAZED);
            dungeon.announce(new Event.Parried(x, y));
        } else {
            dungeon.announce(new Event.Blocked(x, y, kind()));
        }
        return true;
    }

    private void begin(Phase next) {
        if (mood != Mood.ASLEEP) Loot.drop(this, Loot.Kind.HEART);
        phase = next;
        become(Mood.STALKING);
        dungeon.announce(new Event.KingChanged(x, y, next));
    }

    private void roar() {
        Hero hero = nearestHero();
        become(Mood.ROARING);
        aim = angleTo(hero);
        if (phase == Phase.FURY) world().add(new Fire(dungeon, hero.x, hero.y));
        dungeon.announce(new Event.KingRoared(x, y));
    }

    private void cast() {
        become(Mood.CASTING);
        for (int bolt = -1; bolt <= 1; bolt++)
            world().add(new Bolt(this, angleTo(nearestHero()) + 0.5 * bolt, BOLT_SPEED, 0));
        dungeon.announce(new Event.BoltFired(x, y));
    }

    private void crash() {
        dungeon.announce(new Event.KingCrashed(x, y));
        if (phase == Phase.FURY && crashes++ % 2 == 0) {
            roar();
            return;
        }
        become(Mood.DAZED);
        for (int bolt = 0; bolt < 6; bolt++) world().add(new Bolt(this, aim + Math.PI * bolt / 3, BOLT_SPEED, 0));
    }

    private void become(Mood next) {
        mood = next;
        blows = 0;
        timer.start(next.seconds);
    }
}
