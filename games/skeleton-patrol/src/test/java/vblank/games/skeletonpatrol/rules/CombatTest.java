package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombatTest {
    @Test
    void theSwordHitsWhatIsInFrontAndNotWhatIsBehindOrFarOff() {
        Stage stage = new Stage("...@...");
        List<Skeleton> sentries = List.of(stage.sentry(18, 0), stage.sentry(-18, 0), stage.sentry(30, 0));

        stage.swing();

        assertEquals(
                List.of(false, true, true),
                sentries.stream().map(Skeleton::isInWorld).toList());
    }

    @Test
    void theSwordDoesNotReachThroughAWall() {
        Stage stage = new Stage("@#.").run(Stage.RIGHT, 10);
        Skeleton sentry = stage.sentry(20, 0);

        stage.swing();

        assertTrue(sentry.isInWorld());
    }

    @Test
    void aSwingPressedALittleEarlyStillComes() {
        Stage stage =
                new Stage("@").run(Stage.SWORD, 1).rest(12).run(Stage.SWORD, 1).rest(30);

        assertEquals(2, stage.heard(Event.Swung.class).size());
    }

    @Test
    void aCaptainTakesSevenBlowsAndLeavesAKeyThatOutlastsHisCoins() {
        Stage stage = new Stage("......", "@.....", "......");
        Enemy captain =
                stage.world.add(new Guard(stage.dungeon, Enemy.Kind.CAPTAIN, new Route(60, 18, Facing.RIGHT, 0, 0)));

        for (int blow = 0; blow < 6; blow++) captain.strike(stage.hero);
        assertTrue(captain.isInWorld());
        captain.strike(stage.hero);
        assertEquals(6, stage.world.count(Loot.class));
        stage.rest(660);

        assertEquals(
                List.of(Loot.Kind.KEY),
                stage.world.list(Loot.class).stream().map(Loot::kind).toList());
    }

    @Test
    void aTouchCostsOneHeartAndThenThereIsMercy() {
        Stage stage = new Stage("@.");
        stage.sentry(4, 0);

        assertEquals(4, stage.rest(60).hero.hearts());
        assertEquals(3, stage.rest(30).hero.hearts());
        assertEquals(Hero.Fate.FALLEN, stage.rest(600).hero.fate());
        assertEquals(0, stage.hero.hearts());
        assertEquals(1, stage.heard(Event.HeroDied.class).size());
    }

    @Test
    void aDashPassesThroughAnEnemyUnharmed() {
        Stage stage = new Stage("@......");
        Skeleton sentry = stage.sentry(14, 0);

        stage.run(new Intent(1, 0, false, true), 20);

        assertTrue(stage.hero.x() > sentry.x());
        assertEquals(Hero.HEARTS, stage.hero.hearts());
    }

    @Test
    void aParriedBoltFliesBackAndKillsTheWarlock() {
        Stage stage = new Stage("@....w").rest(102 + 40).swing().rest(30);

        assertEquals(1, stage.heard(Event.BoltParried.class).size());
        assertEquals(0, stage.world.count(Warlock.class));
        assertEquals(Hero.HEARTS, stage.hero.hearts());
    }

    @Test
    void aSwordCannotTouchAWarlock() {
        assertEquals(1, new Stage("@w").swing().the(Warlock.class).health());
    }

    @Test
    void theKingCanBeHurtOnlyAfterChargingIntoAWall() {
        Stage stage = new Stage("........", "..@...Z.", "........").rest(1);
        King king = stage.the(King.class);

        king.strike(stage.hero);
        assertEquals(1, king.health());
        stage.rest(210);
        assertEquals(King.Mood.DAZED, king.mood());
        king.strike(stage.hero);

        assertTrue(king.health() < 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "~", "o"})
    void aCaptainWhoHasSeenHerComesRoundWhatIsBetweenThem(String obstacle) {
        Stage stage = new Stage(
                ".......",
                "..." + obstacle + "...",
                "..." + obstacle + "...",
                ".K." + obstacle + ".@.",
                "..." + obstacle + "...");
        stage.the(Guard.class).strike(stage.hero);
        stage.until(() -> stage.hero.hearts() < Hero.HEARTS);
    }

    @Test
    void aDoorTakesAKeyAndIsAWallWithoutOne() {
        Intent up = new Intent(0, -1, false, false);
        Stage without = new Stage("X.", "Dd", "..", "..", "@.").run(up, 120);
        Stage with = new Stage("X.", "Dd", "..", "k.", "@.").run(up, 120);

        assertEquals(Hero.Fate.PLAYING, without.hero.fate());
        assertEquals(1, without.heard(Event.DoorRattled.class).size());
        assertEquals(Hero.Fate.ESCAPED, with.hero.fate());
        assertEquals(0, with.dungeon.keys());
    }

    @Test
    void aHeartWaitsUntilItIsNeeded() {
        Stage stage = new Stage("@+").rest(30);
        assertEquals(1, stage.world.count(Loot.class));

        stage.hero.hurt(stage.the(Loot.class));
        stage.rest(30);

        assertEquals(Hero.HEARTS, stage.hero.hearts());
        assertEquals(0, stage.world.count(Loot.class));
    }

    @Test
    void spikesShowTheirTipsBeforeTheyHurt() {
        Stage stage = new Stage("@^#").run(Stage.RIGHT, 40);
        int warned = 0;
        int hearts = stage.hero.hearts();
        stage.run(Stage.RIGHT, 20);
        for (int update = 0; update < 300 && stage.hero.hearts() == hearts; update++) {
            if (stage.run(Stage.RIGHT, 1).the(Spikes.class).stage() == Spikes.Stage.WARNING) warned++;
        }

        assertEquals(hearts - 1, stage.hero.hearts());
        assertTrue(warned >= 24, "warned for " + warned + " updates");
    }

    @Test
    void theHeroSlipsRoundACornerThatSheOnlyJustCatches() {
        Stage stage = new Stage("@....", ".#...")
                .run(new Intent(0, 1, false, false), 5)
                .run(Stage.RIGHT, 40);

        assertTrue(stage.hero.x() > 2 * Maze.CELL);
    }

    @Test
    void aPlanWithNoHeroSaysHowToMendIt() {
        var refusal = assertThrows(IllegalArgumentException.class, () -> new Stage("..."));

        assertTrue(refusal.getMessage().contains("Put an @"));
    }
}
