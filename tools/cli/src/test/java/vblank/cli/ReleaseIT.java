package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedSet;
import javax.swing.JPanel;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import vblank.api.Button;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.desktop.keys.GamepadControl;
import vblank.desktop.keys.KeyMap;
import vblank.desktop.ui.Preferences;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.save.SaveStore;
import vblank.host.script.ScriptFile;
import vblank.host.timeline.Run;
import vblank.machine.judges.Counts;
import vblank.machine.threads.ThreadedMachine;

/** Holds this build to what each release promised. */
class ReleaseIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("vblank.cli.Release#all")
    void allOfTheApiAndEveryCommandAndOptionIsStillThere(String release) throws Exception {
        SortedSet<String> today = Surface.describe();
        Files.write(Path.of("target", "surface.txt"), today);
        List<String> released = new ArrayList<>(Files.readAllLines(Release.file(release, "surface.txt")));
        // A canvas is a screen, which only the console implements.
        released.removeIf(line -> line.startsWith("vblank.api.Canvas is open"));
        assertEquals(
                List.of(),
                released.stream().filter(line -> !today.contains(line)).toList());
    }

    @ParameterizedTest
    @MethodSource("vblank.cli.Release#all")
    void aRomBuiltOnJava25ReplaysItsRecordingToTheSameReport(String release) throws IOException {
        Path file = folder.resolve("report.json");
        Path recording = Release.file(release, "recording.txt");
        Ran ran = Ran.command("run", Release.file(release, "sample.rom"), "--input", recording, "--report", file);
        assertEquals(new Ran(0, "best 3\n", ""), ran);
        Map<String, Object> today = Carts.report(file);
        Carts.report(Release.file(release, "report.json"))
                .forEach((key, value) -> assertEquals(value, today.get(key), key));
        assertTrue(Files.readString(recording).contains("# hash " + today.get("hash")));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/release-1.0-runs.csv")
    void aRomRunsAsItDidInEveryModeAndLoopThreadedAndInline(
            String mode, String loop, long frames, long updates, long torn, long dropped, String hash)
            throws Exception {
        Rom rom = Cartridges.load(Release.file("sample.rom"));
        Options options = new Options(
                Map.of("mode", mode, "loop", loop),
                OptionalLong.empty(),
                ScriptFile.read(Release.file("recording.txt")));
        for (ThreadedMachine.Video video : ThreadedMachine.Video.values()) {
            try (Run run = new Run(options.setup(rom), video, List.of())) {
                run.machine().run(120);
                Counts counts = run.machine().counts();
                assertEquals(
                        List.of(frames, updates, torn, dropped, hash),
                        List.of(counts.frames(), counts.updates(), counts.torn(), counts.dropped(), run.hash()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("vblank.cli.Release#all")
    void aGameFindsItsSaveWholeInTheSamePlace(String release) throws Exception {
        byte[] file = Files.readAllBytes(Release.file(release, "sample.sav"));
        Files.write(Files.createDirectories(folder.resolve("saves")).resolve("sample-af2bdbe1aa9b.sav"), file);
        Path rom = Release.file(release, "sample.rom");
        String name =
                new Launch(Cartridges.load(rom), Optional.of(rom), Options.NONE).saveName(folder, Assertions::fail);
        try (SaveStore store = SaveStore.open(folder, name, Assertions::fail)) {
            // The RAM lies between a header of 12 bytes and a checksum of 4.
            assertArrayEquals(Arrays.copyOfRange(file, 12, file.length - 4), store.ram());
        }
    }

    @Test
    void theSecondPlayersKeysAndTheGamepadMapStillApply() throws IOException {
        KeyMap keys = new KeyMap(settingsOf("1.1"));
        KeyEvent key = new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_H, 'h');
        assertEquals(Optional.of(Button.B), keys.button(2, key));
        assertEquals(Optional.of(Button.A), keys.button(GamepadControl.WEST));
    }

    @ParameterizedTest
    @MethodSource("vblank.cli.Release#all")
    void theWindowsSettingsStillApply(String release) throws IOException {
        Preferences preferences = settingsOf(release);
        KeyEvent key = new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_I, 'i');
        assertEquals(Optional.of(Button.UP), new KeyMap(preferences).button(1, key));
        assertTrue(preferences.flag("sound.muted", false));
    }

    @ParameterizedTest
    @MethodSource("vblank.cli.Release#all")
    void everySettingIsStillThereAfterAnotherHasChanged(String release) throws IOException {
        Preferences preferences = settingsOf(release);
        preferences.put("sound.volume", 40);
        preferences.save();
        List<String> stored = new ArrayList<>(Files.readAllLines(Release.file(release, "settings.properties")));
        stored.removeAll(Files.readAllLines(folder.resolve("settings.properties")));
        assertEquals(List.of(), stored);
    }

    private Preferences settingsOf(String release) throws IOException {
        Files.copy(Release.file(release, "settings.properties"), folder.resolve("settings.properties"));
        return new Preferences(folder, Assertions::fail);
    }
}
