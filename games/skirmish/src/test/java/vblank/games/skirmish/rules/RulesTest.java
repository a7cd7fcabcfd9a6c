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
        Pages.run(match, 100);
        int early = look(match, battle -> battle.units[1].dx);
        Pages.run(match, 600);
        assertEquals(0, (int) look(match, battle -> battle.units[1].power));
        assertEquals(UnitType.TANK.speed * 2 / 5, (int) look(match, battle -> battle.units[1].dx));
        assertTrue(early > UnitType.TANK.speed * 2 / 5);
        assertEquals(UnitType.TROOPER.speed, (int) look(match, battle -> battle.units[2].speed()));
    }

    @Test
    void aCrystalIsWonByStandingAtItThenPaysAndRecharges() {
        Match match = Pages.stage(Maps.PLAIN, battle -> put(battle, Army.BLUE, 1, UnitType.TANK, 70, 40).power = 0);
        Pages.run(match, Sites.CAPTURE - 1);
        assertEquals(3, (int) look(match, battle -> Sites.income(battle, Army.BLUE)));
        assertEquals(0, (int) look(match, battle -> battle.units[1].power));
        match.update();
        int ore = look(match, battle -> battle.blue().ore());
        Pages.run(match, 600);
        assertEquals(ore + 50, (int) look(match, battle -> battle.blue().ore()));
        assertEquals(Unit.FULL_POWER, (int) look(match, battle -> battle.units[1].power));
    }

    @Test
    void twoPurchasesInOneUpdateCannotSpendTheSameOre() {
        Match match = Pages.stage(Maps.PLAIN, battle -> {});
        match.command(new Command.Buy(Army.BLUE, UnitType.TANK));
        match.command(new Command.Buy(Army.BLUE, UnitType.TANK));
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
    void theComputerLeavesAnIdlePlayerAloneForAMinuteAndThenWins() {
        for (Mission mission : List.of(Mission.MEADOW, Mission.RIVER, Mission.PASS)) {
            Match match = new Match(mission, 1, Army.RED);
            Pages.run(match, 60 * 60);
            assertEquals(mission.troops(), (int) look(match, battle -> battle.blue().size), mission.name());
            Pages.run(match, 150 * 60);
            assertEquals(Army.RED, (int) look(match, battle -> battle.winner), mission.name());
        }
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
            for (int i = 0; i < 420 / blue.cost; i++)
                put(battle, Army.BLUE, 1 + i, blue, 176 - i / 7 * 8, 64 + i % 7 * 8);
            for (int i = 0; i < 420 / red.cost; i++) put(battle, Army.RED, 1 + i, red, 200 + i / 7 * 8, 64 + i % 7 * 8);
        });
        Pages.run(match, 1800);
        return look(
                match,
                battle -> battle.red().size == 0 ? Army.BLUE : battle.blue().size == 0 ? Army.RED : Army.NEITHER);
    }
}
