package vblank.machine.cpu;

import org.jspecify.annotations.Nullable;

/**
 * The virtual time that the CPU may not pass. The driving thread moves it and waits; the CPU arrives and waits. So one of
 * them is always still, and each sees all that the other wrote.
 */
public final class Horizon {
    private volatile long dot;
    private volatile long reached;
    private volatile boolean closed;
    private boolean running;
    private @Nullable Throwable failure;

    /** Where the machine last stood still. */
    public long reached() {
        return reached;
    }

    public synchronized boolean running() {
        return running;
    }

    /** For the driver: lets the CPU run up to this dot. */
    public synchronized void moveTo(long next) {
        if (next > reached) {
            dot = next;
            running = true;
            notifyAll();
        }
    }

    /** For the driver: true when the machine stands still, false if the time ran out first. */
    @SuppressWarnings("WaitNotInLoop") // The caller loops, and has work to do between waits.
    public synchronized boolean awaitArrival(long millis) {
        if (running && !closed) {
            try {
                wait(millis);
            } catch (InterruptedException e) {
                close();
                Thread.currentThread().interrupt();
            }
        }
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (failure != null) {
            throw new IllegalStateException("the machine broke down: " + failure, failure);
        }
        return !running || closed;
    }

    /** Ends the run because the machine or a listener, not the cartridge, threw something. */
    public synchronized void fail(Throwable thrown) {
        if (!closed) {
            failure = thrown;
        }
        close();
    }

    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    long dot() {
        return dot;
    }

    boolean closed() {
        return closed;
    }

    /** For the CPU: brings the horizon nearer. */
    void lowerTo(long nearer) {
        dot = Math.min(dot, nearer);
    }

    /** For the CPU: reports that it stands at the horizon, and waits until that moves. */
    synchronized void arrive() {
        reached = dot;
        running = false;
        notifyAll();
        awaitMove();
    }

    synchronized void awaitMove() {
        while (!running && !closed) {
            try {
                wait();
            } catch (InterruptedException e) {
                close();
            }
        }
    }
}
