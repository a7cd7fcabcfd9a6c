package vblank.games.skeletonpatrol.rules;

/** A trap that shows its tips, springs and sinks again. Each column is behind the last, so a field of them ripples. */
public final class Spikes extends Actor {
    private static final double PERIOD = 2.4;
    private static final double SECONDS_A_COLUMN = 0.2;
    private static final double REACH = 7.5;

    /** How far out they are. */
    public enum Stage {
        DOWN,
        WARNING,
        UP
    }

    Spikes(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
    }

    @Override
    public void update(double elapsed) {
        if (stage() == Stage.UP) hurtHeroes(REACH);
    }

    public Stage stage() {
        double cycles = (age() - x / Maze.CELL * SECONDS_A_COLUMN) / PERIOD;
        double part = cycles - Math.floor(cycles);
        if (part < 0.52) return Stage.DOWN;
        return part < 0.72 ? Stage.WARNING : Stage.UP;
    }
}
