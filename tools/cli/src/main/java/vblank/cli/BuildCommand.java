package vblank.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.machine.files.AtomicFile;
import vblank.machine.rom.Cartridges;
import vblank.machine.rom.LoadException;
import vblank.machine.rom.Rom;

@Command(name = "build", description = "Pack a cartridge into one file. The same source gives the same bytes.")
final class BuildCommand extends Subcommand {
    @Parameters(paramLabel = "CART", arity = "0..1", description = "The cartridge (default: this folder).")
    String cart = ".";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write it (default: the cartridge's id, in this folder).")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException, LoadException {
        Rom rom = Cartridges.load(cart);
        Path file = output == null ? Path.of(rom.manifest().id() + ".rom") : output;
        byte[] bytes = rom.toBytes();
        new Targets().reading("the cartridge", Cartridges.path(cart)).writing("-o", file);
        AtomicFile.write(file, bytes);
        main.out.println("Wrote " + file + " (" + bytes.length + " bytes).");
        if (!rom.leftOut().isEmpty()) {
            main.out.println("Left out, since the source never names them: " + some(rom.leftOut()));
        }
        return Main.DONE;
    }

    private static String some(List<String> names) {
        int shown = Math.min(names.size(), 8);
        return String.join(", ", names.subList(0, shown)) + (shown < names.size() ? " and more" : "");
    }
}
