package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BufferGroupTest {
    /** Harry faces Baldy, Baldy faces Chump, and Chump faces Harry. */
    private static final String RING = "HBC";

    private final BufferGroup group = new BufferGroup();

    @ParameterizedTest
    @CsvSource({"HBC, HBC", "CBH, H"})
    void withOneFlagTheOrderOfUpdatesDecidesHowFarASlapTravels(String order, String expectedSlappers) {
        boolean[] slapped = {true, false, false};
        StringBuilder slappers = new StringBuilder();
        order.chars().map(RING::indexOf).forEach(comedian -> {
            if (slapped[comedian]) {
                slappers.append(RING.charAt(comedian));
                slapped[(comedian + 1) % 3] = true;
            }
            slapped[comedian] = false;
        });
        assertEquals(expectedSlappers, slappers.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"HBC", "HCB", "BHC", "BCH", "CHB", "CBH"})
    void withTwoFlagsASlapTravelsOnePlaceAnUpdateInEveryOrder(String order) {
        List<BufferedValue<Boolean>> slapped = List.of(group.signal(false), group.signal(false), group.signal(false));
        slapped.get(0).set(true);
        StringBuilder slappers = new StringBuilder();
        for (int update = 0; update < 6; update++) {
            order.chars()
                    .map(RING::indexOf)
                    .filter(comedian -> slapped.get(comedian).current())
                    .forEach(comedian -> {
                        slappers.append(RING.charAt(comedian));
                        slapped.get((comedian + 1) % 3).set(true);
                    });
            group.swap();
            slappers.append('|');
        }
        assertEquals("|H|B|C|H|B|", slappers.toString());
    }

    private static final class Body {
        double position;
        double velocity;
        double force;
    }

    private static void move(Buffered<Body> body, Buffered<Body> other) {
        Body old = body.current();
        double gap = old.position - other.current().position;
        body.next().position = old.position + old.velocity;
        body.next().velocity = old.velocity + old.force;
        body.next().force = Math.abs(gap) < 4 ? Math.signum(gap) : 0;
    }

    @Test
    void collidingBodiesBothReadTheOldStepAndSoBounceAlike() {
        Buffered<Body> left = group.pair(Body::new);
        Buffered<Body> right = group.pair(Body::new);
        left.current().position = -10;
        left.current().velocity = 0.5;
        right.current().position = 10;
        right.current().velocity = -0.5;
        for (int step = 0; step < 40; step++) {
            move(left, right);
            move(right, left);
            group.swap();
            assertEquals(0, left.current().position + right.current().position);
        }
        assertTrue(left.current().position < -2 && left.current().velocity < 0, "it bounced back");
    }

    @Test
    void aPairTradesPlacesByParityEvenIfItJoinsLate() {
        group.swap();
        Buffered<Body> body = group.pair(Body::new);
        Body first = body.current();
        Body second = body.next();
        group.swap();
        assertSame(second, body.current());
        assertSame(first, body.next());
        group.swap();
        assertSame(first, body.current());
    }

    @Property(seed = "4", tries = 200)
    void valuesBehaveAsIfEachSwapCopiedNextToCurrent(
            @ForAll boolean signal, @ForAll @Size(max = 40) List<Boolean> swaps) {
        BufferedValue<Integer> value = signal ? group.signal(-1) : group.value(-1);
        int current = -1;
        int next = -1;
        for (int move = 0; move < swaps.size(); move++) {
            if (swaps.get(move)) {
                group.swap();
                current = next;
                if (signal) next = -1;
            } else {
                value.set(move);
                next = move;
            }
            assertEquals(List.of(current, next), List.of(value.current(), value.next()));
        }
    }

    @Test
    void aPairOfOneObjectIsRefused() {
        Body only = new Body();
        Stubs.assertRefused(IllegalArgumentException.class, "same object", () -> group.pair(() -> only));
    }
}
