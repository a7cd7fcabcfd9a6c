package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** The two lock-free classes on real threads, with payloads that would show a tear. */
class RealThreadsTest {
    private static final long COMMITS = 10_000_000;
    private static final int READERS = 3;

    @Test
    void overTenMillionCommitsNoReaderSeesAMixedPageOrGoesBackInTime() throws Exception {
        PageManager<long[]> pages = new PageManager<>(READERS + 2, () -> new long[16]);
        AtomicBoolean finished = new AtomicBoolean();
        ExecutorService threads = Executors.newFixedThreadPool(READERS);
        List<Future<Long>> readers = new ArrayList<>();
        try {
            for (int reader = 0; reader < READERS; reader++) {
                int looks = 1 + 20 * reader * reader;
                readers.add(threads.submit(() -> follow(pages, looks, finished)));
            }
            for (long commit = 0; commit < COMMITS; commit++) {
                try (WriteContext<long[]> step = pages.write()) {
                    Arrays.fill(step.next(), step.current()[0] + 1);
                    step.commit();
                }
            }
        } finally {
            finished.set(true);
            threads.shutdown();
        }
        for (Future<Long> reader : readers) assertEquals(COMMITS, reader.get());
        for (int page = 0; page < pages.pages(); page++) assertEquals(0, pages.readLocks(page));
    }

    /** Reads until the writer has finished, holding each page for some looks, and returns the last value seen. */
    private static long follow(PageManager<long[]> pages, int looks, AtomicBoolean finished) {
        long latest = 0;
        boolean lastRound;
        do {
            lastRound = finished.get();
            try (ReadContext<long[]> view = pages.read()) {
                long value = view.page()[0];
                assertTrue(value >= latest, "went back in time");
                for (int look = 0; look < looks; look++) {
                    assertEquals(value, view.version());
                    for (long word : view.page()) assertEquals(value, word, "mixed page");
                }
                latest = value;
            }
        } while (!lastRound);
        return latest;
    }

    @Test
    @SuppressWarnings("ThreadPriorityCheck") // Yielding lets the other side run where there is only one free core.
    void aMillionItemsCrossARingBufferWholeAndInOrder() throws Exception {
        int items = 1_000_000;
        RingBuffer<int[]> ring = new RingBuffer<>(5_000);
        ExecutorService thread = Executors.newSingleThreadExecutor();
        Future<?> consumer = thread.submit(() -> {
            for (int expected = 0; expected < items; expected++) {
                int[] item;
                while ((item = ring.poll()) == null) Thread.yield();
                assertArrayEquals(new int[] {expected, -expected}, item);
            }
        });
        thread.shutdown();
        long refusals = 0;
        for (int sent = 0; sent < items && !consumer.isDone(); ) {
            if (ring.offer(new int[] {sent, -sent})) {
                sent++;
            } else {
                refusals++;
                Thread.yield();
            }
        }
        consumer.get();
        assertEquals(refusals, ring.refused());
        assertTrue(ring.isEmpty());
    }
}
