package vblank.desktop;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import vblank.desktop.compare.CompareWindow;
import vblank.desktop.compare.Comparison;
import vblank.machine.Settings;
import vblank.machine.input.Script;
import vblank.machine.save.SaveStore;

/** Opens the compare window, on its own or for the cartridge that is in the console. */
final class Comparing {
    private final Rig rig;
    private final Loading loading;
    private @Nullable CompareWindow window;

    Comparing(Rig rig, Loading loading) {
        this.rig = rig;
        this.loading = loading;
    }

    /** All the machines start from the saved game and one new seed, unless the options say otherwise. */
    static Comparison of(
            Launch launch, Settings shared, List<Map<String, String>> machines, Path dataFolder, Notices notices) {
        Script script = launch.options().script();
        long seed = launch.options()
                .seed()
                .orElse(script.seed().orElse(ThreadLocalRandom.current().nextInt(1_000_000)));
        byte[] saveRam = script.saveRam().orElseGet(() -> {
            try (SaveStore save =
                    SaveStore.open(dataFolder, launch.rom().manifest().id(), notices::warn)) {
                return save.ram();
            }
        });
        return new Comparison(launch.rom(), seed, saveRam, script.events(), shared, machines);
    }

    /** The console pauses until the window is closed. */
    void open() {
        if (window != null) {
            window.toFront();
            return;
        }
        loading.current().ifPresent(launch -> {
            boolean wasRunning = !rig.status().paused();
            rig.player.pause(true);
            window = CompareWindow.open(
                    of(launch, rig.status().settings(), Comparison.USUAL, rig.dataFolder, rig.notices),
                    new CompareWindow.Host(rig.preferences, AppIcon.images(), rig.printout, rig.notices::log),
                    () -> {
                        window = null;
                        if (wasRunning) {
                            rig.player.pause(false);
                        }
                    });
        });
    }
}
