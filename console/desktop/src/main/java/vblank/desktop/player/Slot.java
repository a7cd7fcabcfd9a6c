package vblank.desktop.player;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import vblank.api.Memory;
import vblank.machine.Machine;
import vblank.machine.Settings;
import vblank.machine.rom.Rom;
import vblank.machine.save.SaveStore;

/** A cartridge that is plugged in, with its saved game. It lasts through resets. */
final class Slot implements AutoCloseable {
    final Rom rom;
    final Options options;
    private final SaveStore save;

    Slot(Rom rom, Options options, Path dataFolder, Consumer<String> notice) {
        this.rom = rom;
        this.options = options;
        this.save = SaveStore.open(dataFolder, rom.manifest().id(), notice);
    }

    Run.Start start(Settings settings) {
        long seed = options.seed()
                .orElse(options.script()
                        .seed()
                        .orElse(ThreadLocalRandom.current().nextInt(1_000_000)));
        byte[] saveRam = Arrays.copyOf(options.script().saveRam().orElseGet(save::ram), Memory.SAVE_SIZE);
        return new Run.Start(settings, seed, saveRam, options.script().events());
    }

    /** Lets a machine write the saved game, unless it is replaying somebody's recording with save RAM of its own. */
    void keepSaves(Machine machine) {
        if (options.script().saveHex().isEmpty()) {
            machine.attach(save);
        }
    }

    @Override
    public void close() {
        save.close();
    }
}
