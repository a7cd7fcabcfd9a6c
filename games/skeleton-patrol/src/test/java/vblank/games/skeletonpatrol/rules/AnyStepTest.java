package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.kit.Rect;

class AnyStepTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 15, 60, 5000})
    void theHeroCoversTheSameGroundInASecondHoweverItIsCut(int steps) {
        Stage walker = new Stage("@..........");
        Stage dasher = new Stage("@..........");

        for (int step = 0; step < steps; step++) {
            walker.step(Stage.RIGHT, 1.0 / steps);
            dasher.step(new Intent(1, 0, false, step == 0), 1.0 / steps);
        }

        assertEquals(6 + Hero.SPEED, walker.hero.x(), 1e-6);
        assertEquals(6 + 170 * 0.2 + Hero.SPEED * 0.8, dasher.hero.x(), 1e-6);
    }

    @Property(seed = "2", tries = 200)
    void noStepTakesTheHeroThroughAWallAPoolOrALockedDoor(
            @ForAll long seed, @ForAll @DoubleRange(min = 0.01, max = 10) double longest) {
        Stage stage = new Stage(".......", "..Dd#..", ".#.@.~.", ".#...~.", "..###..", ".......");
        Random random = new Random(seed);
        Rect cell = new Rect(28, 28, 28, 16).grown(1e-3);

        for (int step = 0; step < 40; step++) {
            Intent intent = new Intent(random.nextInt(3) - 1, random.nextInt(3) - 1, false, random.nextBoolean());
            stage.step(intent, longest * random.nextDouble());
            assertTrue(cell.contains(stage.hero.x(), stage.hero.y()), stage.hero.x() + ", " + stage.hero.y());
        }
    }

    @Test
    void aBoltInALongStepHitsTheHeroRatherThanJumpingOverHer() {
        Stage stage = new Stage(">...@..........").step(Intent.REST, 1.5).step(Intent.REST, 1.4);

        assertEquals(Hero.HEARTS - 1, stage.hero.hearts());
    }

    @Test
    void aBoltInALongStepStopsAtAWall() {
        Stage stage = new Stage(">..#@..........").step(Intent.REST, 1.5).step(Intent.REST, 1.4);

        assertEquals(Hero.HEARTS, stage.hero.hearts());
        assertEquals(0, stage.world.count(Bolt.class));
    }

    @Test
    void aLongStepDoesNotMissTheExit() {
        assertEquals(
                Hero.Fate.ESCAPED,
                new Stage("@..X......").step(Stage.RIGHT, 1.5).hero.fate());
    }

    @Test
    void aLongStepDoesNotMissAKey() {
        assertEquals(1, new Stage("@..k......").step(Stage.RIGHT, 1.5).dungeon.keys());
    }
}
