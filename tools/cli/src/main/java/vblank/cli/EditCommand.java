package vblank.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.app.Desktop;
import vblank.desktop.app.NoDisplayException;
import vblank.project.documents.GameFolder;

@Command(name = "edit", description = "Open the studio, where a game is changed while it plays.")
final class EditCommand extends Subcommand {
    @Parameters(
            paramLabel = "CART",
            arity = "0..1",
            description = "A project, a .java file, or a built-in game to copy (default: a new game).")
    @Nullable
    String cart;

    @Override
    public Integer call() throws LoadException, NoDisplayException {
        Desktop desktop = new Desktop(main.out, main.err);
        Optional<Path> source = cart == null ? Optional.empty() : Cartridges.path(cart);
        if (source.isPresent()) {
            desktop.edit(Optional.of(GameFolder.at(source.get()).cartridge()));
        } else if (cart != null) {
            desktop.editCopy(Cartridges.load(cart).manifest().id());
        } else {
            desktop.edit(source);
        }
        return Main.DONE;
    }
}
