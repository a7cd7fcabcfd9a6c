package vblank.games.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.games.skirmish.rules.Grid.PIXEL;
import static vblank.games.skirmish.rules.Pages.look;
import static vblank.games.skirmish.rules.Pages.put;

import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.kit.ReadContext;

class RulesTest {
    @Test
    void oreForOreEachKindBeatsItsPrey() {
        assertEquals(Army.BLUE, survivor(UnitType.TROOPER, UnitType.TANK));
        assertEquals(Army.BLUE, survivor(UnitType.TANK, UnitType.BUGGY));
        assertEquals(Army.BLUE, survivor(UnitType.BUGGY, UnitType.TROOPER));
        assertEquals(Army.RED, survivor(UnitType.TANK, UnitType.TROOPER));
    }

    @Test
    void aVehicleBurnsPowerAndSlowsButATrooperDoesNot() {
        Match match = Pages.stage(Maps.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TANK, 90, 60).power = 1200;
            put(battle, Army.BLUE, 2, UnitType.TROOPER, 90, 70);
        });
        match.command(new Command.March(Army.BLUE, Squad.EMPTY.with(1).with(2), 300 * PIXEL, 60 * PIXEL));
        Pages.run(match, 120);
        int early = look(match, battle -> battle.units[1].dx);
        Pages.run(match, 620);
        assertEquals(0, (int) look(match, battle -> battle.units[1].power));
        assertEquals(UnitType.TANK.speed * 3 / 5, (int) look(match, battle -> battle.units[1].speed()));
        assertTrue(early > UnitType.TANK.speed * 3 / 5);
        assertEquals(UnitType.TROOPER.speed, (int) look(match, battle -> battle.units[2].speed()));
    }

    @Test
    void aCrystalIsWonByAnOfficerThenPaysAndRecharges() {
        Match match = Pages.stage(Maps.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TANK, 118, 40).power = 0;
            put(battle, Army.BLUE, 2, UnitType.OFFICER, 118, 30);
            put(battle, Army.BLUE, 3, UnitType.TROOPER, 116, 148);
        });
        Pages.run(match, Sites.CAPTURE - 1);
        assertEquals(4, (int) look(match, battle -> Sites.income(battle, Army.BLUE)));
        assertEquals(0, (int) look(match, battle -> battle.units[1].power));
        match.update();
        int ore = look(match, battle -> battle.blue().ore());
        Pages.run(match, 600);
        assertEquals(ore + 60, (int) look(match, battle -> battle.blue().ore()));
        assertEquals(Unit.FULL_POWER, (int) look(match, battle -> battle.units[1].power));
    }

    @Test
    void twoPurchasesInOneUpdateCannotSpendTheSameOre() {
        Match match = Pages.stage(Maps.PLAIN, battle -> {});
        match.command(new Command.Buy(Army.BLUE, 0, UnitType.TANK, 0));
        match.command(new Command.Buy(Army.BLUE, 0, UnitType.TANK, 0));
        match.update();
        assertEquals(
                List.of(1, 0),
                look(match, battle -> List.of(battle.blue().size, battle.blue().ore())));
        assertTrue((boolean) look(match, battle -> battle.blue().heard(News.NO_ORE)));
    }

    @Test
    void fogHidesDistantEnemiesFromBothSides() {
        Match match = Pages.stage(Maps.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TROOPER, 140, 60);
            put(battle, Army.RED, 1, UnitType.TROOPER, 186, 60);
            put(battle, Army.RED, 2, UnitType.TROOPER, 220, 60);
        });
        Pages.run(match, 16);
        assertTrue((boolean) look(match, battle -> battle.blue().sees(battle.red().units[1])));
        assertFalse((boolean) look(match, battle -> battle.blue().sees(battle.red().units[2])));
        assertFalse(
                (boolean) look(match, battle -> battle.red().sees(battle.blue().hq())));
    }

    @Test
    void theBenchmarkBattleKeeps200Units() {
        Match match = new Match(Mission.ENDLESS, 0, Army.BLUE, Army.RED);
        for (int update = 0; update < 3000; update++) {
            match.update();
            try (ReadContext<Battle> view = match.read()) {
                assertEquals(200, view.page().blue().size + view.page().red().size);
            }
        }
    }

    /** Sets 420 ore's worth of one kind against as much of another. */
    private static int survivor(UnitType blue, UnitType red) {
        Match match = Pages.stage(Maps.PLAIN, battle -> {
            for (Army army : battle.armies) {
                // Officers who outlast the fight, so that neither side panics.
                put(battle, army.side, 30, UnitType.OFFICER, 150 + 76 * army.side, 88).health = 99_999;
            }
            for (int i = 0; i < 420 / blue.cost; i++)
                put(battle, Army.BLUE, 1 + i, blue, 176 - i / 7 * 8, 64 + i % 7 * 8);
            for (int i = 0; i < 420 / red.cost; i++) put(battle, Army.RED, 1 + i, red, 200 + i / 7 * 8, 64 + i % 7 * 8);
        });
        Pages.run(match, 1800);
        return look(
                match,
                battle -> battle.red().size == 1 ? Army.BLUE : battle.blue().size == 1 ? Army.RED : Army.NEITHER);
    }
}
