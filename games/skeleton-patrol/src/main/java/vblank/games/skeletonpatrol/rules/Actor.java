package vblank.games.skeletonpatrol.rules;

import vblank.kit.Entity;
import vblank.kit.Motion;
import vblank.parts.Paths;

/**
 * An entity with a place in the dungeon. It remembers where the step began, for two reasons: a frame can show it
 * between two updates, and a collision can be sought along the whole of a long step.
 */
public abstract class Actor extends Entity {
    /** The furthest that anything moves without looking for walls: well under a cell. */
    private static final double STRIDE = 3;

    /** Half the side of the square that walls keep out. */
    private static final double FEET = 4;

    /** Keeps the square's edges, which touch a wall that it stands against, out of that wall's cell. */
    private static final double HAIR = 1e-6;

    final Dungeon dungeon;
    double x;
    double y;
    private double lastX;
    private double lastY;
    private double age;

    Actor(Dungeon dungeon, double x, double y) {
        this.dungeon = dungeon;
        this.x = x;
        this.y = y;
        this.lastX = x;
        this.lastY = y;
    }

    public final double x() {
        return x;
    }

    /** Its column, this fraction of the way through the last step. */
    public final double x(double blend) {
        return Motion.blend(lastX, x, blend);
    }

    public final double y() {
        return y;
    }

    /** Its row, this fraction of the way through the last step. */
    public final double y(double blend) {
        return Motion.blend(lastY, y, blend);
    }

    /** The seconds since it appeared. */
    public final double age() {
        return age;
    }

    public final double distanceTo(Actor other) {
        return length(other.x - x, other.y - y);
    }

    /** Whether the other is within range, with no wall between. */
    public final boolean sees(Actor other, double range) {
        double dx = other.x - x;
        double dy = other.y - y;
        if (dx * dx + dy * dy > range * range) return false;
        return dungeon.maze.eyes.canSee(x, y, other.x, other.y);
    }

    final void beginStep(double elapsed) {
        lastX = x;
        lastY = y;
        age += elapsed;
    }

    /** Takes a blow from a sword, a bolt, a keg or a fire, and says whether it made any difference. */
    boolean strike(Actor by) {
        return false;
    }

    /** The hero whom it attends to: the nearer one, unless she has fallen. */
    final Hero nearestHero() {
        Hero nearest = dungeon.hero();
        if (dungeon.heroes.size() == 1) return nearest;
        Hero other = dungeon.heroes.get(1);
        if (other.fate() != nearest.fate()) return other.fate() == Hero.Fate.PLAYING ? other : nearest;
        return distanceTo(other) < distanceTo(nearest) ? other : nearest;
    }

    /** Hurts each hero who came this close, and says whether any felt it. */
    final boolean hurtHeroes(double reach) {
        boolean felt = false;
        for (Hero hero : dungeon.heroes) felt |= met(hero, reach) && hero.hurt(this);
        return felt;
    }

    /** The way to another, in radians clockwise from the right. */
    final double angleTo(Actor other) {
        return StrictMath.atan2(other.y - y, other.x - x);
    }

    /** Whether the two came this close at any moment of the step, so that neither can jump over the other. */
    final boolean met(Actor other, double reach) {
        double startX = other.lastX - lastX;
        double startY = other.lastY - lastY;
        double driftX = other.x - x - startX;
        double driftY = other.y - y - startY;
        double drift = driftX * driftX + driftY * driftY;
        double nearest = drift == 0 ? 0 : Motion.clamp(-(startX * driftX + startY * driftY) / drift, 0, 1);
        double gapX = startX + driftX * nearest;
        double gapY = startY + driftY * nearest;
        return gapX * gapX + gapY * gapY < reach * reach;
    }

    /**
     * Moves in short strides, sliding along whatever is at least as high as {@code obstacle}, so that no step is long
     * enough to pass through a wall. Returns false if something was in the way.
     */
    final boolean move(double dx, double dy, int obstacle) {
        int strides = (int) Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / STRIDE);
        boolean free = true;
        for (int stride = 0; stride < strides; stride++) {
            boolean across = fits(x + dx / strides, y, obstacle);
            x = across ? x + dx / strides : flush(x, dx);
            boolean down = fits(x, y + dy / strides, obstacle);
            y = down ? y + dy / strides : flush(y, dy);
            free &= across && down;
        }
        return free;
    }

    /** Moves this far straight at another actor, and no further than to it. */
    final void approach(Actor other, double far, int obstacle) {
        double distance = distanceTo(other);
        if (distance == 0) return;
        double share = Math.min(1, far / distance);
        move((other.x - x) * share, (other.y - y) * share, obstacle);
    }

    /** Walks this far towards a hero: straight at her if there is room, and otherwise round what is in the way. */
    final void pursue(Hero hero, double far) {
        Paths.Heading way =
                hasRoomToWalkTo(hero) ? new Paths.Heading(0, 0) : hero.paths().heading(x, y);
        if (way.x() == 0 && way.y() == 0) approach(hero, far, Maze.LOW);
        else move(way.x() * Math.min(far, Maze.CELL), way.y() * Math.min(far, Maze.CELL), Maze.LOW);
    }

    final boolean hasRoomToWalkTo(Actor other) {
        for (int corner = 0; corner < 4; corner++) {
            double dx = corner < 2 ? 1 - FEET : FEET - 1;
            double dy = corner % 2 == 0 ? 1 - FEET : FEET - 1;
            if (!dungeon.maze.feet.canSee(x + dx, y + dy, other.x + dx, other.y + dy)) return false;
        }
        return true;
    }

    /** Whether a hero is no more than so many pixels' walk away. */
    final boolean canWalkTo(Hero hero, double range) {
        if (distanceTo(hero) > range) return false;
        int steps = hero.paths().distance(dungeon.maze.feet.cellAt(x, y));
        return steps != Paths.NO_WAY && steps * Maze.CELL <= 1.5 * range;
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Whether its feet would be clear of obstacles here. */
    final boolean fits(double atX, double atY, int obstacle) {
        double half = FEET - HAIR;
        Maze maze = dungeon.maze;
        return maze.heightAt(atX - half, atY - half) < obstacle
                && maze.heightAt(atX + half, atY - half) < obstacle
                && maze.heightAt(atX - half, atY + half) < obstacle
                && maze.heightAt(atX + half, atY + half) < obstacle;
    }

    /** The place right up against the next cell in a direction. */
    private static double flush(double place, double direction) {
        double cell = Math.floor(place / Maze.CELL) * Maze.CELL;
        if (direction > 0) return Math.max(place, cell + Maze.CELL - FEET);
        return direction < 0 ? Math.min(place, cell + FEET) : place;
    }
}
