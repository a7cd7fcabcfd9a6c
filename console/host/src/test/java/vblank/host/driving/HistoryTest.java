package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.machine.model.Beam;

class HistoryTest {
    /** Pictures of 1 to 400 colours, so some fit a byte a pixel and some do not. */
    private static int[] picture(long refresh) {
        return IntStream.range(0, Beam.PIXELS)
                .map(at -> (int) ((at % (refresh % 400 + 1) * 40_503 + refresh) & 0xFFFFFF))
                .toArray();
    }

    @Test
    void keepsTheLastTenSecondsExactly() {
        History history = new History();
        for (long refresh = 0; refresh < 900; refresh++) {
            history.picture(refresh, picture(refresh));
        }
        History frozen = history.frozen();
        history.picture(900, picture(900));

        int[] colours = new int[Beam.PIXELS];
        assertEquals(List.of(301L, 901L), List.of(history.first(), history.end()));
        assertFalse(history.copy(300, colours));
        for (long refresh = 300; refresh < 900; refresh += 5) {
            assertTrue(frozen.copy(refresh, colours));
            assertArrayEquals(picture(refresh), colours);
        }
    }
}
