package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class FloorIdeasTest {
    @Test
    void aKegRollsThroughSkeletonsAndBurstsOnAShield() {
        Stage stage = new Stage("@O..........");
        stage.sentry(45, 0);
        stage.sentry(65, 0);
        Guard guard = stage.world.add(new Guard(stage.dungeon, Enemy.Kind.GUARD, new Route(110, 6, Facing.LEFT, 0, 0)));

        stage.swing().until(() -> stage.world.count(Keg.class) == 0);

        assertEquals(List.of(guard), stage.world.list(Enemy.class));
        assertEquals(Guard.Mood.DAZED, guard.mood());
    }

    @Test
    void aCurrentCarriesAHeroWhoStandsStillAndSlowsOneWhoWalksAgainstIt() {
        Stage carried = new Stage("@))))))))").run(Stage.RIGHT, 12);
        Stage slowed = new Stage("@((((((((").run(Stage.RIGHT, 12);
        double from = carried.hero.x;
        assertEquals(Current.SPEED, carried.rest(60).hero.x - from, 1e-6);
        from = slowed.hero.x;
        assertEquals(Hero.SPEED - Current.SPEED, slowed.run(Stage.RIGHT, 60).hero.x - from, 1e-6);
    }

    @Test
    void theRestlessDeadGetUpAgainUnlessADashScattersThem() {
        Stage stage = new Stage("@.r....").rest(10).swing();
        Restless restless = stage.the(Restless.class);
        assertTrue(restless.lyingFor() > 0);
        stage.until(() -> restless.lyingFor() == 0).swing();
        assertTrue(restless.isInWorld());

        stage.run(new Intent(1, 0, false, true), 12);

        assertFalse(restless.isInWorld());
    }

    @Test
    void aFireBurnsWhoeverIsStillThereAfterItsWarning() {
        Stage stays = new Stage("f.@.....");
        Stage leaves = new Stage("f.@.....");
        stays.until(() -> stays.world.count(Fire.class) == 1).rest(70);
        leaves.until(() -> leaves.world.count(Fire.class) == 1).run(Stage.RIGHT, 30);
        Skeleton follower = leaves.sentry(-30, 0);

        assertEquals(Hero.HEARTS, leaves.rest(40).hero.hearts());
        assertFalse(follower.isInWorld());
        assertEquals(Hero.HEARTS - 1, stays.hero.hearts());
    }
}
