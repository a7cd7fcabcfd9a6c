package vblank.games.skeletonpatrol;

import java.util.ArrayList;
import java.util.List;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Bolt;
import vblank.games.skeletonpatrol.rules.Chest;
import vblank.games.skeletonpatrol.rules.Door;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Exit;
import vblank.games.skeletonpatrol.rules.Facing;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Intent;
import vblank.games.skeletonpatrol.rules.King;
import vblank.games.skeletonpatrol.rules.Loot;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Pot;
import vblank.games.skeletonpatrol.rules.Spikes;
import vblank.games.skeletonpatrol.rules.Sword;

/** Plays the game through the same {@link Intent} as the pad: fights what is near, and otherwise follows a trail. */
final class Autopilot {
    private static final double STRIKING_RANGE = Sword.REACH - 2;
    private static final double RETHINK_TIME = 0.2;

    /** Near enough, in pixels. A smaller figure would make her dither. */
    private static final double SLACK = 2;

    private final Dungeon dungeon;
    private final Hero hero;
    private final Trail trail;
    private double rethinkAt;
    private int lastCell;

    Autopilot(Dungeon dungeon) {
        this.dungeon = dungeon;
        this.hero = dungeon.hero();
        this.trail = new Trail(dungeon.maze());
    }

    Intent decide() {
        for (King king : dungeon.world().all(King.class)) {
            if (isDangerous(king) && hero.sees(king, 40)) return dodge(king);
        }
        for (Actor actor : dungeon.world().all(Actor.class)) {
            if (isTarget(actor) && hero.sees(actor, STRIKING_RANGE)) return fight(actor);
        }
        int cell = dungeon.maze().cellAt(hero.x(), hero.y());
        if (cell != lastCell || dungeon.time() >= rethinkAt) {
            lastCell = cell;
            rethinkAt = dungeon.time() + RETHINK_TIME;
            rethink();
        }
        int dx = sign(trail.x() - hero.x());
        int dy = sign(trail.y() - hero.y());
        return mustWait(dx, dy) ? Intent.REST : new Intent(dx, dy, false, false);
    }

    private Intent fight(Actor target) {
        Facing way = Facing.of(target.x() - hero.x(), target.y() - hero.y());
        boolean turning = way != hero.facing();
        return new Intent(turning ? way.dx : 0, turning ? way.dy : 0, hero.canSwing(), false);
    }

    /** Circles the king by the side with more room, and dashes when he comes. */
    private Intent dodge(King king) {
        Facing to = Facing.of(king.x() - hero.x(), king.y() - hero.y());
        int side = dungeon.maze().heightAt(hero.x() + 14 * to.dy, hero.y() + 14 * to.dx) == Maze.OPEN ? 1 : -1;
        boolean dash = hero.canDash() && hero.distanceTo(king) < (king.mood() == King.Mood.CHARGING ? 30 : 16);
        return new Intent(side * to.dy, side * to.dx, false, dash);
    }

    private void rethink() {
        List<Actor> goals = new ArrayList<>();
        for (Actor actor : dungeon.world().all(Actor.class)) {
            if (isGoal(actor)) goals.add(actor);
        }
        if (!trail.lay(hero, goals)) trail.lay(hero, dungeon.world().list(Exit.class));
    }

    private boolean isGoal(Actor actor) {
        if (actor instanceof Loot loot) return loot.isWanted();
        if (actor instanceof Chest chest) return !chest.isOpen();
        if (actor instanceof Door) return hero.keys() > 0;
        if (actor instanceof Pot) return hero.hearts() < Hero.MAX_HEARTS - 1;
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
        if (actor instanceof King king) return king.mood() == King.Mood.DAZED;
        return actor instanceof Enemy || actor instanceof Pot;
    }

    private static boolean isDangerous(King king) {
        return king.mood() != King.Mood.ASLEEP && king.mood() != King.Mood.DAZED;
    }

    private static int sign(double gap) {
        return Math.abs(gap) <= SLACK ? 0 : (int) Math.signum(gap);
    }
}
