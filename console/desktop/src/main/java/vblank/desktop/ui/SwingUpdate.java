package vblank.desktop.ui;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/**
 * Runs something on the Swing thread, never queued twice, so that a slow window skips work instead of falling behind.
 * All updates take one turn together, and a long turn is followed by a rest: keys starve if Swing is never idle.
 */
public final class SwingUpdate implements Runnable {
    private static final int WORK_PER_REST = 4;

    /** Any thread adds to it, and Swing's empties it. Its lock also guards {@link #busy}. */
    private static final Set<Runnable> due = new LinkedHashSet<>();

    /** From when a turn is queued until the rest after it is over. */
    private static boolean busy;

    private final Runnable work;

    public SwingUpdate(Runnable work) {
        this.work = work;
    }

    @Override
    public void run() {
        synchronized (due) {
            due.add(work);
            if (!busy) {
                queueTurn();
            }
        }
    }

    private static void queueTurn() {
        synchronized (due) {
            busy = !due.isEmpty();
            if (busy) {
                SwingUtilities.invokeLater(SwingUpdate::turn);
            }
        }
    }

    private static void turn() {
        List<Runnable> all;
        synchronized (due) {
            all = List.copyOf(due);
            due.clear();
        }
        long start = System.nanoTime();
        try {
            all.forEach(Runnable::run);
        } finally {
            rest((int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) / WORK_PER_REST);
        }
    }

    private static void rest(int millis) {
        if (millis == 0) {
            queueTurn();
        } else {
            Timer timer = new Timer(millis, event -> queueTurn());
            timer.setRepeats(false);
            timer.start();
        }
    }
}
