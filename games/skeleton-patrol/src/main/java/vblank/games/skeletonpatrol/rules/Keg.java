package vblank.games.skeletonpatrol.rules;

import org.jspecify.annotations.Nullable;

/** The cellars' idea. A blow sends it rolling, through skeletons and into shields, until it bursts. */
public final class Keg extends Actor {
    private static final double SPEED = 115;
    private static final double REACH = 11;

    private @Nullable Facing way;

    Keg(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
        dungeon.maze.setHeight(x, y, Maze.LOW);
    }

    @Override
    public void update(double elapsed) {
        if (way == null) return;
        boolean whole = move(way.dx * SPEED * elapsed, way.dy * SPEED * elapsed, Maze.LOW);
        for (Enemy enemy : world().all(Enemy.class)) {
            if (met(enemy, REACH) && enemy.strike(this) && enemy.isInWorld()) whole = false;
        }
        if (whole) return;
        remove();
        Loot.drop(this, Loot.Kind.COIN);
        dungeon.announce(new Event.KegBurst(x, y));
    }

    public boolean isRolling() {
        return way != null;
    }

    @Override
    boolean strike(Actor by) {
        if (way != null || !(by instanceof Sword sword)) return false;
        way = sword.way();
        dungeon.maze.setHeight(x, y, Maze.OPEN);
        return true;
    }
}
