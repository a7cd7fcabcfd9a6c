package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FineTimerTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void untilItIsClosedAThreadIsInTheKindOfSleepForWhichWindowsTicksFinely() throws InterruptedException {
        assertNotEquals(0, FineTimer.SLEEP_MILLIS % 10);
        FineTimer timer = new FineTimer();
        while (Arrays.stream(timer.sleeper.getStackTrace())
                .noneMatch(call -> call.toString().contains("java.lang.Thread.sleep"))) {
            Thread.onSpinWait();
        }
        timer.close();
        timer.sleeper.join();
    }
}
