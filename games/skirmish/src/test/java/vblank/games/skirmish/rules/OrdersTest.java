package vblank.games.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.games.skirmish.rules.Grid.PIXEL;
import static vblank.games.skirmish.rules.Pages.look;
import static vblank.games.skirmish.rules.Pages.put;

import java.util.List;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private static final Squad FIRST = Squad.EMPTY.with(1);

    @Test
    void anOrderTakesLongerTheFartherItGoes() {
        assertTrue(delay(145, true) > delay(70, true) + 10);
        assertTrue(delay(180, true) > delay(145, true) + 100, "beyond the radio, a runner goes");
        assertTrue(delay(280, false) > delay(100, false) + 150);
    }

    @Test
    void anOfficerInRadioRangeMakesAnOrderFarQuicker() {
        assertTrue(3 * delay(145, true) < delay(145, false));
    }

    @Test
    void anOrderIsLostIfItsOfficerFallsBeforeItArrives() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TROOPER, 240, 60).leader = 2;
            put(battle, Army.BLUE, 2, UnitType.OFFICER, 250, 60).wounds = UnitType.OFFICER.health;
        });
        match.command(new Command.March(Army.BLUE, FIRST, 100 * PIXEL, 60 * PIXEL));
        boolean reported = false;
        for (int update = 0; update < 400; update++) {
            match.update();
            reported |= look(match, battle -> battle.blue().heard(News.ORDER_LOST));
        }
        assertTrue(reported);
        assertEquals(Order.NONE, look(match, battle -> battle.units[1].order));
    }

    @Test
    void aSlowRunnerDoesNotUndoALaterOrderByRadio() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TROOPER, 296, 30);
            put(battle, Army.BLUE, 2, UnitType.OFFICER, 268, 44);
            battle.grip[5] = Sites.CAPTURE - 30;
        });
        match.command(new Command.March(Army.BLUE, FIRST, 100 * PIXEL, 28 * PIXEL));
        Pages.run(match, 60);
        match.command(new Command.March(Army.BLUE, FIRST, 300 * PIXEL, 28 * PIXEL));
        Pages.run(match, 120);
        assertEquals(
                List.of(Signal.Leg.RUNNER),
                look(match, battle -> battle.signals.stream().map(Signal::leg).toList()));
        Pages.run(match, 400);
        assertEquals(300 * PIXEL, (int) look(match, battle -> battle.units[1].order.x()));
    }

    @Test
    void headquartersRefusesOrdersWhileItsLinesAreFull() {
        Match match = Pages.stage(Pages.PLAIN, battle -> put(battle, Army.BLUE, 1, UnitType.TROOPER, 280, 30));
        for (int order = 0; order <= ChainOfCommand.MOST_IN_TRANSIT; order++) {
            assertFalse((boolean) look(match, battle -> battle.blue().heard(News.LINES_BUSY)));
            match.command(new Command.March(Army.BLUE, FIRST, 0, 0));
            match.update();
        }
        assertTrue((boolean) look(match, battle -> battle.blue().heard(News.LINES_BUSY)));
    }

    @Test
    void recruitsGoWhereHeadquartersWasLastOrdered() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {});
        match.command(new Command.March(Army.BLUE, Squad.EMPTY.with(0), 120 * PIXEL, 150 * PIXEL));
        Pages.run(match, 20);
        match.command(new Command.Buy(Army.BLUE, 0, UnitType.BUGGY, 0));
        Pages.run(match, 400);
        assertTrue(look(match, battle -> battle.units[1].distanceTo(120 * PIXEL, 150 * PIXEL)) < 20 * PIXEL);
    }

    @Test
    void aWholeArmyFindsItsWayToEveryCrystalOfEveryMap() {
        for (String map : List.of(Maps.MEADOW, Maps.RIVER, Maps.PASS, Maps.LANES)) {
            Match match = Pages.stage(map, battle -> {
                battle.red().hq().reload = Integer.MAX_VALUE;
                battle.red().hq().health = Integer.MAX_VALUE;
                for (int slot = 1; slot <= 20; slot++) put(battle, Army.BLUE, slot, UnitType.TROOPER, 52 + slot, 90);
            });
            for (int site = Terrain.FIRST_CRYSTAL; site < match.terrain.sites(); site++) {
                int x = match.terrain.siteX(site);
                int y = match.terrain.siteY(site);
                match.command(new Command.March(Army.BLUE, look(match, battle -> Pages.allOf(battle.blue())), x, y));
                Pages.run(match, 2000);
                for (int slot = 1; slot <= 20; slot++) {
                    int id = slot;
                    assertTrue(
                            look(match, battle -> battle.units[id].distanceTo(x, y)) < 44 * PIXEL,
                            "site " + site + " of\n" + map);
                }
            }
        }
    }

    @Test
    void anOrderIntoWaterOrOffTheMapEndsOnOpenGround() {
        Terrain terrain = new Terrain(Maps.RIVER);
        for (int x = -600; x < 25_200; x += 300) {
            for (int y = -600; y < 13_000; y += 300) assertTrue(terrain.open[terrain.nearestOpen(x, y)]);
        }
    }

    /** The updates until a trooper this far east hears an order. */
    private static int delay(int x, boolean withOfficer) {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TROOPER, x, 90).leader = withOfficer ? 2 : Unit.NOBODY;
            if (withOfficer) put(battle, Army.BLUE, 2, UnitType.OFFICER, x, 70);
        });
        match.command(new Command.March(Army.BLUE, FIRST, 150 * PIXEL, 40 * PIXEL));
        int updates = 0;
        for (; updates < 1000 && look(match, battle -> battle.units[1].order.issued()) < 1; updates++) match.update();
        assertTrue(updates < 1000, "the order arrives");
        return updates;
    }
}
