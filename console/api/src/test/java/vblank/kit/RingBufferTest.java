package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingBufferTest {
    @Property(seed = "4", tries = 300)
    void itIsAFirstInFirstOutQueueOfExactlyItsCapacity(
            @ForAll @IntRange(min = 1, max = 9) int capacity, @ForAll @Size(max = 200) List<Boolean> offers) {
        RingBuffer<Integer> ring = new RingBuffer<>(capacity);
        Deque<Integer> model = new ArrayDeque<>();
        int refused = 0;
        for (int item = 0; item < offers.size(); item++) {
            if (offers.get(item)) {
                boolean fits = model.size() < capacity;
                assertEquals(fits, ring.offer(item));
                if (fits) model.add(item);
                else refused++;
            } else {
                assertEquals(model.poll(), ring.poll());
            }
            assertEquals(model.peek(), ring.peek());
            assertEquals(model.size(), ring.size());
            assertEquals(refused, ring.refused());
        }
    }

    @Test
    void itsStatusShowsDepthAndRefusals() {
        RingBuffer<String> ring = new RingBuffer<>(3);
        for (int offer = 0; offer < 5; offer++) ring.offer("order");
        ring.poll();
        assertEquals("2 of 3 waiting\n2 refused", ring.status());
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, 0, RingBuffer.MAX_CAPACITY + 1, Integer.MAX_VALUE})
    void aCapacityOutOfRangeIsRefusedWithTheRange(int capacity) {
        Stubs.assertRefused(IllegalArgumentException.class, "from 1 to 1048576", () -> new RingBuffer<>(capacity));
        Stubs.assertRefused(IllegalArgumentException.class, "event queue", () -> new EventQueue(capacity));
    }

    @Test
    void nullIsRefusedBecauseItMeansEmpty() {
        Stubs.assertRefused(NullPointerException.class, "cannot carry null", () -> new RingBuffer<>(1).offer(null));
    }
}
