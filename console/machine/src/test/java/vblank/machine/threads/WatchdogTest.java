package vblank.machine.threads;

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
}
