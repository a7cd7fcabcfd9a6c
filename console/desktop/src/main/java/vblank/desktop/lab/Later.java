package vblank.desktop.lab;

import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;

/** Runs something on the Swing thread, never queued twice, so that a slow window skips work instead of falling behind. */
final class Later implements Runnable {
    private final AtomicBoolean queued = new AtomicBoolean();
    private final Runnable work;

    Later(Runnable work) {
        this.work = work;
    }

    @Override
    public void run() {
        if (queued.compareAndSet(false, true)) {
            SwingUtilities.invokeLater(() -> {
                queued.set(false);
                work.run();
            });
        }
    }
}
