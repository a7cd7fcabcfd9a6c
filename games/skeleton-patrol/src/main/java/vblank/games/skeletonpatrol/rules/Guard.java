package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;
import vblank.kit.Motion;

/**
 * A skeleton with a shield. It patrols until it notices a hero, and then duels. The shield turns every blow from the
 * front, so she must parry its thrust or dash behind it. A captain has armour behind too, and follows each
 * thrust with a slam, which only a dash escapes.
 *
 * <p>An update cannot wait for a wind-up to end, so {@code mood} and {@code timer} store where in the duel it was.
 */
public final class Guard extends Skeleton {
    public static final double SLAM_RADIUS = 34;

    /** The last seconds of a thrust's wind-up, in which a swing parries it. */
    public static final double GLINT_TIME = 0.22;

    private static final double SIGHT = 60;
    private static final double HEARING = 26;
    private static final double CHASE_SPEED = 44;
    private static final double THRUST_SPEED = 130;
    private static final double DUEL_RANGE = 18;

    /** Where it waits while another guard is nearer to the hero, so that she has one wind-up to read at a time. */
    private static final double QUEUE_RANGE = 38;

    /** The parts of its routine, with the seconds that each lasts, or 0 if it has no set end. */
    public enum Mood {
        PATROLLING(0),
        STARTLED(0.4),
        CHASING(0),
        AIMING(0.7),
        THRUSTING(0.2),
        HEAVING(0.85),
        RESTING(0.5),
        DAZED(1.4);

        public final double seconds;

        Mood(double seconds) {
            this.seconds = seconds;
        }
    }

    private final Countdown timer = new Countdown();
    private Mood mood = Mood.PATROLLING;
    private double aim;
    private boolean slamsNext;

    Guard(Dungeon dungeon, Kind kind, Route route) {
        super(dungeon, kind, route);
    }

    @Override
    public void update(double elapsed) {
        Hero hero = nearestHero();
        if (mood == Mood.PATROLLING) {
            super.update(elapsed);
            aim = heading().radians();
            if (sees(hero, SIGHT) && (faces(hero) || distanceTo(hero) < HEARING)) notice();
            return;
        }
        recover(elapsed);
        double spent = Math.min(elapsed, timer.remaining());
        boolean timeUp = timer.update(elapsed);
        switch (mood) {
            case CHASING -> chase(hero, elapsed);
            case AIMING -> {
                if (timeUp) become(Mood.THRUSTING);
            }
            case THRUSTING -> {
                move(THRUST_SPEED * spent * StrictMath.cos(aim), THRUST_SPEED * spent * StrictMath.sin(aim), Maze.LOW);
                if (hurtHeroes(kind().reach)) become(Mood.STARTLED);
                else if (timeUp) become(Mood.RESTING);
            }
            case HEAVING -> {
                close(hero, DUEL_RANGE, CHASE_SPEED * spent);
                if (timeUp) slam();
            }
            default -> {
                if (mood == Mood.STARTLED) aim = angleTo(hero);
                if (timeUp) become(Mood.CHASING);
            }
        }
        if (mood != Mood.DAZED) hurtOnTouch();
    }

    public Mood mood() {
        return mood;
    }

    /** The seconds until this mood ends. */
    public double timeLeft() {
        return timer.remaining();
    }

    /** The way that the shield and the blade point, in radians clockwise from the right. */
    public double aim() {
        return aim;
    }

    public boolean canBeParried() {
        return mood == Mood.THRUSTING || (mood == Mood.AIMING && timeLeft() <= GLINT_TIME);
    }

    /** Whether the other is on the side of the shield. */
    private boolean faces(Actor other) {
        return (other.x - x) * StrictMath.cos(aim) + (other.y - y) * StrictMath.sin(aim) >= 0;
    }

    @Override
    public boolean looksLeft() {
        return StrictMath.cos(aim) < 0;
    }

    @Override
    boolean strike(Actor by) {
        if (!(by instanceof Sword sword)) {
            become(Mood.DAZED);
            return super.strike(by);
        }
        if (mood == Mood.DAZED || (kind() == Kind.GUARD && !faces(sword))) {
            if (mood == Mood.PATROLLING) notice();
            return super.strike(by);
        }
        if (canBeParried()) {
            become(Mood.DAZED);
            if (dungeon.pack.has(Upgrade.CHARM)) sword.hero.heal();
            dungeon.announce(new Event.Parried(x, y));
        } else {
            // She is jarred for longer than the answer takes, so hammering the sword can never parry by luck.
            sword.hero.jar();
            if (mood != Mood.AIMING && mood != Mood.HEAVING) windUp(sword.hero);
            dungeon.announce(new Event.Blocked(x, y, kind()));
        }
        return true;
    }

    private void notice() {
        become(Mood.STARTLED);
        dungeon.announce(new Event.Noticed(x, y));
    }

    private void chase(Hero hero, double elapsed) {
        if (!sees(hero, 2 * SIGHT) && !canWalkTo(hero, 2 * SIGHT)) return;
        boolean first = true;
        for (Guard other : world().all(Guard.class)) {
            first &= other.mood == Mood.PATROLLING || other == this || !other.isBefore(this, hero);
        }
        close(hero, first ? DUEL_RANGE : QUEUE_RANGE, CHASE_SPEED * elapsed);
        if (first && sees(hero, DUEL_RANGE + 3)) windUp(hero);
    }

    /** Whether its turn against a hero comes before another's: it is nearer, or is in the middle of a bout with her. */
    private boolean isBefore(Guard other, Hero hero) {
        return sees(hero, mood == Mood.CHASING ? other.distanceTo(hero) - 1 : QUEUE_RANGE - 1) && nearestHero() == hero;
    }

    private void close(Hero hero, double range, double far) {
        aim = angleTo(hero);
        pursue(hero, sees(hero, 2 * SIGHT) ? Motion.clamp(distanceTo(hero) - range, 0, far) : far);
    }

    private void windUp(Hero hero) {
        aim = angleTo(hero);
        become(slamsNext ? Mood.HEAVING : Mood.AIMING);
        dungeon.announce(new Event.WoundUp(x, y, slamsNext));
        slamsNext = kind() == Kind.CAPTAIN && !slamsNext;
    }

    /** A slam that hits nobody leaves his blade stuck in the floor. */
    private void slam() {
        boolean hit = false;
        for (Hero hero : dungeon.heroes) {
            if (!sees(hero, SLAM_RADIUS) || hero.isDashing() || hero.fate() != Hero.Fate.PLAYING) continue;
            hero.hurt(this);
            hit = true;
        }
        become(hit ? Mood.STARTLED : Mood.DAZED);
        dungeon.announce(new Event.Slammed(x, y));
    }

    private void become(Mood next) {
        mood = next;
        timer.start(next.seconds);
    }
}
