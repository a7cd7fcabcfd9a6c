package vblank.games.skeletonpatrol.rules;

/**
 * Lightning in flight. It is added during one update and removes itself during another, which the world makes safe. A
 * sword sends it back the way it came, and then it hurts enemies instead.
 */
public final class Bolt extends Actor {
    private static final double REACH = 6;
    private static final double PARRIED_REACH = 10;
    private static final double PARRIED_SPEED_UP = 1.8;
    private static final double STRIDE = 4;

    private double speedX;
    private double speedY;
    private double late;
    private boolean parried;

    /** A bolt that leaves its maker at an angle in radians, and should have left {@code late} seconds ago. */
    Bolt(Actor maker, double angle, double speed, double late) {
        super(maker.dungeon, maker.x, maker.y);
        this.speedX = speed * StrictMath.cos(angle);
        this.speedY = speed * StrictMath.sin(angle);
        this.late = late;
    }

    @Override
    public void update(double elapsed) {
        boolean hitWall = !fly(elapsed + late);
        late = 0;
        boolean hitBody = parried ? hitEnemy() : hurtHeroes(REACH);
        if (hitWall || hitBody) {
            remove();
            dungeon.announce(new Event.BoltSpent(x, y));
        }
    }

    public boolean isParried() {
        return parried;
    }

    /** Whether it flies straight across the screen. */
    public boolean isLevel() {
        return Math.abs(speedY) < 1;
    }

    @Override
    boolean strike(Actor by) {
        if (parried) return false;
        parried = true;
        speedX *= -PARRIED_SPEED_UP;
        speedY *= -PARRIED_SPEED_UP;
        dungeon.announce(new Event.BoltParried(x, y));
        return true;
    }

    /** Goes a stride at a time, and returns false if a wall stops it. */
    private boolean fly(double seconds) {
        int strides = (int) Math.ceil(length(speedX, speedY) * seconds / STRIDE);
        for (int stride = 0; stride < strides; stride++) {
            double nextX = x + speedX * seconds / strides;
            double nextY = y + speedY * seconds / strides;
            if (dungeon.maze.heightAt(nextX, nextY) == Maze.HIGH) return false;
            x = nextX;
            y = nextY;
        }
        return true;
    }

    private boolean hitEnemy() {
        for (Enemy enemy : world().all(Enemy.class)) {
            if (!met(enemy, PARRIED_REACH)) continue;
            // A volley counts as one blow: the first bolt staggers, and the rest are wasted.
            return enemy.isStaggered() || enemy.strike(this);
        }
        return false;
    }
}
