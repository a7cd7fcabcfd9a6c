package vblank.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.Reloader;
import vblank.project.start.IdeFiles;

/** What every subcommand has. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    private static final int LARGEST_SCALE = 16;

    @ParentCommand
    Main main;

    @Spec
    CommandSpec spec;

    /** Loads an author's cartridge. A project's files for Maven and the IDE are brought up to date first. */
    Rom load(String cart) throws LoadException {
        Cartridges.path(cart).ifPresent(path -> IdeFiles.update(Reloader.cartridgeAt(path), main.err::println));
        return Cartridges.load(cart);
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
