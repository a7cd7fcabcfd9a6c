package vblank.games.skeletonpatrol.rules;

import java.util.Random;
import vblank.kit.EventQueue;
import vblank.kit.World;

/**
 * One floor being played. Its {@link #update} is the whole of the Update Method pattern: it tells a world to take a
 * step, and has no idea what skeletons, statues or coins do with theirs.
 */
public final class Dungeon {
    final World world = new World();
    final Maze maze;
    final Random random;
    final Hero hero;
    private final EventQueue events;
    private double time;

    /** Fills a floor with all that its plan shows. News of what happens there goes to the queue. */
    public Dungeon(String plan, EventQueue events, Random random) {
        this.maze = new Maze(plan);
        this.events = events;
        this.random = random;
        // The hero is added first and so moves first: every other entity reacts to where she is now.
        this.hero = world.add(Legend.hero(this));
        Legend.populate(this);
    }

    /** Moves everything on by this many seconds, however few or many. */
    public void update(Intent intent, double elapsed) {
        time += elapsed;
        hero.intend(intent);
        for (Actor actor : world.all(Actor.class)) actor.beginStep(elapsed);
        world.update(elapsed);
    }

    public World world() {
        return world;
    }

    public Maze maze() {
        return maze;
    }

    public Hero hero() {
        return hero;
    }

    /** The seconds since the hero arrived. */
    public double time() {
        return time;
    }

    /** Sends news. No rule depends on its being heard, so an event that a full queue refuses is simply lost. */
    void announce(Event event) {
        events.send(event);
    }
}
