package vblank.cartridge.source;

import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
    private static final long POLLS_BEFORE_WARMING = 50;

    private final Semaphore hurried = new Semaphore(0);
    private volatile boolean closed;

    private Reloader() {}

    /** Starts watching a ROM file, a lone Java file or a project folder, which need not load at present. */
    public static Reloader watch(Path cartridge, Consumer<Rom> loaded, Consumer<LoadException> failed) {
        return start(cartridge, false, loaded, failed);
    }

    /** As {@link #watch}, but the callbacks also hear of the cartridge as it is now. */
    public static Reloader open(Path cartridge, Consumer<Rom> loaded, Consumer<LoadException> failed) {
        return start(cartridge, true, loaded, failed);
    }

    /** The project folder that a path stands for, or else that path. */
    public static Path cartridgeAt(Path path) {
        return Loader.cartridgeAt(path);
    }

    private static Reloader start(
            Path cartridge, boolean reportFirst, Consumer<Rom> loaded, Consumer<LoadException> failed) {
        var reloader = new Reloader();
        Path path = Loader.cartridgeAt(cartridge);
        var survey = new FileStamps(path);
        var saves = new SaveDebouncer<>(survey::take, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
        var thread = new Thread(
                () -> reloader.run(saves, reportFirst, loader -> attempt(loader, path, loaded, failed)),
                "vblank-reloader");
        thread.setDaemon(true);
        thread.start();
        return reloader;
    }

    /** Loads what has changed without waiting for the files to be still. */
    public void hurry() {
        hurried.release();
    }

    /** Never waits, so one last callback may be on its way. The thread ends with the load that it is on. */
    @Override
    public void close() {
        closed = true;
    }

    private void run(SaveDebouncer<?> saves, boolean reportFirst, Function<Loader, Runnable> attempt) {
        try (var loader = new Loader()) {
            Supplier<Runnable> load = () -> attempt.apply(loader);
            if (reportFirst) {
                report(load.get());
            }
            for (long polls = 0; !closed; polls++) {
                if (polls == POLLS_BEFORE_WARMING && !reportFirst) {
                    // Nobody hears of this load. It makes the first save as quick as the rest, once the window is open.
                    var unused = load.get();
                }
                boolean hurry = hurried.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS);
                hurry |= hurried.drainPermits() > 0;
                (hurry ? saves.atOnce(load) : saves.poll(load)).ifPresent(this::report);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(Runnable callback) {
        if (!closed) {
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
