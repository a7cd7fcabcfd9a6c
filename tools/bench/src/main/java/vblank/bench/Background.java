package vblank.bench;

/** The other thread of a benchmark with two. It repeats a step until it is stopped. */
final class Background {
    private final Thread thread;
    private volatile boolean stopping;

    Background(Runnable step) {
        thread = new Thread(() -> {
            while (!stopping) {
                step.run();
            }
        });
        thread.start();
    }

    void stop() throws InterruptedException {
        if (!thread.isAlive()) {
            throw new IllegalStateException("The second thread failed, so the first was measured alone");
        }
        stopping = true;
        thread.join();
    }
}
