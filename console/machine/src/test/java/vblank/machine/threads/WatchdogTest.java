package vblank.machine.threads;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    @Test
    void theWatchdogGivesUpOnOneLongCallButNotOnManyShorterOnes() throws InterruptedException {
        Semaphore never = new Semaphore(0);
        Thread lost = new Thread(never::acquireUninterruptibly);
        lost.start();
        Watchdog watchdog = new Watchdog(lost);
        for (long call : List.of(0L, 1L, 2L)) {
            for (int tick = 0; tick < Watchdog.TICKS; tick++) {
                assertFalse(watchdog.tick(call).isPresent());
            }
        }
        assertTrue(watchdog.tick(2).isPresent());
        never.release();
        lost.join();
    }

    @Test
    void onlyTheTopOfADeepStackIsRead() throws InterruptedException {
        Semaphore deep = new Semaphore(0);
        Semaphore done = new Semaphore(0);
        Thread thread = Threads.start("deep", 16 << 20, () -> dive(5_000, deep, done), failure -> deep.release());
        deep.acquire();
        Watchdog watchdog = new Watchdog(thread);
        for (int tick = 0; tick < Watchdog.TICKS; tick++) {
            assertFalse(watchdog.tick(1).isPresent());
        }
        assertEquals(1024, watchdog.tick(1).orElseThrow().length);
        done.release();
        thread.join();
    }

    private static void dive(int depth, Semaphore deep, Semaphore done) {
        if (depth > 0) {
            dive(depth - 1, deep, done);
        } else {
            deep.release();
            done.acquireUninterruptibly();
        }
    }
}
