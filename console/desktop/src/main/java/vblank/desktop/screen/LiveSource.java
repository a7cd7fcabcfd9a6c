package vblank.desktop.screen;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Build;
import vblank.cartridge.source.Reloader;

/** Builds a cartridge whenever it is saved, and works out how each build can reach the game. It tells the Swing thread. */
final class LiveSource {
    /** A good build, and how it differs from the one before. */
    record Change(Rom rom, boolean same, Optional<String> whyReplay) {}

    private final Path source;
    private final Reloader reloader;
    private final CompletableFuture<Optional<Build>> first;

    /** Looking through the assets is slow, and must not hold the next build up. Only the newest waits. */
    private final ThreadPoolExecutor linter = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            work -> {
                Thread thread = new Thread(work, "vblank-lint");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardOldestPolicy());

    // The Swing thread's own.
    private boolean closed;

    // The reloader's own.
    private Optional<Build> last = Optional.empty();

    /** @param running the build that is playing; with none, the first is made at once */
    LiveSource(
            Path source,
            Optional<Rom> running,
            Consumer<Change> built,
            Consumer<String> failed,
            Consumer<List<String>> warned) {
        this.source = source;
        first = CompletableFuture.supplyAsync(() -> running.map(Build::new));
        running.ifPresent(rom -> lint(rom, warned));
        Consumer<Rom> loaded = rom -> {
            Build next = new Build(rom);
            Optional<String> why = last.or(first::join).flatMap(old -> old.whyReplay(next));
            boolean same = last.or(first::join).filter(next::isSameAs).isPresent();
            last = Optional.of(next);
            // Rewriting the classes is done here, and not while the game waits.
            Rom ready = rom.rewindable();
            tell(() -> built.accept(new Change(ready, same, why)));
            lint(rom, warned);
        };
        Consumer<LoadException> refused = failure -> tell(() -> failed.accept(String.valueOf(failure.getMessage())));
        reloader =
                running.isPresent() ? Reloader.watch(source, loaded, refused) : Reloader.open(source, loaded, refused);
    }

    boolean isOf(Path cartridge) {
        return Reloader.cartridgeAt(source).toAbsolutePath().normalize().equals(cartridge);
    }

    void hurry() {
        reloader.hurry();
    }

    void close() {
        closed = true;
        reloader.close();
    }

    private void lint(Rom rom, Consumer<List<String>> warned) {
        linter.execute(() -> {
            List<String> warnings = Stream.concat(Lint.colours(rom).stream(), Lint.assets(rom).stream())
                    .toList();
            tell(() -> warned.accept(warnings));
        });
    }

    private void tell(Runnable news) {
        SwingUtilities.invokeLater(() -> {
            if (!closed) {
                news.run();
            }
        });
    }
}
