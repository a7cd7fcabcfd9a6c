package vblank.desktop.screen;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.machine.model.Beam;

/** Puts cartridges into the player, and new builds of them as they are saved. It belongs to the Swing thread. */
public final class CartridgeOpener {
    public static final String KEEP_PLACE = "reload.replay";
    private static final int RECENT = 8;

    /** The slow part of opening, which runs in the background. */
    @FunctionalInterface
    public interface Loading {
        Launch load() throws LoadException;
    }

    /** Hears what becomes of each save. */
    public interface Listener {
        void built(Launch launch);

        void failed(String message);

        void warned(List<String> warnings);
    }

    private final Session session;
    private final ProblemPanel problems;
    private final Executor background = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "vblank-loader");
        thread.setDaemon(true);
        return thread;
    });
    private volatile @Nullable LiveSource watched;
    private Listener listener = new InWindow();
    private Runnable otherCartridge = () -> {};
    private Optional<String> failure = Optional.empty();

    private Optional<String> forRecording = Optional.empty();

    /** Whether the player has something else than the current cartridge, or nothing yet. */
    private boolean displaced;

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
        launch.source().ifPresent(source -> watch(source, Optional.of(launch.rom())));
        otherCartridge.run();
    }

    public void eject() {
        request++;
        stopWatching();
        problems.dismiss();
        session.player.eject();
        otherCartridge.run();
    }

    /** Keeps every run recordable, which one with redefined methods is not. */
    public void alwaysReplay() {
        forRecording = Optional.of("the run is being recorded");
    }

    /** Sets what runs when a cartridge is inserted or ejected. */
    public void onOtherCartridge(Runnable action) {
        otherCartridge = action;
    }

    /** Plays a game that need not compile yet, with a listener in the window's place. If it is playing, it plays on. */
    public void edit(Path source, Listener editor) {
        request++;
        if (watched != null && watched.isOf(source)) {
            SwingUtilities.invokeLater(() -> {
                current.ifPresent(editor::built);
                failure.ifPresent(editor::failed);
            });
        } else {
            stopWatching();
            session.player.eject();
            displaced = true;
            watch(source, Optional.empty());
        }
        listener = editor;
    }

    /** Builds what has been saved, without waiting for more. Any thread may call this. */
    public void hurry() {
        Optional.ofNullable(watched).ifPresent(LiveSource::hurry);
    }

    /** Shows another cartridge, paused at a refresh, until the next build or reset. */
    public void preview(Launch other, long refresh) {
        displaced = true;
        session.player.insert(other);
        session.player.step(machine -> machine.run(Math.max(0, refresh - Beam.refresh(machine.dot()))));
    }

    public void reset() {
        if (displaced && current.isPresent()) {
            displaced = false;
            session.player.insert(current.get());
        } else {
            session.player.reset();
        }
    }

    /** Plays the input so far again under the newest build, so that the run is no longer an edited one. */
    public void replay() {
        current.filter(any -> !displaced).ifPresent(launch -> session.player.reload(launch.rom(), true));
    }

    public void stopWatching() {
        current = Optional.empty();
        failure = Optional.empty();
        displaced = false;
        listener = new InWindow();
        if (watched != null) {
            watched.close();
            watched = null;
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

    private void watch(Path source, Optional<Rom> running) {
        remember(source.toAbsolutePath().normalize().toString());
        watched = new LiveSource(
                source,
                running,
                change -> built(source, change),
                message -> {
                    failure = Optional.of(message);
                    listener.failed(message);
                },
                warnings -> listener.warned(warnings));
    }

    private void built(Path source, LiveSource.Change change) {
        Rom rom = change.rom();
        Optional<String> whyReplay = change.whyReplay().or(() -> forRecording);
        Launch launch =
                current.map(old -> old.with(rom)).orElseGet(() -> new Launch(rom, Optional.of(source), Options.NONE));
        current = Optional.of(launch);
        failure = Optional.empty();
        boolean neverStarted =
                session.status().fault().filter(fault -> fault.refresh() <= 1).isPresent();
        String reloaded = "Reloaded " + rom.manifest().title();
        if (displaced) {
            reset();
        } else if (!session.preferences.flag(KEEP_PLACE, true)) {
            session.player.reload(rom, false);
            session.notices.tell(reloaded + ".");
        } else if (change.same()) {
            session.notices.tell("It compiles, and the game is as it was.");
        } else if (whyReplay.isPresent() || neverStarted) {
            session.player.reload(rom, true);
            session.notices.tell(reloaded + " and replayed your input, because "
                    + whyReplay.orElse("it crashed as it started") + ".");
        } else {
            var unused = session.player
                    .redefine(rom, running -> Redefinition.apply(running, rom.code()))
                    .thenAccept(kept -> session.notices.tell(
                            reloaded + (kept ? ", with its state kept." : " and replayed your input.")));
        }
        listener.built(launch);
    }

    private final class InWindow implements Listener {
        @Override
        public void built(Launch launch) {
            problems.dismiss();
        }

        @Override
        public void failed(String message) {
            session.notices.log(message);
            session.notices.tell("Not reloaded.");
            problems.showError("Not reloaded: the last good build runs on", message);
        }

        @Override
        public void warned(List<String> warnings) {
            warnings.forEach(session.notices::warn);
        }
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
