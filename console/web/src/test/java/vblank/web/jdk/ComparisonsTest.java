package vblank.web.jdk;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The page's sort and heap must ask a comparator what the JDK's ask it, since each answer costs cycles. */
class ComparisonsTest {
    private final List<List<Integer>> asked = new ArrayList<>();

    /** Only the tens count, so that there are ties. */
    private final Comparator<Integer> byTens = (one, other) -> {
        asked.add(List.of(one, other));
        return one / 10 - other / 10;
    };

    @Test
    void aSortMakesTheSameComparisons() {
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            int noise = 1 << random.nextInt(12);
            int period = 1 + random.nextInt(300);
            Integer[] theirs = IntStream.range(0, random.nextInt(1 << random.nextInt(12)))
                    .mapToObj(i -> 7 * Math.abs(i % period - period / 3) + random.nextInt(noise))
                    .toArray(Integer[]::new);
            Integer[] ours = theirs.clone();
            assertEquals(
                    askedBy(() -> Arrays.sort(theirs, byTens)), askedBy(() -> MergeSort.OfArrays.sort(ours, byTens)));
            assertArrayEquals(theirs, ours);
        }
    }

    @Test
    void aPriorityQueueMakesTheSameComparisonsAndBreaksTiesAlike() {
        Queue<Integer> theirs = new PriorityQueue<>(byTens);
        Queue<Integer> ours = new WebPriorityQueue<>(byTens);
        assertEquals(askedBy(() -> exercise(theirs)), askedBy(() -> exercise(ours)));
        assertEquals(List.copyOf(theirs), List.copyOf(ours));
    }

    private static void exercise(Queue<Integer> queue) {
        Random random = new Random(2);
        for (int step = 0; step < 3000; step++) {
            Integer number = random.nextInt(200);
            switch (random.nextInt(12)) {
                case 0, 1 -> queue.poll();
                case 2 -> queue.remove(number);
                case 3 -> queue.removeIf(each -> each % 97 == number);
                case 4 -> {
                    for (Iterator<Integer> each = queue.iterator(); each.hasNext(); ) {
                        if (each.next() % 61 == number) {
                            each.remove();
                        }
                    }
                }
                default -> queue.add(number);
            }
        }
    }

    private List<List<Integer>> askedBy(Runnable work) {
        asked.clear();
        work.run();
        return List.copyOf(asked);
    }
}
