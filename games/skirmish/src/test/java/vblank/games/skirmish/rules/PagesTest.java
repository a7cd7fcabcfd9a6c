package vblank.games.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.games.skirmish.rules.Pages.look;
import static vblank.games.skirmish.rules.Pages.put;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import vblank.kit.ReadContext;

/** The pattern: what keeping the battle in pages buys. */
class PagesTest {
    private static final long IN_ORDER = after5000(Mission.GRAND, turns -> {});

    private interface Shuffler {
        void shuffle(int[] turns);
    }

    @Property(tries = 2, seed = "5", shrinking = ShrinkingMode.OFF)
    void anyOrderOfUnitsGivesTheSameStateAfter5000Updates(@ForAll long seed) {
        Random random = new Random(seed);
        assertEquals(IN_ORDER, after5000(Mission.GRAND, turns -> shuffle(turns, random)));
    }

    @Test
    void updatedInPlaceTheOrderOfUnitsChangesTheBattle() {
        assertEquals(duel(false, 1), duel(false, 2));
        assertEquals(duel(true, 1), duel(true, 1));
        assertNotEquals(duel(true, 1), duel(true, 2));
    }

    @Test
    void anUpdateLeavesTheCurrentPageAlone() {
        Match match = new Match(Mission.DEMO, 0, Army.BLUE, Army.RED);
        for (int update = 0; update < 1500; update++) {
            try (ReadContext<Battle> view = match.read()) {
                long before = Pages.digest(view.page());
                match.update();
                assertEquals(before, Pages.digest(view.page()));
            }
        }
    }

    @Test
    void nothingStaleShowsThroughWhicheverPageIsWritten() {
        Match plain = new Match(Mission.DEMO, 0, Army.BLUE, Army.RED);
        Match hindered = new Match(Mission.DEMO, 0, Army.BLUE, Army.RED);
        for (int round = 0; round < 20; round++) {
            try (ReadContext<Battle> spare = hindered.read()) {
                Pages.run(hindered, 150);
                assertEquals(150, spare.age());
            }
            Pages.run(plain, 150);
            assertEquals(look(plain, Pages::digest), look(hindered, Pages::digest));
        }
    }

    @Test
    void thePlannerHoldsOnePageForManyUpdatesWhileTheBattleMovesOn() {
        Match match = new Match(Mission.MEADOW, 0, Army.RED);
        Pages.run(match, 240);
        ReadContext<Battle> held = match.opponent().view();
        long seen = Pages.digest(held.page());
        Pages.run(match, 100);
        assertTrue(held.age() >= 100);
        assertEquals(seen, Pages.digest(held.page()));
        assertNotEquals(seen, look(match, Pages::digest));
        assertEquals(LockLog.Lock.HELD, match.locks.during(340, held.index()));
        Pages.run(match, 30);
        assertTrue(match.opponent().view().age() < 30, "it has moved on to a newer page");
    }

    @Test
    void twoUnitsThatCollideArePushedApartEqually() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TANK, 150, 60);
            put(battle, Army.BLUE, 2, UnitType.TANK, 153, 60);
        });
        Pages.run(match, 4);
        int left = look(match, battle -> 150 * Grid.PIXEL - battle.units[1].x);
        assertTrue(left > 0);
        assertEquals(left, (int) look(match, battle -> battle.units[2].x - 153 * Grid.PIXEL));
    }

    @Test
    void twoEqualOfficersWhoFightFallTogether() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.OFFICER, 176, 60).health = 10;
            put(battle, Army.RED, 1, UnitType.OFFICER, 209, 60).health = 10;
        });
        Pages.run(match, 1500);
        assertFalse((boolean) look(match, battle -> battle.blue().size + battle.red().size > 0));
    }

    private static long after5000(Mission mission, Shuffler shuffler) {
        Match match = new Match(mission, 0, Army.BLUE, Army.RED);
        for (int update = 0; update < 5000; update++) {
            shuffler.shuffle(match.turns);
            match.update();
        }
        assertTrue(look(match, battle -> battle.red().reserves) < mission.reserves() - 100, "the armies have fought");
        return look(match, Pages::digest);
    }

    /** Two armies are sent at each other for 5,000 updates, by the same rules, in two pages or in one. */
    private static long duel(boolean inPlace, long seed) {
        Terrain terrain = new Terrain(Maps.MEADOW);
        Battle now = new Battle(Mission.DEMO, terrain);
        Battle next = inPlace ? now : new Battle(Mission.DEMO, terrain);
        Rules.open(now);
        List<Command> attack = List.of(
                new Command.March(
                        Army.BLUE,
                        Pages.allOf(now.blue()),
                        now.red().hq().x,
                        now.red().hq().y),
                new Command.March(
                        Army.RED,
                        Pages.allOf(now.red()),
                        now.blue().hq().x,
                        now.blue().hq().y));
        int[] turns = IntStream.range(0, now.units.length).toArray();
        shuffle(turns, new Random(seed));
        for (int update = 0; update < 5000; update++) {
            Rules.step(now, next, update == 0 ? attack : List.of(), turns);
            Battle written = next;
            next = now;
            now = written;
        }
        return Pages.digest(now);
    }

    private static void shuffle(int[] turns, Random random) {
        for (int i = turns.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int id = turns[i];
            turns[i] = turns[other];
            turns[other] = id;
        }
    }
}
