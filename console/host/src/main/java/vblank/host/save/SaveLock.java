package vblank.host.save;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Lets one process at a time look at a save and replace it. The system frees the lock of one that is killed. */
final class SaveLock {
    interface Work {
        void run() throws IOException;
    }

    private SaveLock() {}

    /** Synchronized, because a lock on a file belongs to the whole process. */
    @SuppressWarnings("try") // Closing the channel frees the lock.
    static synchronized void holding(Path save, Work work) throws IOException {
        try (FileChannel unused = locked(save.resolveSibling("..").normalize().resolve("saves.lock"))) {
            work.run();
        }
    }

    /** Null where the disk has no room for a lock. The work will say so if it cannot be done either. */
    private static @Nullable FileChannel locked(Path lock) {
        FileChannel channel = null;
        try {
            Files.createDirectories(lock.resolveSibling(""));
            channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            channel.lock();
        } catch (IOException unsupported) {
            // Without it, only two writes in the same instant can miss each other.
        }
        return channel;
    }
}
