package vblank.host.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Windows does not replace a file that another program has open. That is often a virus scanner or a thumbnail maker,
 * which soon lets go.
 *
 * @param pause waits between two tries
 */
record BusyFile(boolean windows, Runnable pause) {
    static final int TRIES = 20;
    static final BusyFile HERE =
            new BusyFile(File.separatorChar == '\\', () -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50)));

    interface Move {
        void run() throws IOException;
    }

    /** The target and its folder are known to be writable, so a denial means that the file is open. */
    void replace(Move move) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                move.run();
                return;
            } catch (FileSystemException e) {
                // A sharing violation has no class of its own, and its text is in the user's language.
                if (!windows || !(e instanceof AccessDeniedException || e.getClass() == FileSystemException.class)) {
                    throw e;
                } else if (tries == TRIES) {
                    throw new IOException("it is open in another program. Close it there, or choose another name", e);
                }
                pause.run();
            }
        }
    }
}
