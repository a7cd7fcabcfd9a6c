package vblank.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.Reloader;
import vblank.host.driving.Options;
import vblank.host.script.ReplayCheck;
import vblank.project.start.IdeFiles;

/** What every subcommand has. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    private static final int LARGEST_SCALE = 16;

    @ParentCommand
    Main main;

    @Spec
    CommandSpec spec;

    /**
     * Loads a cartridge to run with these options. A project's files for Maven and the IDE are brought up to date first. A
     * recording of a built-in game gets the build that it was made with.
     */
    Rom load(String cart, Options options) throws LoadException {
        Optional<Path> path = Cartridges.path(cart);
        path.ifPresent(project -> IdeFiles.update(Reloader.cartridgeAt(project), main.err::println));
        Rom rom = Cartridges.load(cart);
        return path.isPresent() ? rom : ReplayCheck.buildOf(options.script(), rom);
    }

    void checkScale(int scale) {
        if (scale < 1 || scale > LARGEST_SCALE) {
            throw mistake("--scale must be from 1 to " + LARGEST_SCALE + ", not " + scale);
        }
    }

    /** To be thrown for an option that will not do. */
    ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
