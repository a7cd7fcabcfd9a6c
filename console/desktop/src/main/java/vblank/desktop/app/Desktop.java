package vblank.desktop.app;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import vblank.desktop.compare.CompareWindow;
import vblank.desktop.friends.Friends;
import vblank.desktop.keys.KeyPlaces;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.AppIcon;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.Theme;
import vblank.host.compare.Comparison;
import vblank.host.driving.Launch;
import vblank.host.files.DataFolder;
import vblank.machine.model.Settings;

/** Opens the console's window. */
public final class Desktop {
    private final Notices notices;
    private final Path dataFolder = DataFolder.locate();
    private final Preferences preferences;
    private final PrintStream out;

    /** Why there is no display, if there is none. */
    private final CompletableFuture<Optional<String>> swing;

    /**
     * Starts Swing in the background, so that the caller can load a cartridge meanwhile.
     *
     * @param out where cartridges print
     * @param err gets what the user should know even when the window has closed
     */
    public Desktop(PrintStream out, PrintStream err) {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Vblank");
        this.out = out;
        notices = new Notices(err);
        preferences = new Preferences(dataFolder, notices::warn);
        swing = CompletableFuture.supplyAsync(this::startSwing, work -> {
            Thread thread = new Thread(work, "vblank-start");
            thread.setDaemon(true);
            thread.start();
        });
    }

    private Optional<String> startSwing() {
        try {
            if (GraphicsEnvironment.isHeadless()) {
                return Optional.of("there is no display, or this Java is a headless one");
            }
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
            SwingUtilities.invokeLater(() -> {
                Theme.of(preferences).install();
                KeyPlaces.install();
            });
            return Optional.empty();
        } catch (AWTError e) {
            return Optional.of("the display '" + System.getenv("DISPLAY") + "' does not answer");
        } catch (LinkageError e) {
            return Optional.of("this Java lacks its desktop libraries (" + e.getMessage() + ")");
        }
    }

    /** Waits until Swing is ready. */
    public void requireDisplay() throws NoDisplayException {
        Optional<String> trouble = swing.join();
        if (trouble.isPresent()) {
            throw new NoDisplayException(trouble.get());
        }
    }

    /** Shows the console, on a cartridge or else the shelf, and returns when it has been closed. */
    public void play(Optional<Launch> launch) throws NoDisplayException {
        show(launch, window -> {}, recording -> {});
    }

    /**
     * As {@link #play}, but an edit always replays the input, so that there is a recording to the end.
     *
     * @param runEnded gets each run as an input script, also when the process is told to end
     */
    public void record(Launch launch, Consumer<String> runEnded) throws NoDisplayException {
        show(Optional.of(launch), window -> window.opener.alwaysReplay(), runEnded);
    }

    /** Shows the studio, on a game or else on its New game page, and returns when the window has been closed. */
    public void edit(Optional<Path> game) throws NoDisplayException {
        show(
                Optional.empty(),
                window -> game.ifPresentOrElse(window.studio::edit, () -> window.studio.newGame("")),
                recording -> {});
    }

    /** As {@link #edit}, for a copy of a built-in game. */
    public void editCopy(String builtIn) throws NoDisplayException {
        show(Optional.empty(), window -> window.studio.newGame(builtIn), recording -> {});
    }

    /** As {@link #play}, with something to do with friends as soon as the window is there. */
    public void playWithFriends(Optional<Launch> launch, Consumer<Friends> first) throws NoDisplayException {
        show(launch, window -> first.accept(window.friends.orElseThrow()), recording -> {});
    }

    private void show(Optional<Launch> launch, Consumer<ConsoleWindow> first, Consumer<String> runEnded)
            throws NoDisplayException {
        requireDisplay();
        Session session = new Session(dataFolder, preferences, notices, out);
        session.player.whenARunEnds(runEnded);
        Runtime.getRuntime().addShutdownHook(new Thread(session::close, "vblank-exit"));
        CompletableFuture.supplyAsync(() -> new ConsoleWindow(session, launch, first), SwingUtilities::invokeLater)
                .thenCompose(ConsoleWindow::closed)
                .join();
        session.close();
    }

    /** Shows machines with these settings of their own side by side, and returns when that has been closed. */
    public void compare(Launch launch, List<Map<String, String>> machines) throws NoDisplayException {
        requireDisplay();
        Settings shared = launch.options().startingSettings(launch.rom().manifest());
        Comparison comparison = CompareLauncher.of(launch, shared, machines, dataFolder, notices);
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> CompareWindow.open(
                                comparison,
                                new CompareWindow.Host(preferences, AppIcon.images(), out, notices::log),
                                () -> closed.complete(null)),
                        SwingUtilities::invokeLater)
                .join();
        closed.join();
    }
}
