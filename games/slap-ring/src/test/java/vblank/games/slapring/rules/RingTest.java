package vblank.games.slapring.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Double-buffered state, on the classes that the show and the demo of flags run on. */
class RingTest {
    private static final int HARRY = 0;
    private static final int BALDY = 1;
    private static final int CHUMP = 2;
    private static final Swing GLOVE = new Swing(Way.RIGHT, Prop.GLOVE);

    private static Ring harrySlapped(Ring.Flags flags, List<Integer> order) {
        Ring ring = new Ring(flags, order);
        ring.slap(HARRY, GLOVE);
        return ring;
    }

    private static Slap slap(int from, int to) {
        return new Slap(from, to, GLOVE);
    }

    @Test
    void oneFlagInRingOrderGoesAllTheWayRoundInOneUpdate() {
        assertEquals(
                List.of(slap(HARRY, BALDY), slap(BALDY, CHUMP), slap(CHUMP, HARRY)),
                harrySlapped(Ring.Flags.ONE, List.of(HARRY, BALDY, CHUMP)).beat(Routine.PASS_IT_ON));
    }

    @Test
    void oneFlagInReverseOrderGivesOneSlap() {
        assertEquals(
                List.of(slap(HARRY, BALDY)),
                harrySlapped(Ring.Flags.ONE, List.of(CHUMP, BALDY, HARRY)).beat(Routine.PASS_IT_ON));
    }

    @Test
    void twoFlagsShowTheOpeningSlapAndThenGiveOneAnUpdateInEveryOrder() {
        assertEquals(6, new HashSet<>(FlagDemo.ORDERS).size());
        for (List<Integer> order : FlagDemo.ORDERS) {
            Ring ring = harrySlapped(Ring.Flags.TWO, order);
            assertEquals(Prop.NONE, ring.felt(HARRY, Way.RIGHT));
            assertEquals(List.of(), ring.beat(Routine.PASS_IT_ON));
            assertEquals(Prop.GLOVE, ring.felt(HARRY, Way.RIGHT));
            for (int beat = 0; beat < 9; beat++) {
                assertEquals(List.of(slap(beat % 3, (beat + 1) % 3)), ring.beat(Routine.PASS_IT_ON));
            }
        }
    }

    @Test
    void theDemosOrdersAgreeWithTwoFlagsAndNeverWithOne() {
        for (int beats = 1; beats <= FlagDemo.LAST_BEAT; beats++) {
            assertFalse(new FlagDemo(Ring.Flags.ONE, beats).ordersAgree());
            assertTrue(new FlagDemo(Ring.Flags.TWO, beats).ordersAgree());
        }
    }

    /** Every slap of the finale, beat by beat, with the cast updated in a shuffled order. */
    private static List<Set<Slap>> finale(Ring.Flags flags, long shuffle) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, 12).boxed().toList());
        Collections.shuffle(order, new Random(shuffle));
        Troupe troupe = new Troupe(Act.numbered(10), 7, new Ring(flags, order));
        List<Set<Slap>> beats = new ArrayList<>();
        for (int beat = 0; beat < 200; beat++) {
            troupe.beat(Map.of(HARRY, List.of()));
            beats.add(new HashSet<>(troupe.inAir()));
        }
        return beats;
    }

    @Test
    void theWholeShowIsTheSameInAnyOrderButOnlyWithTwoFlags() {
        for (long shuffle = 1; shuffle < 20; shuffle++) {
            assertEquals(finale(Ring.Flags.TWO, 0), finale(Ring.Flags.TWO, shuffle));
            assertNotEquals(finale(Ring.Flags.ONE, 0), finale(Ring.Flags.ONE, shuffle));
        }
    }
}
