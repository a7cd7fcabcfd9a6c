package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.save.SaveStates;
import vblank.host.script.ScriptFile;
import vblank.machine.input.Script;

/** The save states under releases were made in each release's window. 1.0 had none. */
class ReleasedStatesIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "1.1, src/test/releases/1.1/sample.rom",
        "1.1, skeleton-patrol",
        "1.1, slap-ring",
        "1.1, skirmish",
        "1.2, src/test/releases/1.2/sample.rom"
    })
    void aStateLoadsAndEndsOnItsHashWhateverHasBecomeOfTheGame(String number, String cart) throws Exception {
        Path release = Release.file(number, "");
        try (Stream<Path> files = Files.walk(release.resolve("states"))) {
            for (Path file : files.toList()) {
                Files.copy(file, home.resolve(release.relativize(file).toString()));
            }
        }
        List<String> notices = new CopyOnWriteArrayList<>();
        var quiet = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        try (Player player =
                new Player(new Player.Host(home, List.of(), quiet, status -> {}, notices::add, fault -> {}))) {
            player.insert(new Launch(Cartridges.load(cart), Cartridges.path(cart), Options.NONE));
            player.pause(true);
            assertTrue(player.loadState(1).join().startsWith("Loaded the state in slot 1."));
            assertTrue(player.states().orElseThrow().thumbnail(1).isPresent());
            Script saved = ScriptFile.read(player.states().orElseThrow().recording(1));
            assertEquals(
                    saved.origin(),
                    Script.parse(player.recording().join().orElseThrow(), "now").origin());
        }
        assertEquals(List.of(), notices);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "slap-ring", "skirmish"})
    void aRecordingOfABuiltInGameStillReplaysToItsHash(String game) throws Exception {
        Path recording = new SaveStates(Release.file("1.1", ""), game).recording(1);
        Path report = home.resolve("report.json");
        assertEquals(new Ran(0, "", ""), Ran.command("run", game, "--input", recording, "--report", report));
        assertEquals(
                ScriptFile.read(recording).origin().hash().orElseThrow(),
                Carts.report(report).get("hash"));
    }
}
