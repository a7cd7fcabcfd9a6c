package vblank.desktop.screen;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Preferences;
import vblank.host.driving.History;
import vblank.host.driving.Player;
import vblank.host.driving.Printout;
import vblank.host.driving.Status;
import vblank.host.speaker.Speaker;
import vblank.machine.model.Event;

/** The equipment behind one window, which its panels share. */
public final class Session {
    /** This console's part in a game with friends. */
    public enum Role {
        ALONE,
        HOST,
        GUEST
    }

    public final Path dataFolder;
    public final Preferences preferences;
    public final Notices notices;
    public final Printout printout;

    public final Speaker speaker;
    public final Player player;
    public final PictureFeed feed = new PictureFeed();
    public final History history = new History();

    // The Swing thread's own.
    private final List<Consumer<Status>> watchers = new ArrayList<>();
    private Status status = Status.EMPTY;
    private Role role = Role.ALONE;

    private final List<Runnable> beforeClose = new ArrayList<>();
    private boolean closed;

    public Session(Path dataFolder, Preferences preferences, Notices notices, PrintStream out) {
        this.dataFolder = dataFolder;
        this.preferences = preferences;
        this.notices = notices;
        printout = new Printout(out);

        speaker = Speaker.open(notices::warn);
        player = new Player(new Player.Host(
                dataFolder,
                List.of(speaker),
                printout,
                this::announce,
                notices::warn,
                fault -> notices.log(fault.describe())));
        player.add(feed);
        player.add(history);
    }

    /** The player's status as the Swing thread last heard it. */
    public Status status() {
        return status;
    }

    public Role role() {
        return role;
    }

    /** The watchers hear of it. */
    public void role(Role now) {
        if (role != now) {
            role = now;
            List.copyOf(watchers).forEach(watcher -> watcher.accept(status));
        }
    }

    /** How many players share the keyboard; 0 with no cartridge in. */
    public int playersHere() {
        return status.cartridge()
                .map(game -> role == Role.ALONE ? game.players() : 1)
                .orElse(0);
    }

    /** Calls a watcher on the Swing thread, now and at each change of status. */
    public void watch(Consumer<Status> watcher) {
        onChange(watcher);
        watcher.accept(status);
    }

    public void onChange(Consumer<Status> watcher) {
        watchers.add(watcher);
    }

    public void stopWatching(Consumer<Status> watcher) {
        watchers.remove(watcher);
    }

    /** Changes a setting of the running machine. */
    public void set(String key, Object value) {
        if (status.settings().keysInForce().contains(key)) {
            player.send(new Event.Setting(key, value.toString()));
        } else {
            notices.tell(
                    "This cartridge has its own loop and buffering, so the mode, vsync and loop do nothing. Edit its pass method.");
        }
    }

    /** Shows a modal dialog with the game paused behind it, unless friends are playing it too. */
    public void whilePaused(Runnable dialog) {
        if (role != Role.ALONE) {
            dialog.run();
            return;
        }
        boolean wasPaused = status.paused();
        player.pause(true);
        dialog.run();
        player.pause(wasPaused);
    }

    private void announce(Status changed) {
        SwingUtilities.invokeLater(() -> {
            status = changed;
            List.copyOf(watchers).forEach(watcher -> watcher.accept(changed));
        });
    }

    /** Adds to what is done however the window ends. The action must not wait for the Swing thread. */
    public synchronized void beforeClose(Runnable action) {
        beforeClose.add(action);
    }

    /** Saves all that has to last. The second of two calls, from the window and from a signal, waits for the first. */
    public synchronized void close() {
        if (!closed) {
            closed = true;
            beforeClose.forEach(Runnable::run);
            player.close();
            preferences.save();
            speaker.close();
        }
    }
}
