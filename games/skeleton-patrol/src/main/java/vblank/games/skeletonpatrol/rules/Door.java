package vblank.games.skeletonpatrol.rules;

import vblank.kit.Countdown;

/** A gate two cells wide. It is a wall until a hero brings a key, and then it rises and is gone. */
public final class Door extends Actor {
    private static final double REACH = 17;
    private static final double RISE_TIME = 0.4;

    private final Countdown rising = new Countdown();
    private boolean visited;

    Door(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
        setHeight(Maze.HIGH);
    }

    @Override
    public void update(double elapsed) {
        if (rising.isRunning()) {
            if (rising.update(elapsed)) remove();
            return;
        }
        boolean near = met(nearestHero(), REACH);
        if (near && dungeon.spendKey()) {
            rising.start(RISE_TIME);
            setHeight(Maze.OPEN);
            dungeon.announce(new Event.DoorOpened(x, y));
        } else if (near && !visited) {
            dungeon.announce(new Event.DoorRattled(x, y));
        }
        visited = near;
    }

    /** From 0 when shut to 1 when out of sight. */
    public double risen() {
        return rising.isRunning() ? rising.progress() : 0;
    }

    private void setHeight(int height) {
        dungeon.maze.setHeight(x - 1, y, height);
        dungeon.maze.setHeight(x + 1, y, height);
    }
}
