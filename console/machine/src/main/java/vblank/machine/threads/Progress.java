package vblank.machine.threads;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A number that one thread raises and one other thread waits for. What the first wrote before raising it, the second
 * sees after waiting.
 *
 * <p>With a core each, the answer comes sooner than a parked thread could wake, so the waiter spins first. On a shared
 * core spinning only delays the answer, so the time it spins follows its success.
 */
final class Progress {
    private static final long LONGEST_SPIN_NANOS = Runtime.getRuntime().availableProcessors() > 1 ? 200_000 : 0;
    private static final int WAITS_BETWEEN_RETRIES = 512;

    private volatile long value;
    private volatile boolean closed;
    private volatile @Nullable Thread parked;

    // The waiting thread's own.
    private long spinNanos = LONGEST_SPIN_NANOS;
    private int waits;

    Progress(long value) {
        this.value = value;
    }

    long get() {
        return value;
    }

    void raiseTo(long next) {
        value = next;
        LockSupport.unpark(parked);
    }

    void close() {
        closed = true;
        LockSupport.unpark(parked);
    }

    /** Waits until the number has reached the target. False if it was closed first. */
    boolean await(long target) {
        if (value >= target || spin(target)) {
            return true;
        }
        // Announce, then look again: either this thread sees the new value, or the other sees it parked.
        parked = Thread.currentThread();
        while (value < target && !closed) {
            LockSupport.park(this);
        }
        parked = null;
        return value >= target;
    }

    private boolean spin(long target) {
        long allowed = ++waits % WAITS_BETWEEN_RETRIES == 0 ? LONGEST_SPIN_NANOS : spinNanos;
        for (long start = System.nanoTime(); System.nanoTime() - start < allowed; Thread.onSpinWait()) {
            if (value >= target) {
                spinNanos = Math.min(LONGEST_SPIN_NANOS, allowed + allowed / 4 + 1);
                return true;
            }
        }
        spinNanos /= 2;
        return false;
    }
}
