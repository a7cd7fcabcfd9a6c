package vblank.host.driving;

import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;
import vblank.machine.Setup;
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

    /** A machine without a window: seed 0 and empty save RAM, unless these options say otherwise. */
    public Setup setup(Rom rom) {
        return appliedTo(
                new Setup(rom).settings(Settings.DEFAULT.with(rom.manifest().settings())));
    }

    /** A machine that somebody plays: a new seed and their saved game, unless these options say otherwise. */
    public Setup liveSetup(Rom rom, byte[] savedGame) {
        return appliedTo(new Setup(rom)
                .settings(startingSettings(rom.manifest()))
                .seed(ThreadLocalRandom.current().nextInt(1_000_000))
                .saveRam(savedGame));
    }

    private Setup appliedTo(Setup setup) {
        setup.script(script);
        seed.ifPresent(setup::seed);
        return setup.settings(setup.settings().with(settings));
    }
}
