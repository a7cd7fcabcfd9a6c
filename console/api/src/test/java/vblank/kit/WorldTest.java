package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Screen;

class WorldTest {
    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    private interface Undead {}

    private class Thing extends Entity {
        final String name;
        int layer;
        Runnable deed = () -> {};

        Thing(String name) {
            this.name = name;
        }

        @Override
        public void update(double elapsed) {
            log.add(name);
            deed.run();
        }

        @Override
        public void draw(Screen screen) {
            update(0);
        }

        @Override
        public int layer() {
            return layer;
        }
    }

    private final class Skeleton extends Thing implements Undead {
        Skeleton(String name) {
            super(name);
        }
    }

    private Thing add(String name) {
        return world.add(new Thing(name));
    }

    private String logOf(Runnable action) {
        log.clear();
        action.run();
        return String.join(" ", log);
    }

    private String step() {
        return logOf(() -> world.update(1.0 / 60));
    }

    private String frame() {
        return logOf(() -> world.draw(Stubs.screen()));
    }

    @Test
    void everyEntityOfAnyTypeActsOnceAStepInOrderOfArrival() {
        add("a");
        world.add(new Skeleton("b"));
        add("c");
        assertEquals("a b c", step());
        assertEquals("a b c", step());
    }

    @Test
    void anEntityAddedDuringAStepIsSeenAtOnceButFirstActsInTheNext() {
        Thing statue = add("statue");
        statue.deed = () -> {
            statue.deed = () -> {};
            add("bolt");
            assertEquals(2, world.count(Thing.class));
        };
        assertEquals("statue", step());
        assertEquals("statue bolt", frame());
        assertEquals("statue bolt", step());
    }

    @ParameterizedTest
    @CsvSource({"0, a b c d, b c d", "1, a b c d, a c d", "2, a b d, a b d", "3, a b c, a b c"})
    void aRemovalMakesNobodyElseSkipATurnOrTakeTwo(int victim, String during, String after) {
        List<Thing> things = List.of(add("a"), add("b"), add("c"), add("d"));
        things.get(1).deed = things.get(victim)::remove;
        assertEquals(during, step());
        assertEquals(after, step());
    }

    @Test
    void anEntityCanDropLootAfterRemovingItself() {
        Thing skeleton = add("skeleton");
        skeleton.deed = () -> {
            skeleton.remove();
            skeleton.world().add(new Thing("loot"));
        };
        assertEquals("skeleton", step());
        assertEquals("loot", step());
        assertEquals("1 in the world\n2 added, 1 removed", world.status());
    }

    @Test
    void clearingDuringAStepEndsItAndTheNextRoomWaits() {
        add("door").deed = () -> {
            world.clear();
            add("boss");
        };
        add("bat");
        assertEquals("door", step());
        assertEquals("boss", step());
    }

    @Test
    void anEntityThatMovesToAnotherWorldLeavesNoTraceInTheFirst() {
        Thing hero = add("hero");
        add("a");
        add("b");
        hero.remove();
        World next = new World();
        next.add(hero);
        assertFalse(world.remove(hero));
        assertSame(next, hero.world());
        assertEquals("a b", step());
    }

    @Test
    void lookUpFindsSubclassesAndInterfaces() {
        Thing hero = add("hero");
        assertEquals(Optional.empty(), world.first(Undead.class));
        Skeleton skeleton = world.add(new Skeleton("skeleton"));
        assertEquals(List.of(hero, skeleton), world.list(Thing.class));
        assertEquals(Optional.of(skeleton), world.first(Undead.class));
        assertEquals(0, world.count(String.class));
    }

    @Test
    void loopsOverEntitiesMayNestAndRemove() {
        for (String name : List.of("a", "b", "c", "d", "e")) add(name);
        for (Thing attacker : world.all(Thing.class)) {
            log.add(attacker.name);
            for (Thing victim : world.all(Thing.class)) {
                if (!victim.name.equals("d")) victim.remove();
            }
        }
        assertEquals(List.of("a", "d"), log);
        assertThrows(NoSuchElementException.class, world.all(Undead.class).iterator()::next);
    }

    @Property(seed = "4", tries = 200)
    void drawingGoesByLayerThenByArrival(@ForAll @Size(max = 60) List<Integer> layers) {
        world.clear();
        List<Thing> things = new ArrayList<>();
        for (int layer : layers) {
            Thing thing = add("t" + things.size());
            thing.layer = layer;
            things.add(thing);
        }
        things.sort(Comparator.comparingInt(Thing::layer));
        assertEquals(String.join(" ", things.stream().map(thing -> thing.name).toList()), frame());
    }

    @Test
    void whatAnEntityThrowsReachesTheCallerAndTheWorldCarriesOn() {
        Thing faulty = add("faulty");
        add("sound");
        faulty.deed = () -> {
            throw new ArithmeticException("oops");
        };
        assertThrows(ArithmeticException.class, this::step);
        assertThrows(ArithmeticException.class, this::frame);
        faulty.remove();
        assertEquals("sound", step());
        assertEquals("sound", frame());
    }

    @Test
    void anEntityIsToldOnceWhenItJoinsAndOnceWhenItLeaves() {
        Thing thing = world.add(new Thing("told") {
            @Override
            protected void onAdded() {
                log.add("added " + isInWorld());
            }

            @Override
            protected void onRemoved() {
                log.add("removed " + isInWorld());
            }
        });
        world.clear();
        thing.remove();
        assertEquals(List.of("added true", "removed false"), log);
    }

    @Test
    void mistakesAreRefusedByName() {
        Thing thing = add("a");
        Stubs.assertRefused(IllegalStateException.class, "Thing is already in a world", () -> world.add(thing));
        Stubs.assertRefused(IllegalStateException.class, "onAdded()", () -> new Thing("b").world());
        Stubs.assertRefused(IllegalArgumentException.class, "not NaN", () -> world.update(Double.NaN));
        thing.deed = this::step;
        Stubs.assertRefused(IllegalStateException.class, "cannot call update", this::step);
        thing.deed = this::frame;
        Stubs.assertRefused(IllegalStateException.class, "cannot call draw", this::frame);
    }

    @Test
    void aRunawaySpawnerIsStoppedAtTheCap() {
        for (int count = 0; count < World.MAX_ENTITIES; count++) add("bolt");
        Stubs.assertRefused(IllegalStateException.class, "full", () -> add("one more"));
        world.clear();
        assertEquals(0, world.size());
    }
}
