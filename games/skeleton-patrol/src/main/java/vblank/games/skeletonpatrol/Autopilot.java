package vblank.games.skeletonpatrol;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Bolt;
import vblank.games.skeletonpatrol.rules.Chest;
import vblank.games.skeletonpatrol.rules.Door;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Exit;
import vblank.games.skeletonpatrol.rules.Facing;
import vblank.games.skeletonpatrol.rules.Fire;
import vblank.games.skeletonpatrol.rules.Guard;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.games.skeletonpatrol.rules.King;
import vblank.games.skeletonpatrol.rules.Loot;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Pot;
import vblank.games.skeletonpatrol.rules.Restless;
import vblank.games.skeletonpatrol.rules.Spikes;
import vblank.games.skeletonpatrol.rules.Sword;
import vblank.games.skeletonpatrol.rules.Warlock;
import vblank.parts.PathFinder;

/**
 * Plays the game through the same {@link Intent} as a pad: fights what is near, and otherwise heads for the next thing worth having. Like a
 * person, it takes a quarter of a second to see a wind-up or an opening, and its timing is not exact.
 */
final class Autopilot {
    private static final double REACTION_TIME = 0.25;

    /** The standard deviation, in seconds, of a parry or a dash from the best moment. */
    private static final double SHAKE = 0.045;

    private static final double STRIKING_RANGE = Sword.REACH - 2;
    private static final double RETHINK_TIME = 0.2;

    /** Near enough, in pixels. A smaller figure would make her dither. */
    private static final double SLACK = 2;

    private final Dungeon dungeon;
    private final Hero hero;
    private final PathFinder finder;
    private PathFinder.Cell here = new PathFinder.Cell(0, 0);
    private PathFinder.Cell next = here;
    private double rethinkAt;
    private final Random random;
    private double error;

    Autopilot(Dungeon dungeon, Hero hero, Random random) {
        this.dungeon = dungeon;
        this.hero = hero;
        this.random = random;
        this.finder = dungeon.maze().feet;
    }

    Intent decide() {
        for (King king : dungeon.world().all(King.class)) {
            if (isDangerous(king) && hero.sees(king, 40)) return dodge(king);
        }
        for (Fire fire : dungeon.world().all(Fire.class)) {
            if (!fire.hasErupted()
                    && fire.age() > Fire.WARNING_TIME - 0.35
                    && hero.distanceTo(fire) < Fire.RADIUS + 3) {
                return flee(fire, fire.age() > Fire.WARNING_TIME - 0.15);
            }
        }
        for (Guard guard : dungeon.world().all(Guard.class)) {
            if (isWindingUp(guard) && hero.sees(guard, Guard.SLAM_RADIUS + 8)) return duel(guard);
        }
        error = SHAKE * random.nextGaussian();
        Actor feared = null;
        for (Actor actor : dungeon.world().all(Actor.class)) {
            if (!(actor instanceof Enemy || actor instanceof Bolt || actor instanceof Pot)) continue;
            if (isTarget(actor) && hero.sees(actor, STRIKING_RANGE)) return face(actor, true);
            if (isFeared(actor)) feared = actor;
            if (actor instanceof Restless bones && bones.lyingFor() > 0.3 && hero.sees(bones, 20) && hero.canDash()) {
                return new Intent(sign(bones.x() - hero.x()), sign(bones.y() - hero.y()), false, true);
            }
        }
        if (feared != null) return face(feared, false);
        return travel();
    }

    /** Goes to the nearest thing worth having, and at last to the exit. */
    Intent travel() {
        if (hero.isSecond() && hero.distanceTo(dungeon.hero()) < Maze.CELL) return Intent.REST;
        PathFinder.Cell cell = finder.cellAt(hero.x(), hero.y());
        if (!cell.equals(here) || dungeon.time() >= rethinkAt) {
            here = cell;
            rethinkAt = dungeon.time() + RETHINK_TIME;
            // A second hero keeps with the first, or the two would pull against each other.
            if (hero.isSecond()) headFor(actor -> actor == dungeon.hero());
            else if (!headFor(this::isGoal)) headFor(actor -> actor instanceof Exit);
        }
        int dx = sign(Maze.centre(next.column()) - hero.x());
        int dy = sign(Maze.centre(next.row()) - hero.y());
        return mustWait(dx, dy) ? Intent.REST : new Intent(dx, dy, false, false);
    }

    private Intent duel(Guard guard) {
        if (guard.mood() == Guard.Mood.HEAVING)
            return guard.timeLeft() < 0.13 + error ? flee(guard, true) : Intent.REST;
        return face(guard, guard.timeLeft() < Guard.GLINT_TIME / 2 + error);
    }

    /** Makes off by the way that is most directly away and is not blocked. */
    private Intent flee(Actor from, boolean dash) {
        Facing best = hero.facing();
        double furthest = Double.NEGATIVE_INFINITY;
        for (Facing way : Facing.values()) {
            double far = way.dx * (hero.x() - from.x()) + way.dy * (hero.y() - from.y());
            if (far > furthest
                    && dungeon.maze().heightAt(hero.x() + 14 * way.dx, hero.y() + 14 * way.dy) == Maze.OPEN) {
                best = way;
                furthest = far;
            }
        }
        return new Intent(best.dx, best.dy, false, dash);
    }

    private Intent face(Actor target, boolean swing) {
        Facing way = Facing.of(target.x() - hero.x(), target.y() - hero.y());
        boolean turning = way != hero.facing();
        return new Intent(turning ? way.dx : 0, turning ? way.dy : 0, swing && hero.canSwing(), false);
    }

    /** Circles the king by the side with more room, and dashes when he comes. */
    private Intent dodge(King king) {
        Facing to = Facing.of(king.x() - hero.x(), king.y() - hero.y());
        int side = dungeon.maze().heightAt(hero.x() + 14 * to.dy, hero.y() + 14 * to.dx) == Maze.OPEN ? 1 : -1;
        boolean dash = hero.canDash() && hero.distanceTo(king) < (king.mood() == King.Mood.CHARGING ? 40 : 16);
        return new Intent(side * to.dy, side * to.dx, false, dash);
    }

    /** Picks the next cell on the way to the nearest goal, or returns false if none can be reached. */
    private boolean headFor(Predicate<Actor> isGoal) {
        List<PathFinder.Cell> goals = new ArrayList<>();
        for (Actor actor : dungeon.world().all(Actor.class)) {
            if (isGoal.test(actor)) goals.add(finder.cellAt(actor.x(), actor.y()));
        }
        List<PathFinder.Cell> path = finder.pathsTo(goals).from(here);
        if (!path.isEmpty()) next = path.get(Math.min(1, path.size() - 1));
        return !path.isEmpty();
    }

    private boolean isGoal(Actor actor) {
        if (actor instanceof Loot loot) return loot.isWantedBy(hero);
        if (actor instanceof Chest chest) return !chest.isOpen();
        if (actor instanceof Door) return dungeon.keys() > 0;
        if (actor instanceof Pot) return hero.hearts() < Hero.HEARTS - 1;
        return actor instanceof Enemy;
    }

    /** Whether the next step would be off safe ground and on to spikes that are up, or about to be. */
    private boolean mustWait(int dx, int dy) {
        boolean ahead = false;
        for (Spikes spikes : dungeon.world().all(Spikes.class)) {
            if (hero.distanceTo(spikes) < 8) return false;
            ahead |= spikes.stage() != Spikes.Stage.DOWN
                    && Math.abs(hero.x() + 6 * dx - spikes.x()) < 7
                    && Math.abs(hero.y() + 6 * dy - spikes.y()) < 7;
        }
        return ahead;
    }

    private static boolean isTarget(Actor actor) {
        if (actor instanceof Bolt bolt) return !bolt.isParried();
        if (actor instanceof King king) return !isDangerous(king) && king.mood() == King.Mood.DAZED;
        if (actor instanceof Guard guard) return isOpen(guard);
        if (actor instanceof Restless restless) return restless.lyingFor() == 0;
        return !(actor instanceof Warlock);
    }

    /** Whether it is better to stand and wait for its attack than to walk on. */
    private boolean isFeared(Actor actor) {
        if (actor instanceof Guard guard) return !isOpen(guard) && hero.sees(guard, STRIKING_RANGE);
        boolean casts = actor instanceof King king && king.phase() == King.Phase.LIGHTNING && !isTarget(king);
        return (casts || actor instanceof Warlock) && hero.sees(actor, 44);
    }

    private static boolean isOpen(Guard guard) {
        return guard.mood() == Guard.Mood.DAZED && guard.timeLeft() < Guard.Mood.DAZED.seconds - REACTION_TIME;
    }

    private static boolean isWindingUp(Guard guard) {
        boolean seen = guard.timeLeft() < guard.mood().seconds - REACTION_TIME;
        return guard.mood() == Guard.Mood.THRUSTING
                || (seen && (guard.mood() == Guard.Mood.AIMING || guard.mood() == Guard.Mood.HEAVING));
    }

    private static boolean isDangerous(King king) {
        if (king.phase() == King.Phase.LIGHTNING) return false;
        return king.mood() == King.Mood.DAZED ? king.moodAge() < REACTION_TIME : king.mood() != King.Mood.ASLEEP;
    }

    private static int sign(double gap) {
        return Math.abs(gap) <= SLACK ? 0 : (int) Math.signum(gap);
    }
}
