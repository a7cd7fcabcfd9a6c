package vblank.machine.clock;

import org.jspecify.annotations.Nullable;

/**
 * The virtual time at which the CPU is asked to stop. Here it only takes note and finishes its pass; a CPU with a thread
 * of its own waits instead.
 */
public class Horizon {
    private static final long NEVER = Long.MAX_VALUE;

    private volatile long dot = NEVER;
    private volatile boolean running;
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;

    /** For the driver: lets the CPU run up to this dot. */
    public void moveTo(long next) {
        dot = next;
        running = true;
    }

    /** Whether the CPU is on its way to the horizon. */
    public boolean running() {
        return running && !closed;
    }

    /** For the CPU: reports that it has got to the horizon, which is at this dot. */
    protected void arrive(long at) {
        dot = NEVER;
        running = false;
    }

    /** Ends the run because the machine or a listener, not the cartridge, threw something. */
    public void fail(Throwable thrown) {
        if (!closed) {
            failure = thrown;
        }
        close();
    }

    /** For the driver: throws what ended the run, if anything did. */
    public void throwFailure() {
        Throwable thrown = failure;
        if (thrown instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (thrown != null) {
            throw new IllegalStateException("the machine broke down: " + thrown, thrown);
        }
    }

    public void close() {
        closed = true;
    }

    /** Undoes {@link #close}, unless something failed. */
    protected void reopen() {
        running = false;
        closed = failure != null;
    }

    public boolean closed() {
        return closed;
    }

    long dot() {
        return dot;
    }

    /** For the CPU: brings the horizon nearer. */
    void lowerTo(long nearer) {
        dot = Math.min(dot, nearer);
    }
}
