package vblank.games.skeletonpatrol.rules;

/** The cistern's idea: a cell of running water, which carries a hero along unless she is dashing. */
public final class Current extends Actor {
    public static final double SPEED = 38;

    private final Facing way;

    Current(Dungeon dungeon, double x, double y, Facing way) {
        super(dungeon, x, y);
        this.way = way;
    }

    @Override
    public void update(double elapsed) {
        for (Hero hero : dungeon.heroes) {
            if (Math.abs(hero.x - x) <= Maze.CELL / 2.0 && Math.abs(hero.y - y) <= Maze.CELL / 2.0) hero.sweep(way);
        }
    }

    public Facing way() {
        return way;
    }
}
