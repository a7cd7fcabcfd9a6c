package vblank.project.documents;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The thread that keeps the documents and the disk alike: at once after an edit, and otherwise a few times a second. */
public final class Autosave {
    private static final long POLL_MILLIS = 150;

    private final Semaphore wanted = new Semaphore(0);
    private volatile boolean stopped;

    /** @param synced runs on that thread after each time */
    public Autosave(Documents documents, Runnable synced) {
        Thread thread = new Thread(() -> run(documents, synced), "vblank-autosave");
        thread.setDaemon(true);
        thread.start();
    }

    public void now() {
        wanted.release();
    }

    public void stop() {
        stopped = true;
    }

    private void run(Documents documents, Runnable synced) {
        try {
            while (!stopped) {
                documents.sync();
                synced.run();
                if (wanted.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    wanted.drainPermits();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
