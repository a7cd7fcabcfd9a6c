package vblank.games.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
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
    void aCrystalIsWonByAnOfficerThenPays() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TANK, 118, 40);
            put(battle, Army.BLUE, 2, UnitType.OFFICER, 118, 30);
            put(battle, Army.BLUE, 3, UnitType.TROOPER, 116, 148);
        });
        Pages.run(match, Sites.CAPTURE - 1);
        assertEquals(4, (int) look(match, battle -> Sites.income(battle, Army.BLUE)));
        match.update();
        int ore = look(match, battle -> battle.blue().ore());
        Pages.run(match, 600);
        assertEquals(ore + 60, (int) look(match, battle -> battle.blue().ore()));
    }

    @Test
    void twoPurchasesInOneUpdateCannotSpendTheSameOre() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {});
        match.command(new Command.Buy(Army.BLUE, 0, UnitType.TANK, 0));
        match.command(new Command.Buy(Army.BLUE, 0, UnitType.TANK, 0));
        match.update();
        assertEquals(
                List.of(1, 0),
                look(match, battle -> List.of(battle.blue().size, battle.blue().ore())));
        assertTrue((boolean) look(match, battle -> battle.blue().heard(News.NO_ORE)));
    }

    @Test
    void beyondTheRadioAUnitFiresAboutHalfAsFast() {
        assertEquals(2, (double) damage(120) / damage(220), 0.3);
    }

    /** What a trooper this far east, with an officer out of range behind it, does to a tank that never fires. */
    private static int damage(int x) {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            put(battle, Army.BLUE, 1, UnitType.TROOPER, x, 90).leader = 2;
            put(battle, Army.BLUE, 2, UnitType.OFFICER, x - 30, 90);
            put(battle, Army.RED, 1, UnitType.TANK, x + 20, 90).reload = 9999;
            put(battle, Army.RED, 2, UnitType.OFFICER, x + 60, 90).reload = 9999;
        });
        Pages.run(match, 900);
        return UnitType.TANK.health - look(match, battle -> battle.red().units[1].health);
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
        Match match = Pages.stage(Pages.PLAIN, battle -> {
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
