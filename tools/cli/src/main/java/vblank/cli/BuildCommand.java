package vblank.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vblank.cartridge.rom.Lint;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Options;
import vblank.project.export.Export;
import vblank.project.export.Jdk;
import vblank.project.start.OwnJar;

@Command(name = "build", description = "Pack a cartridge as a ROM, or as a game for others to play.")
final class BuildCommand extends Subcommand {
    @Parameters(paramLabel = "CART", arity = "0..1", description = "The cartridge (default: this folder).")
    String cart = ".";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write it (default: the game's name, in this folder).")
    @Nullable
    Path output;

    @Option(
            names = "--jar",
            description = "Make a jar that plays the game on any Java 17 or newer. "
                    + "An output that ends in .jar implies this.")
    boolean jar;

    @Option(
            names = "--web",
            description = "Make one HTML file that plays in a browser, or with -o FILE.zip a zip of it.")
    boolean web;

    @Option(names = "--app", description = "Make a folder with a small Java of its own, for players who have none.")
    boolean app;

    @Option(
            names = "--jdk",
            paramLabel = "DIR",
            description =
                    "The JDK that --app takes its Java from. One for another system makes an app for that system.")
    @Nullable
    Path jdk;

    @Option(names = "--controls", description = "Keep the console's controls, such as the mode keys, in the game.")
    boolean controls;

    @Mixin
    MachineOptions machine = new MachineOptions();

    @Override
    public Integer call() throws IOException, LoadException {
        if (Stream.of(jar, app, web).filter(given -> given).count() > 1) {
            throw mistake("Give only one of --jar, --app and --web.");
        }
        if (!web && !machine.read().equals(Options.NONE)) {
            throw mistake("The machine's options go with --web. Other builds take theirs from cartridge.properties.");
        }
        if (app) {
            return buildApp();
        }
        if (jdk != null) {
            throw mistake("--jdk goes with --app.");
        }
        if (web) {
            return buildPage();
        }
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
        if (controls && !runnable) {
            throw mistake(
                    "A ROM plays in the console, which has all the controls. --controls goes with --jar, --app or --web.");
        }
        Rom rom = load(cart, Options.NONE);
        Export export = new Export(rom, controls);
        Path file = output == null ? Path.of(export.name() + (runnable ? ".jar" : ".rom")) : output;
        Optional<Path> console = runnable ? Optional.of(OwnJar.locate()) : Optional.empty();
        main.targets
                .cartridge(Cartridges.path(cart))
                .reading("Vblank itself", console)
                .writing("-o", file);
        if (runnable) {
            export.writeJar(file);
        } else {
            export.writeRom(file);
        }
        main.out.println("Wrote " + file + " (" + Files.size(file) + " bytes).");
        if (runnable) {
            main.out.println("It plays with a double click, or with java -jar.");
        }
        return done(rom);
    }

    private int buildApp() throws IOException, LoadException {
        if (Stream.of(".rom", ".jar", ".html", ".zip", ".exe", ".app").anyMatch(this::outputEndsIn)) {
            throw mistake("--app makes a folder with the program inside, and " + output + " is named like a file.");
        }
        Jdk java = jdk == null ? Jdk.running() : Jdk.at(jdk);
        Rom rom = load(cart, Options.NONE);
        Export export = new Export(rom, controls);
        Path folder = output == null ? Path.of(export.appName(java)) : output;
        StringBuilder advice = new StringBuilder();
        new ProgressLine(main.err)
                .during(
                        "Making an app for " + java.systemName() + " with Java " + java.version(),
                        () -> advice.append(export.writeApp(folder, java)));
        main.out.println("Wrote " + folder + ". " + advice);
        return done(rom);
    }

    private int buildPage() throws IOException, LoadException {
        if (output != null && Stream.of(".html", ".htm", ".zip").noneMatch(this::outputEndsIn)) {
            throw mistake("--web makes a page. End " + output + " in .html, or in .zip for itch.io.");
        }
        Rom rom = load(cart, Options.NONE);
        Export export = new Export(rom, controls);
        Path file = output == null ? Path.of(export.name() + ".html") : output;
        main.targets
                .cartridge(Cartridges.path(cart))
                .reading("--input", machine.inputFile())
                .writing("-o", file);
        String advice = export.writePage(file, machine.read(), main.err::println);
        main.out.println("Wrote " + file + " (" + Files.size(file) + " bytes). " + advice);
        return done(rom);
    }

    private int done(Rom rom) {
        if (!Lint.leftOut(rom).isEmpty()) {
            main.out.println("Left out, since the source never names them: " + some(Lint.leftOut(rom)));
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
