package vblank.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Options;
import vblank.host.script.ScriptFile;
import vblank.machine.Setup;
import vblank.machine.input.Script;

/** Real play for each built-in game. */
public final class Games {
    /** Those for the rows that take long, which {@code -Dgames=skirmish,slap-ring} can narrow. */
    public static final List<String> CHOSEN = chosen(System.getProperty("games", "all"));

    private Games() {}

    private static List<String> chosen(String names) {
        return names.equals("all") ? Cartridges.BUILT_IN : List.of(names.split(",", -1));
    }

    /** The script that wins a game in its tests. Test Card cannot be won, so its script leafs through the pages. */
    public static Path script(String game) throws IOException {
        if (!game.equals("test-card")) {
            return Path.of("games", game, "src", "test", "resources", "win.txt");
        }
        StringBuilder turns = new StringBuilder();
        for (int refresh = 150; refresh <= 12_000; refresh += 150) {
            turns.append(refresh).append(" tap start\n");
        }
        return Files.writeString(Bench.OUTPUT.resolve("test-card.txt"), turns);
    }

    /** The refresh of the script's last event. */
    static long length(String game) throws IOException {
        var events = ScriptFile.read(script(game)).events();
        return events.get(events.size() - 1).refresh();
    }

    /** The machine that {@code vblank run GAME --input SCRIPT --mode MODE} sets up. */
    public static Setup setup(String game, String mode) throws IOException, LoadException {
        Rom rom = Cartridges.load(game);
        Script script = ScriptFile.read(script(game));
        return new Options(Map.of("mode", mode), OptionalLong.empty(), script).setup(rom);
    }
}
