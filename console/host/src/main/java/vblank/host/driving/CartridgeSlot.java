package vblank.host.driving;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.Rom;
import vblank.host.save.SaveStates;
import vblank.host.save.SaveStore;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;

/** A cartridge that is plugged in, with its saved game. It lasts through resets. */
final class CartridgeSlot implements AutoCloseable {
    final Rom rom;
    final Options options;
    final SaveStore save;
    final SaveStates states;
    private @Nullable Probe saver;

    CartridgeSlot(Rom rom, Options options, Path dataFolder, Consumer<String> notice) {
        this.rom = rom;
        this.options = options;
        this.states = new SaveStates(dataFolder, rom.manifest().id());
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

    /**
     * Lets a machine write the saved game from now on, unless it is replaying somebody's recording with save RAM of its own.
     * One that has been elsewhere in time starts between two passes, where a save of several bytes is whole.
     */
    void startSaving(Machine machine) {
        if (options.script().saveHex().isEmpty()) {
            saver = new Probe() {
                private boolean begun = machine.dot() == 0 && Arrays.equals(machine.saveRam(), save.ram());
                private boolean allowed = begun;

                @Override
                public void passEnded() {
                    if (!begun) {
                        begun = true;
                        allowed = save.replace(machine.saveRam());
                    }
                }

                @Override
                public void saveChanged(byte[] ram) {
                    if (allowed) {
                        save.saveChanged(ram);
                    }
                }
            };
            machine.attach(saver);
        }
    }

    void stopSaving(Machine machine) {
        Optional.ofNullable(saver).ifPresent(machine::detach);
    }

    @Override
    public void close() {
        save.close();
    }
}
