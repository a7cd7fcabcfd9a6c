package vblank.games.skeletonpatrol.rules;

/** A patch of floor that glows and then erupts. It burns enemies too, so a hero can lead them over it. */
public final class Fire extends Actor {
    public static final double RADIUS = 12;
    public static final double WARNING_TIME = 1;

    private static final double FLAME_TIME = 0.35;

    private boolean erupted;

    Fire(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
    }

    @Override
    public void update(double elapsed) {
        if (!erupted && age() >= WARNING_TIME) {
            erupted = true;
            hurtHeroes(RADIUS);
            for (Enemy enemy : world().all(Enemy.class)) {
                if (met(enemy, RADIUS + 4)) enemy.strike(this);
            }
            dungeon.announce(new Event.Erupted(x, y));
        }
        if (age() >= WARNING_TIME + FLAME_TIME) remove();
    }

    public boolean hasErupted() {
        return erupted;
    }
}
