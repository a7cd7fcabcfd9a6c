package vblank.cartridge.source;

import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;

/**
 * Loads a cartridge again whenever its source, its assets or its ROM file are saved. It polls, because on macOS the
 * JDK's {@code WatchService} takes seconds to notice.
 *
 * <p>The callbacks run on the reloader's own thread, for saves made after {@link #watch} returned.
 */
public final class Reloader implements AutoCloseable {
    private static final long POLL_MILLIS = 40;

    private final CountDownLatch closed = new CountDownLatch(1);

    private Reloader() {}

    /** Starts watching a ROM file, a lone Java file or a project folder, which need not load at present. */
    public static Reloader watch(Path cartridge, Consumer<Rom> loaded, Consumer<LoadException> failed) {
        var reloader = new Reloader();
        Path path = Loader.cartridgeAt(cartridge);
        var survey = new FileStamps(path);
        var saves = new SaveDebouncer<>(survey::take, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
        var thread = new Thread(() -> reloader.run(path, saves, loaded, failed), "vblank-reloader");
        thread.setDaemon(true);
        thread.start();
        return reloader;
    }

    /** Never waits, so one last callback may be on its way. The thread ends with the load that it is on. */
    @Override
    public void close() {
        closed.countDown();
    }

    private void run(Path path, SaveDebouncer<?> saves, Consumer<Rom> loaded, Consumer<LoadException> failed) {
        try (var loader = new Loader()) {
            // Nobody hears of this load. It warms the compiler up, so that the first save is as quick as the rest.
            Runnable unused = attempt(loader, path, loaded, failed);
            while (!closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                saves.poll(() -> attempt(loader, path, loaded, failed)).ifPresent(this::report);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(Runnable callback) {
        if (closed.getCount() > 0) {
            callback.run();
        }
    }

    private static Runnable attempt(Loader loader, Path path, Consumer<Rom> loaded, Consumer<LoadException> failed) {
        try {
            Rom rom = loader.load(path);
            return () -> loaded.accept(rom);
        } catch (LoadException e) {
            return () -> failed.accept(e);
        }
    }
}
