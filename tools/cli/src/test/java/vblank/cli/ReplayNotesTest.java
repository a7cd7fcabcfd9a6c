package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.input.Script;

class ReplayNotesTest {
    private static final String COUNT = "if (console.input().pressed(Button.A)) n++;";

    @TempDir
    Path folder;

    private Path rom;
    private String recording;

    @BeforeEach
    void recordARun() throws IOException, LoadException {
        rom = folder.resolve("game.rom");
        Path source = Carts.write(folder, "int n;", COUNT, "screen.clear(n);");
        Files.write(rom, Cartridges.load(source).toBytes());
        try (Run run = new Run(new Setup(Cartridges.load(source))
                .script(Script.parse("2 tap a\n5 tap a", "").events()))) {
            run.machine().run(10);
            recording = run.recording();
        }
    }

    private String notes(Object cart, String script, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve("run.rec"), script);
        Stream<Object> command = Stream.of("run", cart, "--input", file, "--report", folder.resolve("report"));
        return Ran.command(Stream.concat(command, Stream.of(options)).toArray()).err();
    }

    @Test
    void aTrueReplayGetsNoNoteAndNorDoesOneThatIsMeantToDiffer() throws IOException {
        assertEquals("", notes(rom, recording));
        assertEquals("", notes(rom, "\uFEFF" + recording.replace("\n", " \r\n"), "--refreshes", 20));
        assertEquals("", notes(rom, recording, "--mode", "single"));
        assertEquals("", notes(rom, recording, "--refreshes", 4));
        assertEquals("", notes(rom, "# hash 0123456789abcdef\nrefreshes 9\n2 tap a"));
        assertEquals("", notes(rom, "# A Vblank recording\nformat 1\nrefreshes 9\n2 tap a"));
    }

    @Test
    void aRecordingThatIsCutAnywhereSaysSo() throws IOException {
        for (int end = recording.indexOf("format"); end < recording.length() - 1; end += 7) {
            String said = notes(rom, recording.substring(0, end), "--refreshes", 1);
            assertTrue(said.contains("end is missing"), end + ": " + said);
        }
    }

    @Test
    void soDoesOneFromTheFirstRelease() throws IOException {
        String whole = Files.readString(Release.file("recording.txt"));
        String said = notes(Release.file("sample.rom"), whole.substring(0, whole.indexOf("310 press")));
        assertTrue(said.contains("end is missing"), said);
    }

    @Test
    void anotherRomAndAnotherHashGetANoteEach() throws IOException {
        String edited = notes(rom, recording.replace("5 press a\n", ""));
        assertTrue(edited.startsWith("Note: this run differs from the recorded one"), edited);

        String rebuilt = notes(Carts.write(folder, "int n;", COUNT, "screen.clear(n + 1);"), recording);
        assertTrue(rebuilt.contains("the game has changed") && rebuilt.contains("this run differs"), rebuilt);
    }

    @Test
    void theWindowsPlayerGivesTheSameNotes() throws IOException, LoadException {
        List<String> said = new CopyOnWriteArrayList<>();
        try (Player player = new Player(new Player.Host(
                folder,
                List.of(),
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8),
                status -> {},
                said::add,
                fault -> {}))) {
            Options options = new Options(Map.of(), OptionalLong.empty(), Script.parse(recording, ""));
            player.insert(new Launch(
                    Cartridges.load(Carts.write(folder, "", "", "screen.clear(9);")), Optional.empty(), options));
            player.step(machine -> machine.run(11));
            player.recording().join();
        }
        assertEquals(2, said.size(), said.toString());
        assertTrue(
                said.get(0).contains("the game has changed") && said.get(1).contains("this run differs"),
                said.toString());
    }
}
