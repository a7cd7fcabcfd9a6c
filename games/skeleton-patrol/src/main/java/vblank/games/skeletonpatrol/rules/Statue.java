package vblank.games.skeletonpatrol.rules;

import vblank.kit.Metronome;

/** Spits lightning across a room. Each keeps its own time, so no other code has to count updates for it. */
public final class Statue extends Actor {
    static final double BOLT_SPEED = 80;

    private final Metronome timer;
    private final Facing way;

    private Statue(Dungeon dungeon, double x, double y, Facing way, double period) {
        super(dungeon, x, y);
        this.timer = new Metronome(period);
        this.way = way;
        dungeon.maze.setHeight(x, y, Maze.LOW);
    }

    /** The statue on the left of a room: every 90 updates, at 60 a second. */
    static Statue left(Dungeon dungeon, double x, double y) {
        return new Statue(dungeon, x, y, Facing.RIGHT, 1.5);
    }

    /** The statue on the right: every 80. */
    static Statue right(Dungeon dungeon, double x, double y) {
        return new Statue(dungeon, x, y, Facing.LEFT, 4.0 / 3);
    }

    @Override
    public void update(double elapsed) {
        for (int beats = timer.update(elapsed); beats > 0; beats--) {
            // A bolt that fell due in the middle of a long step makes up the time, so the spacing stays even.
            double late = (timer.progress() + beats - 1) * timer.period();
            world().add(new Bolt(this, way == Facing.RIGHT ? 0 : Math.PI, BOLT_SPEED, late));
            dungeon.announce(new Event.BoltFired(x, y));
        }
    }

    public Facing way() {
        return way;
    }

    /** From 0 just after a bolt to 1 at the next. */
    public double charge() {
        return timer.progress();
    }
}
