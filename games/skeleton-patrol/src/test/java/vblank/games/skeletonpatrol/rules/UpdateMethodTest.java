package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.kit.Entity;

class UpdateMethodTest {
    private static final String[] GALLERY = {"@##########", "#>........#", "#........<#"};

    @Test
    void theWorldUpdatesEntitiesOfAnyTypeOnceAStep() {
        Stage stage = new Stage("@#.s.......");
        Counter stranger = stage.world.add(new Counter());
        double before = stage.the(Skeleton.class).walked();

        stage.rest(60);

        assertEquals(60, stranger.turns);
        assertEquals(Skeleton.SPEED, stage.the(Skeleton.class).walked() - before, 1e-9);
    }

    @Test
    void aBoltAddedDuringAStepFirstFliesInTheNext() {
        Stage stage = new Stage("@#>........").rest(90);
        double mouth = stage.the(Statue.class).x();
        assertEquals(mouth, stage.the(Bolt.class).x());

        stage.rest(1);

        assertEquals(mouth + Statue.BOLT_SPEED / 60, stage.the(Bolt.class).x(), 1e-9);
    }

    @Test
    void aSkeletonKilledDuringAStepActsNoMoreAndNobodySkipsOrRepeatsATurn() {
        Stage stage = new Stage(".....", "..@..", ".....");
        Counter first = stage.world.add(new Counter());
        Skeleton beforeTheSword = stage.sentry(15, -8);
        stage.run(Stage.SWORD, 1);
        Counter second = stage.world.add(new Counter());
        Skeleton afterTheSword = stage.sentry(15, 8);
        Counter third = stage.world.add(new Counter());

        stage.rest(1);

        assertFalse(beforeTheSword.isInWorld() || afterTheSword.isInWorld());
        assertEquals(0, afterTheSword.walked());
        assertEquals(List.of(2, 1, 1), List.of(first.turns, second.turns, third.turns));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 50", "4, 100", "5, 75", "8, 0", "9, 25", "21, 75"})
    void aSkeletonPatrolsFromZeroToAHundredAndBackEvenInOneStep(double seconds, double x) {
        Stage stage = new Stage("@");
        Skeleton skeleton = patrol(stage);

        stage.step(Intent.REST, seconds);

        assertEquals(x, skeleton.x(), 1e-9);
    }

    @Property(seed = "1", tries = 200)
    void aSkeletonsPlaceDependsOnlyOnTheTotalTime(
            @ForAll @Size(max = 20) List<@DoubleRange(min = 0, max = 12) Double> steps) {
        Stage inPieces = new Stage("@");
        Stage atOnce = new Stage("@");
        Skeleton stepped = patrol(inPieces);
        Skeleton leapt = patrol(atOnce);

        steps.forEach(step -> inPieces.step(Intent.REST, step));
        atOnce.step(Intent.REST, inPieces.dungeon.time());

        assertEquals(leapt.x(), stepped.x(), 1e-6);
    }

    @Test
    void theLeftStatueFiresEvery90UpdatesAndTheRightEvery80ForTenMinutes() {
        Stage stage = new Stage(GALLERY);
        List<Double> fired = new ArrayList<>();
        stage.events.subscribe(Event.BoltFired.class, bolt -> fired.add(bolt.x()));

        for (int update = 1; update <= 36_000; update++) {
            fired.clear();
            stage.rest(1);
            List<Double> due = new ArrayList<>();
            if (update % 90 == 0) due.add(Maze.centre(1));
            if (update % 80 == 0) due.add(Maze.centre(9));
            assertEquals(due, fired, "update " + update);
        }
        assertEquals(2, stage.world.count(Bolt.class), "spent bolts have left the world");
    }

    @Test
    void boltsFiredInOneLongStepAreEvenlySpaced() {
        Stage stage = new Stage("@#>" + ".".repeat(30));

        stage.step(Intent.REST, 4).step(Intent.REST, 0);

        List<Bolt> bolts = stage.world.list(Bolt.class);
        assertEquals(2, bolts.size());
        assertEquals(1.5 * Statue.BOLT_SPEED, bolts.get(0).x() - bolts.get(1).x(), 1e-6);
    }

    private static Skeleton patrol(Stage stage) {
        return stage.world.add(
                new Skeleton(stage.dungeon, Enemy.Kind.SKELETON, new Route(0, 50, Facing.RIGHT, 100, 0)));
    }

    private static final class Counter extends Entity {
        int turns;

        @Override
        public void update(double elapsed) {
            turns++;
        }
    }
}
