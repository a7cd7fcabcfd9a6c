package vblank.games.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.News;
import vblank.games.skirmish.rules.Pages;

/** It takes attention to win, but not a quick start. */
@Tag("slow")
class BalanceTest {
    private static final int SEEDS = 10;
    private static final int LONGEST = 600;

    static List<Named<Mission>> missions() {
        return Mission.ALL.stream()
                .map(mission -> Named.of(mission.name(), mission))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("missions")
    void playingWithoutLookingLoses(Mission mission) {
        for (FixedPlay play : FixedPlay.values()) {
            for (int seed = 0; seed < SEEDS; seed++)
                assertEquals(
                        Army.RED, play.play(new QuickPlayer(mission, seed), LONGEST, seed), play + ", seed " + seed);
        }
    }

    @ParameterizedTest
    @MethodSource("missions")
    void aBotThatUsesTheOfficersWinsByTapsAloneAndOnThePadAlone(Mission mission) {
        for (boolean byMouse : List.of(true, false)) {
            int wins = 0;
            for (int seed = 0; seed < SEEDS; seed++) {
                Player player = new QuickPlayer(mission, seed);
                player.byMouse = byMouse;
                if (new Bot(player).play(LONGEST) == Army.BLUE) wins++;
            }
            // The pad is slow to get round five squads, and may run out of time.
            assertTrue(
                    wins >= (byMouse || mission.reserves() == 0 ? SEEDS : 7),
                    wins + " wins by " + (byMouse ? "taps" : "pad"));
        }
    }

    @Test
    void aDefeatNamesTheMistakeOfThatBattle() {
        assertTrue(advice(FixedPlay.IDLE).contains("no orders"));
        assertTrue(advice(FixedPlay.RUSH).contains("no radio"));
    }

    private static String advice(FixedPlay play) {
        QuickPlayer player = new QuickPlayer(Mission.MEADOW, 0);
        play.play(player, LONGEST, 0);
        return player.look(player.debrief::advice);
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
