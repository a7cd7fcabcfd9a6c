package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import vblank.kit.EventQueue;
import vblank.kit.World;

/** A dungeon with no screen, and a listener that notes all its news. */
final class Stage {
    static final double STEP = 1.0 / 60;
    static final Intent SWORD = new Intent(0, 0, true, false);
    static final Intent RIGHT = new Intent(1, 0, false, false);

    final EventQueue events = new EventQueue();
    final Dungeon dungeon;
    final World world;
    final Hero hero;

    /** What the second hero does, if there is one. */
    Intent second = Intent.REST;

    private final List<Event> news = new ArrayList<>();

    Stage(String... plan) {
        dungeon = new Dungeon(String.join("\n", plan), new Pack(), events, new Random(0));
        world = dungeon.world();
        hero = dungeon.hero();
        events.subscribe(Event.class, news::add);
    }

    Stage step(Intent intent, double elapsed) {
        dungeon.update(List.of(intent, second), elapsed);
        events.dispatch();
        return this;
    }

    Stage run(Intent intent, int updates) {
        for (int update = 0; update < updates; update++) step(intent, STEP);
        return this;
    }

    Stage rest(int updates) {
        return run(Intent.REST, updates);
    }

    /** Waits, for up to ten seconds. */
    Stage until(BooleanSupplier condition) {
        for (int update = 0; update < 600 && !condition.getAsBoolean(); update++) rest(1);
        assertTrue(condition.getAsBoolean());
        return this;
    }

    Stage with(Upgrade upgrade) {
        dungeon.pack.earn(upgrade.price);
        assertTrue(dungeon.pack.buy(upgrade));
        return this;
    }

    /** Swings, and waits until she can swing again. */
    Stage swing() {
        return run(SWORD, 1).rest(18);
    }

    /** Adds a skeleton that cannot walk, this far from the hero. */
    Skeleton sentry(double dx, double dy) {
        Route spot = new Route(hero.x + dx, hero.y + dy, Facing.RIGHT, 0, 0);
        return world.add(new Skeleton(dungeon, Enemy.Kind.SKELETON, spot));
    }

    <T> T the(Class<T> type) {
        return world.first(type).orElseThrow();
    }

    <T extends Event> List<T> heard(Class<T> type) {
        return news.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
