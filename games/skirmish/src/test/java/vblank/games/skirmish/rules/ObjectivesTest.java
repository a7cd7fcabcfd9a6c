package vblank.games.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static vblank.games.skirmish.rules.Grid.PIXEL;
import static vblank.games.skirmish.rules.Pages.look;

import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ObjectivesTest {
    @Test
    void fourCrystalsHeldFor45SecondsWinTwoBridgesAndThreeCountForNothing() {
        for (int crystals = 3; crystals <= 4; crystals++) {
            int last = Terrain.FIRST_CRYSTAL + crystals;
            Match match = Pages.stage(Mission.RIVER, battle -> {
                Arrays.fill(battle.owner, Terrain.FIRST_CRYSTAL, last, Army.BLUE);
                Arrays.fill(battle.grip, Terrain.FIRST_CRYSTAL, last, Sites.CAPTURE);
            });
            Pages.run(match, 45 * 60 - 1);
            assertEquals(Army.NEITHER, winner(match));
            match.update();
            assertEquals(crystals == 4 ? Army.BLUE : Army.NEITHER, winner(match));
        }
    }

    @Test
    void theGeneralWinsIronPassByComingHomeAndLosesItByFalling() {
        assertEquals(Army.NEITHER, afterOneUpdate(Mission.PASS, battle -> {}));
        assertEquals(Army.RED, afterOneUpdate(Mission.PASS, battle -> battle.general().wounds = 999));
        assertEquals(Army.BLUE, afterOneUpdate(Mission.PASS, battle -> {
            battle.general().x = battle.blue().hq().x + 20 * PIXEL;
            battle.general().y = battle.blue().hq().y;
        }));
    }

    @Test
    void theTenthOfficerDecidesTheGreatBattle() {
        assertEquals(Army.NEITHER, afterOneUpdate(Mission.GRAND, battle -> battle.red().officersLost = 9));
        assertEquals(Army.BLUE, afterOneUpdate(Mission.GRAND, battle -> {
            battle.red().officersLost = 9;
            battle.red().units[1].wounds = 999;
        }));
    }

    @Test
    void theGreatBattleIsLostWhenItsTimeRunsOut() {
        assertEquals(Army.RED, afterOneUpdate(Mission.GRAND, battle -> battle.tick = Sites.SURGE - 1));
    }

    @Test
    void aFallenHeadquartersLosesAnyMission() {
        for (Mission mission : Mission.ALL) {
            assertEquals(
                    Army.RED, afterOneUpdate(mission, battle -> battle.blue().hq().wounds = 9999), mission.name());
        }
    }

    private static int afterOneUpdate(Mission mission, Consumer<Battle> scene) {
        Match match = Pages.stage(mission, scene);
        match.update();
        return winner(match);
    }

    private static int winner(Match match) {
        return look(match, battle -> battle.winner);
    }
}
