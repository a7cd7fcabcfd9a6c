package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackTest {
    @Test
    void lootPaysForAnUpgradeWhichIsThenNeverOfferedAgain() {
        Stage stage = new Stage("@$*.....*").run(Stage.RIGHT, 30);
        Pack pack = stage.dungeon.pack();
        assertFalse(pack.buy(Upgrade.BOOTS));
        assertEquals(11, pack.coins());

        stage.run(Stage.RIGHT, 90);

        assertTrue(pack.buy(Upgrade.BOOTS));
        assertEquals(1, pack.coins());
        for (int seed = 0; seed < 20; seed++) {
            List<Upgrade> wares = pack.wares(new Random(seed));
            assertEquals(3, wares.size());
            assertFalse(wares.contains(Upgrade.BOOTS));
        }
    }

    @Test
    void theBootsTheBladeAndTheHeartDoWhatTheySay() {
        Intent dash = new Intent(1, 0, false, true);
        assertEquals(2, new Stage("@").run(dash, 70).heard(Event.Dashed.class).size());
        assertEquals(
                4,
                new Stage("@")
                        .with(Upgrade.BOOTS)
                        .run(dash, 70)
                        .heard(Event.Dashed.class)
                        .size());

        Stage armed = new Stage("@....").with(Upgrade.BLADE);
        armed.sentry(Sword.REACH + 5, 0);
        assertEquals(0, armed.swing().world.count(Skeleton.class));

        assertEquals(
                Hero.HEARTS + 1,
                new Stage("@+").with(Upgrade.HEART).rest(30).hero.hearts());
    }
}
