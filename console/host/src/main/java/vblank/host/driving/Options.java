package vblank.host.driving;

import java.util.Map;
import java.util.OptionalLong;
import vblank.cartridge.rom.Manifest;
import vblank.machine.input.Script;
import vblank.machine.model.Settings;

/**
 * How to start a cartridge.
 *
 * @param settings what the user asked for; it wins over the script, which wins over the cartridge
 * @param seed empty for the script's, or else a new one at each reset
 */
public record Options(Map<String, String> settings, OptionalLong seed, Script script) {
    public static final Options NONE = new Options(Map.of(), OptionalLong.empty(), Script.EMPTY);

    /** The settings at power-on. */
    public Settings startingSettings(Manifest cartridge) {
        return Settings.DEFAULT
                .with(cartridge.settings())
                .untorn()
                .with(script.settings())
                .with(settings);
    }
}
