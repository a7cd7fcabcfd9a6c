package vblank.games.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.games.skirmish.rules.Grid.PIXEL;
import static vblank.games.skirmish.rules.Pages.look;
import static vblank.games.skirmish.rules.Pages.put;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Officers and radio decide fights between squads that are otherwise equal. */
class OfficersTest {
    private static final int RED_OFFICER = 55;

    @Test
    void theSquadWithAnOfficerBeatsALargerOneWithout() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            squad(battle, Army.BLUE, 170, 6, true);
            squad(battle, Army.RED, 196, 8, false);
            for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) own(battle, site, site % 2);
        });
        Pages.run(match, 900);
        assertTrue(look(match, battle -> battle.blue().size) >= 5);
        assertTrue(
                look(
                                match,
                                battle -> Squad.of(battle.red(), unit -> unit.x < 215 * PIXEL)
                                        .size())
                        <= 1,
                "red is dead or driven off");
    }

    @Test
    void aSquadWhoseOfficerFallsRunsHomewardsWithoutFiring() {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            squad(battle, Army.BLUE, 170, 1, true);
            put(battle, Army.RED, 1, UnitType.TANK, 192, 72).reload = 50;
            battle.units[1].wounds = UnitType.OFFICER.health;
        });
        Pages.run(match, 10);
        for (int update = 0; update < 200; update++) {
            match.update();
            assertFalse((boolean) look(match, battle -> battle.blue().heard(News.SHOT)));
        }
        assertTrue(look(match, battle -> battle.units[2].x) < 120 * PIXEL);
    }

    @Test
    void whenBothSidesHuntAtOnceTheOneWithRadioStrikesFirst() {
        assertEquals(Army.RED, firstOfficerDown(Army.BLUE));
        assertEquals(Army.BLUE, firstOfficerDown(Army.RED));
    }

    @Test
    void anOrderGoesByCrystalRadioAndShoutAndIsLostWithTheCrystal() {
        assertEquals(List.of(Signal.Leg.RELAY, Signal.Leg.RADIO, Signal.Leg.SHOUT), legs(false));
        assertEquals(List.of(Signal.Leg.RELAY), legs(true));
    }

    @Test
    void aRecruitFindsItsOfficerWhereverTheSquadIsSentNext() {
        Match match = Pages.stage(Pages.PLAIN, battle -> squad(battle, Army.BLUE, 120, 0, true));
        match.command(new Command.Buy(Army.BLUE, 0, UnitType.TROOPER, 1));
        Pages.run(match, 10);
        match.command(new Command.March(Army.BLUE, Squad.EMPTY.with(1), 200 * PIXEL, 150 * PIXEL));
        Pages.run(match, 900);
        assertTrue(look(match, battle -> battle.units[2].distanceTo(200 * PIXEL, 150 * PIXEL)) < 24 * PIXEL);
    }

    @Test
    void redsGuardIsReplacedOnlyWhileItsOfficerLives() {
        for (boolean officerFalls : List.of(false, true)) {
            Match match = Pages.stage(Mission.MEADOW, battle -> {
                int officer = Mission.MEADOW.troops() + 1;
                battle.red().units[officer + 1].wounds = 999;
                if (officerFalls) battle.red().units[officer].wounds = 999;
            });
            int before = look(match, battle -> battle.red().size);
            Pages.run(match, 2);
            assertEquals(officerFalls ? before - 2 : before, (int) look(match, battle -> battle.red().size));
        }
    }

    /** Two equal squads in the middle are each told to hunt. Only one side has a crystal near enough for radio. */
    private static int firstOfficerDown(int withRadio) {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            squad(battle, Army.BLUE, 176, 8, true);
            squad(battle, Army.RED, 208, 8, true);
            for (int site = Terrain.FIRST_CRYSTAL + withRadio; site < battle.owner.length; site += 2)
                own(battle, site, withRadio);
        });
        Squad troops = look(match, battle -> Squad.of(battle.blue(), unit -> unit.slot > 0));
        match.command(new Command.March(Army.BLUE, troops, 216 * PIXEL, 72 * PIXEL, RED_OFFICER));
        match.command(new Command.March(Army.RED, troops, 168 * PIXEL, 72 * PIXEL, 1));
        for (int update = 0; update < 1200; update++) {
            match.update();

            int blue = look(match, battle -> battle.blue().officersLost);
            int red = look(match, battle -> battle.red().officersLost);
            if (blue != red) return blue > red ? Army.BLUE : Army.RED;
        }
        return Army.NEITHER;
    }

    private static List<Signal.Leg> legs(boolean crystalFalls) {
        Match match = Pages.stage(Pages.PLAIN, battle -> {
            squad(battle, Army.BLUE, 170, 1, true);
            own(battle, Terrain.FIRST_CRYSTAL, Army.BLUE);
            if (!crystalFalls) return;
            battle.grip[Terrain.FIRST_CRYSTAL] = 3;
            put(battle, Army.RED, 1, UnitType.OFFICER, 116, 36);
        });
        match.command(new Command.March(Army.BLUE, Squad.EMPTY.with(2), 100 * PIXEL, 60 * PIXEL));
        List<Signal.Leg> legs = new ArrayList<>();
        for (int update = 0; update < 200; update++) {
            match.update();
            for (Signal signal : look(match, battle -> battle.signals)) {
                if (!legs.contains(signal.leg())) legs.add(signal.leg());
            }
        }
        return legs;
    }

    private static void own(Battle battle, int site, int side) {
        battle.owner[site] = side;
        battle.grip[site] = side == Army.BLUE ? Sites.CAPTURE : -Sites.CAPTURE;
    }

    /** A column of troopers, with the officer in slot 1 behind it. */
    private static void squad(Battle battle, int side, int x, int troopers, boolean officer) {
        if (officer) put(battle, side, 1, UnitType.OFFICER, side == Army.BLUE ? x - 8 : x + 8, 72);
        for (int i = 0; i < troopers; i++) {
            put(battle, side, 2 + i, UnitType.TROOPER, x, 76 - 4 * troopers + 8 * i).leader = officer ? 1 : Unit.NOBODY;
        }
    }
}
