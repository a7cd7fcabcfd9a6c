package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuelTest {
    private static final Intent DASH_LEFT = new Intent(-1, 0, false, true);

    private final Stage stage = new Stage("............", "....@.......", "............");

    /** A guard who stands to the hero's right, and looks at her. */
    private Guard facing(Enemy.Kind kind) {
        return stage.world.add(
                new Guard(stage.dungeon, kind, new Route(stage.hero.x + 40, stage.hero.y, Facing.LEFT, 9, 0)));
    }

    @Test
    void aGuardNoticesAHeroWhoIsAheadOfItAndNotOneBehind() {
        assertEquals(
                Guard.Mood.STARTLED, new Stage("g...@").rest(1).the(Guard.class).mood());
        assertEquals(
                Guard.Mood.PATROLLING,
                new Stage("@...g...").rest(1).the(Guard.class).mood());
    }

    @Test
    void aThrustComesOnlyAfterALongWindUp() {
        Guard guard = facing(Enemy.Kind.GUARD);

        assertEquals(
                Hero.HEARTS,
                stage.until(() -> guard.mood() == Guard.Mood.AIMING)
                        .rest(40)
                        .hero
                        .hearts());
        assertEquals(Hero.HEARTS - 1, stage.rest(15).hero.hearts());
    }

    @Test
    void aSwingAtTheGlintDazesTheGuardAndTheNextOnesLand() {
        Guard guard = facing(Enemy.Kind.GUARD);

        stage.until(guard::canBeParried).swing();
        assertEquals(Guard.Mood.DAZED, guard.mood());
        stage.swing().swing();

        assertFalse(guard.isInWorld());
        assertEquals(Hero.HEARTS, stage.hero.hearts());
    }

    @Test
    void aSwingBeforeTheGlintJarsHerUntilTheThrustHasLanded() {
        Guard guard = facing(Enemy.Kind.GUARD);

        stage.until(() -> guard.mood() == Guard.Mood.AIMING).run(Stage.SWORD, 55);

        assertEquals(1, guard.health());
        assertEquals(Hero.HEARTS - 1, stage.hero.hearts());
    }

    @Test
    void aDashThroughAGuardGetsBehindItsShield() {
        Guard guard = facing(Enemy.Kind.GUARD);

        stage.until(() -> guard.mood() == Guard.Mood.AIMING).run(new Intent(1, 0, false, true), 13);
        stage.run(new Intent(-1, 0, true, false), 2);

        assertEquals(0.5, guard.health());
        assertEquals(Hero.HEARTS, stage.hero.hearts());
    }

    @ParameterizedTest
    @CsvSource({"true, 5, DAZED", "false, 4, STARTLED"})
    void aCaptainsSlamCatchesAHeroWhoOnlyWalksAway(boolean dashes, int hearts, Guard.Mood after) {
        Guard captain = facing(Enemy.Kind.CAPTAIN);
        stage.until(captain::canBeParried).swing().until(() -> captain.mood() == Guard.Mood.HEAVING);

        stage.rest(15)
                .run(new Intent(-1, 0, false, false), 25)
                .run(dashes ? DASH_LEFT : new Intent(-1, 0, false, false), 12);

        assertEquals(after, captain.mood());
        assertEquals(hearts, stage.hero.hearts());
    }

    @Test
    void guardsAttackOneAtATime() {
        Guard near = facing(Enemy.Kind.GUARD);
        Guard far = stage.world.add(
                new Guard(stage.dungeon, Enemy.Kind.GUARD, new Route(4, stage.hero.y, Facing.RIGHT, 9, 0)));

        stage.until(near::canBeParried);

        assertEquals(Guard.Mood.CHASING, far.mood());
    }

    @Test
    void theCharmHealsOnAParryAndTheEdgeKillsAGuardInOneBlow() {
        Guard guard = facing(Enemy.Kind.GUARD);
        stage.with(Upgrade.CHARM).with(Upgrade.EDGE).until(() -> stage.hero.hearts() < Hero.HEARTS);

        stage.until(guard::canBeParried).swing().swing();

        assertEquals(Hero.HEARTS, stage.hero.hearts());
        assertFalse(guard.isInWorld());
    }
}
