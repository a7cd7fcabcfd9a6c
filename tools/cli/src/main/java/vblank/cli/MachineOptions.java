package vblank.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import vblank.host.driving.Options;
import vblank.host.script.ScriptFile;
import vblank.machine.input.Script;
import vblank.machine.model.Settings;
import vblank.machine.model.Words;

/** The options that set a machine up. They win over a script's header, which wins over the cartridge's wishes. */
@SuppressWarnings("NullAway.Init") // picocli fills the spec.
final class MachineOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    private final Map<String, String> settings = new LinkedHashMap<>();
    private OptionalLong seed = OptionalLong.empty();

    @Option(names = "--input", order = 17, paramLabel = "FILE", description = "Play an input script or a recording.")
    @Nullable
    Path input;

    @Option(names = "--mode", order = 10, paramLabel = "M", description = "single, copy, flip (default) or triple.")
    void mode(String value) {
        set("mode", value);
    }

    @Option(
            names = "--vsync",
            order = 11,
            paramLabel = "on|off",
            description = "Whether copy and flip wait for the vertical blank (default on).")
    void vsync(String value) {
        set("vsync", value);
    }

    @Option(
            names = "--loop",
            order = 12,
            paramLabel = "L",
            description = "uncapped, nap, variable, fixed (default) or adaptive.")
    void loop(String value) {
        set("loop", value);
    }

    @Option(
            names = "--tick-rate",
            order = 13,
            paramLabel = "N",
            description = "Updates a second, 1 to 1000 (default 60).")
    void tickRate(String value) {
        set("tick-rate", value);
    }

    @Option(
            names = "--cpu",
            order = 14,
            paramLabel = "CLOCK",
            description = "0.1MHz to 500MHz (default: the cartridge's, or 18MHz).")
    void cpu(String value) {
        set("cpu", value);
    }

    @Option(
            names = "--load",
            order = 15,
            paramLabel = "CYCLES",
            description = "Extra work before every draw (default 0).")
    void load(String value) {
        set("load", value);
    }

    @Option(
            names = "--seed",
            order = 16,
            paramLabel = "N",
            description = "The random seed (default 0; in the window, a new one each time).")
    void seed(String value) {
        seed = OptionalLong.of(checked(() -> Words.number("seed", value, Long.MIN_VALUE, Long.MAX_VALUE)));
    }

    Optional<Path> inputFile() {
        return Optional.ofNullable(input);
    }

    /** Reads the input script, if there is one. */
    Options read() throws IOException {
        return new Options(settings, seed, input == null ? Script.EMPTY : ScriptFile.read(input));
    }

    private void set(String key, String value) {
        settings.put(key, checked(() -> Settings.DEFAULT.with(key, value).get(key)));
    }

    private <T> T checked(Supplier<T> parse) {
        try {
            return parse.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
