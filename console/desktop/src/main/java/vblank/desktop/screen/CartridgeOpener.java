package vblank.desktop.screen;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.Reloader;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;

/** Puts cartridges into the player, and new builds of them as they are saved. It belongs to the Swing thread. */
public final class CartridgeOpener {
    public static final String REPLAY = "reload.replay";
    private static final int RECENT = 8;

    /** The slow part of opening, which runs in the background. */
    @FunctionalInterface
    public interface Loading {
        Launch load() throws LoadException;
    }

    private final Session session;
    private final ProblemPanel problems;
    private final Executor background = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "vblank-loader");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Reloader reloader;
    private Optional<Launch> current = Optional.empty();

    /** Counts requests, so that the answer to one that has been overtaken is ignored. */
    private long request;

    public CartridgeOpener(Session session, ProblemPanel problems) {
        this.session = session;
        this.problems = problems;
    }

    /** The cartridge that is in, as last built. */
    public Optional<Launch> current() {
        return current;
    }

    /** Loads a built-in game or a path. The present game runs on meanwhile, and stays if that fails. */
    public void open(String cart, Options options) {
        open(() -> new Launch(Cartridges.load(cart), Cartridges.path(cart), options), () -> {});
    }

    /** As {@link #open(String, Options)} for a cartridge from anywhere, with an action for when it has gone in. */
    public void open(Loading loading, Runnable then) {
        long mine = ++request;
        background.execute(() -> {
            Runnable outcome;
            try {
                Launch launch = loading.load();
                outcome = () -> {
                    insert(launch);
                    then.run();
                };
            } catch (LoadException e) {
                outcome = () -> problems.showError("This cartridge cannot be played", e.getMessage());
            }
            Runnable answer = outcome;
            SwingUtilities.invokeLater(() -> {
                if (mine == request) {
                    answer.run();
                }
            });
        });
    }

    public void insert(Launch launch) {
        stopWatching();
        current = Optional.of(launch);
        problems.dismiss();
        session.player.insert(launch);
        launch.source().ifPresent(this::watch);
        launch.source().ifPresent(source -> warnOfFiles(launch.rom()));
    }

    public void eject() {
        request++;
        stopWatching();
        problems.dismiss();
        session.player.eject();
    }

    public void stopWatching() {
        current = Optional.empty();
        if (reloader != null) {
            reloader.close();
            reloader = null;
        }
    }

    /** The cartridges last opened from files, newest first. */
    public List<String> recent() {
        List<String> paths = new ArrayList<>();
        for (int i = 1; i <= RECENT; i++) {
            session.preferences.get("recent." + i).ifPresent(paths::add);
        }
        return paths;
    }

    private void warnOfFiles(Rom rom) {
        background.execute(() -> Stream.concat(Lint.colours(rom).stream(), Lint.assets(rom).stream())
                .forEach(session.notices::warn));
    }

    private void watch(Path source) {
        remember(source.toAbsolutePath().normalize().toString());
        Optional<Path> watched = Optional.of(source);
        reloader = Reloader.watch(
                source,
                rom -> whileWatching(watched, launch -> {
                    current = Optional.of(launch.with(rom));
                    problems.dismiss();
                    session.player.reload(rom, session.preferences.flag(REPLAY, false));
                    session.notices.tell("Reloaded " + rom.manifest().title() + ".");
                    warnOfFiles(rom);
                }),
                failure -> whileWatching(watched, launch -> {
                    session.notices.log(failure.getMessage());
                    session.notices.tell("Not reloaded.");
                    problems.showError("Not reloaded: the last good build runs on", failure.getMessage());
                }));
    }

    private void whileWatching(Optional<Path> source, Consumer<Launch> action) {
        SwingUtilities.invokeLater(
                () -> current.filter(launch -> launch.source().equals(source)).ifPresent(action));
    }

    private void remember(String path) {
        List<String> paths = recent();
        paths.remove(path);
        paths.add(0, path);
        for (int i = 0; i < Math.min(RECENT, paths.size()); i++) {
            session.preferences.put("recent." + (i + 1), paths.get(i));
        }
    }
}
