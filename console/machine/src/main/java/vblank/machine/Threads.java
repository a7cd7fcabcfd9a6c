package vblank.machine;

/** For closing something whose thread still has work that must not be lost. */
public final class Threads {
    private Threads() {}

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
