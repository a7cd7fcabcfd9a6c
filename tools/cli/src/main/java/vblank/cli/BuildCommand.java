package vblank.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.files.AtomicFile;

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

    @Option(
            names = "--jar",
            description = "Make a jar with the console inside, which plays on any Java 17 or newer. "
                    + "An output that ends in .jar implies this.")
    boolean jar;

    @Override
    public Integer call() throws IOException, LoadException {
        if (jar && outputEndsIn(".rom")) {
            throw mistake("--jar makes a jar, and " + output + " is named like a ROM. End the name in .jar.");
        }
        boolean runnable = jar || outputEndsIn(".jar");
        if (Stream.of(".html", ".htm", ".wasm", ".js").anyMatch(this::outputEndsIn)) {
            throw mistake(output + " is named like a web page. To make one, use --web -o FILE.html.");
        }
        if (Stream.of(".exe", ".msi", ".app", ".dmg", ".appimage", ".deb", ".rpm")
                .anyMatch(this::outputEndsIn)) {
            throw mistake(output + " is named like a program. To make one that needs no Java, use --app -o DIR; "
                    + "for one file that plays on any Java, use --jar -o FILE.jar.");
        }
        Rom rom = Cartridges.load(cart);
        Path file = output == null ? Path.of(rom.manifest().id() + (runnable ? ".jar" : ".rom")) : output;
        Optional<Path> console = runnable ? Optional.of(OwnJar.locate()) : Optional.empty();
        new Targets()
                .reading("the cartridge", Cartridges.path(cart))
                .reading("Vblank itself", console)
                .writing("-o", file);
        byte[] bytes = console.isPresent() ? GameJar.pack(console.get(), rom.toBytes()) : rom.toBytes();
        AtomicFile.write(file, bytes);
        main.out.println("Wrote " + file + " (" + bytes.length + " bytes).");
        if (runnable) {
            main.out.println("It plays with a double click, or with java -jar.");
        }
        if (!rom.leftOut().isEmpty()) {
            main.out.println("Left out, since the source never names them: " + some(rom.leftOut()));
        }
        return Main.DONE;
    }

    private boolean outputEndsIn(String ending) {
        return output != null && output.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private static String some(List<String> names) {
        int shown = Math.min(names.size(), 8);
        return String.join(", ", names.subList(0, shown)) + (shown < names.size() ? " and more" : "");
    }
}
