package vblank.games.skeletonpatrol.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
    final Pack pack;
    final List<Hero> heroes = new ArrayList<>();
    private final EventQueue events;
    private double time;
    private int keys;

    /** Fills a floor with all that its plan shows. News of what happens there goes to the queue. */
    public Dungeon(String plan, Pack pack, EventQueue events, Random random) {
        this.maze = new Maze(plan);
        this.pack = pack;
        this.events = events;
        this.random = random;
        // The hero is added first and so moves first: every other entity reacts to where she is now.
        heroes.add(world.add(Legend.hero(this)));
        Legend.populate(this);
    }

    /** Moves everything on by this many seconds, however few or many. The intents are the heroes', in order. */
    public void update(List<Intent> intents, double elapsed) {
        time += elapsed;
        for (int player = 0; player < heroes.size(); player++)
            heroes.get(player).intend(intents.get(player));
        for (Actor actor : world.all(Actor.class)) actor.beginStep(elapsed);
        world.update(elapsed);
    }

    public World world() {
        return world;
    }

    public Maze maze() {
        return maze;
    }

    /** The first player's hero. */
    public Hero hero() {
        return heroes.get(0);
    }

    public List<Hero> heroes() {
        return Collections.unmodifiableList(heroes);
    }

    /** Brings in a second hero, beside the first and with as many hearts. */
    public void join() {
        Hero first = hero();
        Hero second = world.add(new Hero(this, first.x, first.y, first.hearts()));
        second.move(-Maze.CELL, 0, Maze.LOW);
        heroes.add(second);
        announce(new Event.HeroRose(first.x, first.y));
    }

    /** Sends the second hero home. */
    public void part() {
        heroes.remove(1).remove();
        if (fate() == Hero.Fate.FALLEN) announce(new Event.HeroDied(hero().x, hero().y));
    }

    /** The floor is lost only when no hero is left standing. */
    public Hero.Fate fate() {
        for (Hero hero : heroes) {
            if (hero.fate() != Hero.Fate.FALLEN) return hero.fate();
        }
        return Hero.Fate.FALLEN;
    }

    public Pack pack() {
        return pack;
    }

    public int keys() {
        return keys;
    }

    /** The seconds since the hero arrived. */
    public double time() {
        return time;
    }

    void takeKey() {
        keys++;
    }

    boolean spendKey() {
        if (keys == 0) return false;
        keys--;
        return true;
    }

    void escape(Exit by) {
        if (fate() != Hero.Fate.PLAYING) return;
        int hearts = 0;
        for (Hero hero : heroes) {
            hearts += hero.hearts();
            hero.escape();
        }
        announce(new Event.FloorCleared(by.x, by.y, time, hearts / heroes.size()));
    }

    /** Sends news. No rule depends on its being heard, so an event that a full queue refuses is simply lost. */
    void announce(Event event) {
        events.send(event);
    }
}
