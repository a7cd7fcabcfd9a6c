package vblank.desktop.ui;

import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;

/** Runs something on the Swing thread, never queued twice, so that a slow window skips work instead of falling behind. */
public final class SwingUpdate implements Runnable {
    private final AtomicBoolean queued = new AtomicBoolean();
    private final Runnable work;

    public SwingUpdate(Runnable work) {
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
