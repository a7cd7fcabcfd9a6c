package vblank.machine.threads;

import java.util.function.Consumer;

/** Starts threads and waits for them. */
public final class Threads {
    private Threads() {}

    /** Starts a daemon. A stack size of 0 is the JVM's usual one. */
    static Thread start(String name, long stackBytes, Runnable work, Consumer<Throwable> onFailure) {
        Thread thread = new Thread(null, work, name, stackBytes);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, failure) -> onFailure.accept(failure));
        thread.start();
        return thread;
    }

    /** Waits for a thread to end. An interrupt does not cut that short, and is kept for the caller. */
    public static void awaitEnd(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
