package vblank.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What every subcommand has. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    Main main;

    @Spec
    CommandSpec spec;

    /** To be thrown for an option that will not do. */
    ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
