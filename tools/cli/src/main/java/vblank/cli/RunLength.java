package vblank.cli;

import java.util.OptionalLong;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import vblank.machine.input.Script;
import vblank.machine.model.Words;

/** The {@code --refreshes} option. */
@SuppressWarnings("NullAway.Init") // picocli fills the spec.
final class RunLength {
    static final long DEFAULT = 600;
    private static final long MOST = 1_000_000_000_000L;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    private OptionalLong asked = OptionalLong.empty();

    @Option(
            names = "--refreshes",
            order = 1,
            paramLabel = "N",
            description = "Stop after N refreshes (default: a recording's length, or 600).")
    void set(String value) {
        try {
            asked = OptionalLong.of(Words.number("--refreshes", value, 1, MOST));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    long of(Script script) {
        return asked.orElse(script.refreshes().orElse(DEFAULT));
    }
}
