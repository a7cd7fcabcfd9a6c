package vblank.host.driving;

import java.nio.file.Path;
import java.util.Optional;
import vblank.cartridge.rom.Rom;

/**
 * A cartridge to open the window on.
 *
 * @param source the file or folder to watch for changes; empty for a built-in game
 */
public record Launch(Rom rom, Optional<Path> source, Options options) {}
