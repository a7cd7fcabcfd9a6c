package vblank.machine.threads;

import vblank.machine.clock.Horizon;

/**
 * A horizon that the CPU may not pass. The driving thread moves it and waits; the CPU arrives and waits. So one of them
 * is always still, and each sees all that the other wrote.
 */
final class BlockingHorizon extends Horizon {
    private volatile long reached;

    /** Where the machine last stood still. */
    long reached() {
        return reached;
    }

    /** For a machine whose threads have ended, and which has been put back to a dot. */
    synchronized void reopenAt(long dot) {
        reached = dot;
        reopen();
    }

    @Override
    public synchronized void moveTo(long next) {
        if (next > reached) {
            super.moveTo(next);
            notifyAll();
        }
    }

    /** For the driver: true when the machine stands still, false if the time ran out first. */
    synchronized boolean awaitArrival(long millis) {
        if (running()) {
            pause(millis);
        }
        throwFailure();
        return !running();
    }

    @Override
    protected synchronized void arrive(long at) {
        reached = at;
        super.arrive(at);
        notifyAll();
        awaitMove();
    }

    synchronized void awaitMove() {
        while (!running() && !closed()) {
            pause(0);
        }
    }

    @Override
    public synchronized void close() {
        super.close();
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // The callers loop.
    private synchronized void pause(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
        }
    }
}
