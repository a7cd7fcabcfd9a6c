package vblank.studio.sound;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.concurrent.locks.LockSupport;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import vblank.host.speaker.Speaker;
import vblank.machine.model.Beam;
import vblank.project.sound.Audition;

/** Lets one editor be heard while it is on show. The game is silent while the editor plays or has the keys. */
final class Listening {
    private static final long REFRESH_NANOS = 1_000_000_000L / Beam.REFRESHES_PER_SECOND;

    final Audition audition;

    private @Nullable Thread thread;
    private volatile boolean focused;

    /** Calls {@code moved} on the Swing thread at each refresh while something plays, and once when it has ended. */
    Listening(JComponent view, Speaker speaker, Runnable moved) {
        audition = new Audition(speaker.previews());
        var playhead = new Timer(16, new ActionListener() {
            private boolean wasPlaying;

            @Override
            public void actionPerformed(ActionEvent event) {
                Component owner =
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
                focused = owner != null && SwingUtilities.isDescendingFrom(owner, view);
                if (wasPlaying || isPlaying()) moved.run();
                wasPlaying = isPlaying();
            }
        });
        view.addHierarchyListener(event -> {
            if (view.isShowing() && thread == null) {
                thread = new Thread(this::play, "vblank-preview");
                thread.setDaemon(true);
                thread.start();
                playhead.start();
            } else if (!view.isShowing() && thread != null) {
                thread.interrupt();
                thread = null;
                playhead.stop();
                audition.stop();
            }
        });
    }

    boolean isPlaying() {
        return audition.position().isPresent();
    }

    private void play() {
        for (long due = System.nanoTime(); !Thread.currentThread().isInterrupted(); due += REFRESH_NANOS) {
            due = Math.max(due, System.nanoTime() - 4 * REFRESH_NANOS); // A long wait is not made up for.
            LockSupport.parkNanos(due - System.nanoTime());
            if (focused || isPlaying()) audition.advance();
        }
    }
}
