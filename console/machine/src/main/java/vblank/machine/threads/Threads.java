package vblank.machine.threads;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.function.Consumer;

/** Starts threads and waits for them. */
public final class Threads {
    private static final int MOST_FRAMES = 1024;

    private Threads() {}

    /** Starts a daemon. A stack size of 0 is the JVM's usual one. */
    static Thread start(String name, long stackBytes, Runnable work, Consumer<Throwable> onFailure) {
        Thread thread = new Thread(null, work, name, stackBytes);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, failure) -> onFailure.accept(failure));
        thread.start();
        return thread;
    }

    /** The innermost frames of a thread. {@code getStackTrace} takes all of them on Java 17, which can be gigabytes. */
    static StackTraceElement[] stack(Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId(), MOST_FRAMES);
        return info == null ? new StackTraceElement[0] : info.getStackTrace();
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
