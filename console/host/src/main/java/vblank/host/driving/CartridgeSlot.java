package vblank.host.driving;

import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import vblank.cartridge.rom.Rom;
import vblank.host.save.SaveStore;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Settings;

/** A cartridge that is plugged in, with its saved game. It lasts through resets. */
final class CartridgeSlot implements AutoCloseable {
    final Rom rom;
    final Options options;
    private final SaveStore save;

    CartridgeSlot(Rom rom, Options options, Path dataFolder, Consumer<String> notice) {
        this.rom = rom;
        this.options = options;
        this.save = SaveStore.open(dataFolder, rom.manifest().id(), notice);
    }

    Setup start(Settings settings) {
        long seed = options.seed()
                .orElse(options.script()
                        .seed()
                        .orElse(ThreadLocalRandom.current().nextInt(1_000_000)));
        return new Setup(rom)
                .settings(settings)
                .seed(seed)
                .saveRam(options.script().saveRam().orElseGet(save::ram))
                .script(options.script().events());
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
