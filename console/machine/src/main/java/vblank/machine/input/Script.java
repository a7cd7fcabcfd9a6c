package vblank.machine.input;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import vblank.machine.model.Stamped;

/**
 * An input script, which is also a recording.
 *
 * @param cartridge the id of the cartridge that it was recorded on
 * @param settings the settings at power-on that it states
 * @param saveHex the start of save RAM at power-on, in hex digits
 * @param refreshes how long the recorded run lasted
 * @param events in order of their stamps
 */
public record Script(
        Optional<String> cartridge,
        OptionalLong seed,
        Map<String, String> settings,
        Optional<String> saveHex,
        OptionalLong refreshes,
        List<Stamped> events,
        Origin origin) {
    /** The newest format that this release reads. It writes the oldest that has all of a recording's events. */
    public static final int FORMAT = 3;

    public static final Script EMPTY = new Script(
            Optional.empty(), OptionalLong.empty(), Map.of(), Optional.empty(), OptionalLong.empty(), List.of());

    /** A script that is not a recording. */
    public Script(
            Optional<String> cartridge,
            OptionalLong seed,
            Map<String, String> settings,
            Optional<String> saveHex,
            OptionalLong refreshes,
            List<Stamped> events) {
        this(cartridge, seed, settings, saveHex, refreshes, events, Origin.NONE);
    }

    /** The start of save RAM at power-on, if it states that. */
    public Optional<byte[]> saveRam() {
        return saveHex.map(HexFormat.of()::parseHex);
    }

    /**
     * Reads text.
     *
     * @param name what to call it in a message
     * @throws IllegalArgumentException giving the line of a mistake
     */
    public static Script parse(String text, String name) {
        return ScriptReader.parse(text, name);
    }
}
