package vblank.project.documents;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The thread that keeps the documents and the disk alike: at once after an edit, and otherwise a few times a second. */
public final class Autosave {
    private static final long POLL_MILLIS = 200;

    private final BlockingQueue<Runnable> wanted = new LinkedBlockingQueue<>();
    private volatile boolean stopped;

    /** Starts the thread, which also runs {@code idle} whenever it has had no edit to save. */
    public Autosave(Documents documents, Runnable idle) {
        Thread thread = new Thread(() -> run(documents, idle), "vblank-autosave");
        thread.setDaemon(true);
        thread.start();
    }

    /** Saves, and then runs something on the saving thread. */
    public void now(Runnable then) {
        wanted.add(then);
    }

    /** The thread ends once all is saved, however long the disk stays full. */
    public void stop() {
        stopped = true;
    }

    private void run(Documents documents, Runnable idle) {
        try {
            for (boolean done = false; !done; ) {
                Runnable first = wanted.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                List<Runnable> after = new ArrayList<>(List.of(first == null ? idle : first));
                wanted.drainTo(after);
                boolean last = stopped;
                done = documents.sync().isEmpty() && last;
                after.forEach(Runnable::run);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
