package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "40, 40, 1", "100, 100, -1", "130, 70, -1", "200, 0, 1", "1030, 30, 1", "-10, 10, -1"})
    void aPatrolReflectsWhatItOvershoots(double distance, double x, int direction) {
        assertEquals(x, Motion.patrol(0, 100, distance));
        assertEquals(direction, Motion.patrolDirection(0, 100, distance));
        assertEquals(100 - x, Motion.patrol(100, 0, distance));
        assertEquals(-direction, Motion.patrolDirection(100, 0, distance));
    }

    @Property(seed = "4", tries = 100)
    void aSkeletonsPlaceDependsOnlyOnTotalTimeHoweverLongTheSteps(
            @ForAll @Size(max = 20) List<@IntRange(max = 1000) Integer> steps) {
        double walked = 0;
        int x = 0;
        int direction = 1;
        for (int sixtieths : steps) {
            walked += 60 * (sixtieths / 60.0);
            for (int pace = 0; pace < sixtieths; pace++) {
                x += direction;
                if (x == 0 || x == 100) direction = -direction;
            }
            assertEquals(x, Motion.patrol(0, 100, walked), 1e-9);
        }
    }

    @Test
    void aPatrolWithNowhereToGoStandsStill() {
        assertEquals(7, Motion.patrol(7, 7, 30));
        assertEquals(0, Motion.patrolDirection(7, 7, 30));
    }

    @Test
    void movingTowardsATargetStopsOnIt() {
        assertEquals(3, Motion.towards(1, 5, 2));
        assertEquals(5, Motion.towards(4, 5, 2));
        assertEquals(5, Motion.towards(6, 5, 2));
    }

    @Test
    void blendingHitsBothEndsExactly() {
        assertEquals(1e17, Motion.blend(1e17, 1, 0));
        assertEquals(1, Motion.blend(1e17, 1, 1));
        assertEquals(12.5, Motion.blend(10, 20, 0.25));
    }

    @Test
    void aCameraOverAMapNarrowerThanTheScreenStaysAtTheLeft() {
        assertEquals(0, Motion.clamp(30, 0, -40));
        assertEquals(9, Motion.clamp(30, 0, 9));
        assertEquals(0.5, Motion.clamp(0.5, 0, 9));
    }
}
