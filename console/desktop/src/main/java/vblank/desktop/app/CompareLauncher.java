package vblank.desktop.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vblank.desktop.compare.CompareWindow;
import vblank.desktop.screen.CartridgeOpener;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.AppIcon;
import vblank.desktop.ui.Notices;
import vblank.host.compare.Comparison;
import vblank.host.driving.Launch;
import vblank.host.save.SaveStore;
import vblank.machine.model.Settings;

/** Opens the compare window, on its own or for the cartridge that is in the console. */
final class CompareLauncher {
    private final Session session;
    private final CartridgeOpener opener;
    private @Nullable CompareWindow window;

    CompareLauncher(Session session, CartridgeOpener opener) {
        this.session = session;
        this.opener = opener;
    }

    /** All the machines start from the saved game and one new seed, unless the options say otherwise. */
    static Comparison of(
            Launch launch, Settings shared, List<Map<String, String>> machines, Path dataFolder, Notices notices) {
        try (SaveStore save = SaveStore.open(dataFolder, launch.saveName(dataFolder, notices::warn), notices::warn)) {
            return new Comparison(
                    launch.rom(),
                    launch.options().liveSetup(launch.rom(), save.ram()).settings(shared),
                    machines);
        }
    }

    /** The console pauses until the window is closed. */
    void open() {
        if (window != null) {
            window.toFront();
            return;
        }
        opener.current().ifPresent(launch -> {
            boolean wasRunning = !session.status().paused();
            session.player.pause(true);
            window = CompareWindow.open(
                    of(launch, session.status().settings(), Comparison.USUAL, session.dataFolder, session.notices),
                    new CompareWindow.Host(
                            session.preferences, AppIcon.images(), session.printout, session.notices::log),
                    () -> {
                        window = null;
                        if (wasRunning) {
                            session.player.pause(false);
                        }
                    });
        });
    }
}
