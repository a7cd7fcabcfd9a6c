package vblank.cli;

import java.util.Locale;
import picocli.CommandLine.Command;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.source.Cartridges;

@Command(name = "list", description = "List the built-in cartridges.")
final class ListCommand extends Subcommand {
    @Override
    public Integer call() {
        for (Manifest game : Cartridges.builtIn()) {
            main.out.println(String.format(Locale.ROOT, "%-17s%s: %s", game.id(), game.title(), game.description()));
        }
        return Main.DONE;
    }
}
