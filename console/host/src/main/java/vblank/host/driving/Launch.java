package vblank.host.driving;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.save.SaveOwners;

/**
 * A cartridge to open the window on.
 *
 * @param source the file or folder to watch for changes; empty for a built-in game
 */
public record Launch(Rom rom, Optional<Path> source, Options options) {
    /** The same cartridge in another build. */
    public Launch with(Rom build) {
        return new Launch(build, source, options);
    }

    /** The name under which this game's save and states are stored. The first call brings over any that it had before. */
    public String saveName(Path dataFolder, Consumer<String> notice) {
        return new SaveOwners(dataFolder, notice).nameOf(rom, Cartridges.place(source));
    }
}
