package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.News;
import vblank.games.skirmish.rules.Pages;

/** It takes attention to win, but not a quick start. */
class BalanceTest {
    @ParameterizedTest
    @EnumSource
    void playingWithoutLookingLosesTheFirstMission(FixedPlay play) {
        try (Player player = Player.undrawn(Mission.MEADOW, 0)) {
            assertEquals(Army.RED, play.play(player, 420));
        }
    }

    @Test
    void aBotWithHumanReactionsWinsEveryMissionOnThePadAlone() {
        for (Mission mission : Mission.ALL) {
            try (Player player = Player.undrawn(mission, 0)) {
                assertEquals(Army.BLUE, new Bot(player).play(420), mission.name());
            }
        }
    }

    @Test
    void anIdlePlayerIsLeftAloneForAMinuteAndThenLoses() {
        for (Mission mission : List.of(Mission.MEADOW, Mission.RIVER, Mission.PASS)) {
            Match match = new Match(mission, 1, Army.RED);
            for (int update = 0; update < 60 * 60; update++) {
                match.update();
                assertFalse(
                        (boolean) Pages.look(
                                match,
                                battle -> battle.red().heard(News.SHOT)
                                        || battle.red().heard(News.SHELL)),
                        mission.name());
            }
            for (int update = 0; update < 150 * 60 && !Pages.look(match, Battle::over); update++) match.update();
            assertEquals(Army.RED, (int) Pages.look(match, battle -> battle.winner), mission.name());
        }
    }
}
