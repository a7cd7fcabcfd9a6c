package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;

/** Jars and apps from {@code vblank build}, as their players meet them. */
@Tag("window")
@EnabledOnOs(OS.LINUX)
class SharedGameIT {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    @TempDir
    Path folder;

    private Path build(String name, String... options) throws Exception {
        Path made = folder.resolve(name);
        Stream<Object> build = Stream.of("build", OutsideWindow.savingGame(folder), "-o", made);
        Ran ran = Ran.command(Stream.concat(build, Stream.of(options)).toArray());
        assertEquals(0, ran.status(), ran.err());
        return made;
    }

    private OutsideWindow open(Object... command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(Ran.words(command));
        builder.environment().put("VBLANK_HOME", folder.resolve("home").toString());
        builder.environment().put("PATH", folder.toString());
        builder.environment().remove("JAVA_HOME");
        return new OutsideWindow(builder, folder.resolve("log.txt"), "Game");
    }

    /** Presses the keys for a single buffer, no vsync and A, and gives the recording. */
    private String recordingOf(Object... command) throws Exception {
        Path recording = folder.resolve("run.txt");
        try (OutsideWindow window = open(Stream.concat(Stream.of(command), Stream.of("--record", recording))
                .toArray())) {
            window.awaitColour(Palette.RED);
            for (String key : List.of("1", "KP_1", "v", "z")) {
                window.key(key);
            }
            window.awaitColour(Palette.GREEN);
            assertEquals(0, window.quit(), window.printed());
            assertFalse(window.printed().contains("Exception"), window.printed());
        }
        return Files.readString(recording);
    }

    @Test
    void anAppPlaysWithNoJavaOnThePathAndHasNoModeKeys() throws Exception {
        String recording = recordingOf(build("My App", "--app").resolve("game"));
        assertTrue(recording.contains(" press a\n"), recording);
        assertFalse(recording.contains("single") || recording.contains("vsync off"), recording);
    }

    @Test
    void aJarWithControlsHasThem() throws Exception {
        String recording = recordingOf(JAVA, "-jar", build("game.jar", "--controls"));
        assertTrue(recording.contains(" mode single\n") && recording.contains(" vsync off\n"), recording);
    }

    @Test
    void aSignalFinishesACaptureAndKeepsTheWindowsPlace() throws Exception {
        int width;
        try (OutsideWindow window = open(JAVA, "-jar", build("game.jar"))) {
            window.awaitColour(Palette.RED);
            width = window.bounds().width;
            window.key("ctrl+g");
            window.key("z");
            window.awaitColour(Palette.GREEN);
            window.process.destroy();
            window.exitStatus();
        }
        try (Stream<Path> files = Files.list(folder.resolve("home/captures"))) {
            List<Path> captures = files.toList();
            assertEquals(1, captures.size(), captures.toString());
            assertEquals(640, ImageIO.read(captures.get(0).toFile()).getWidth());
        }
        String kept = Files.readString(folder.resolve("home/settings.properties"));
        assertTrue(kept.contains("window.width="), kept);
        assertEquals(width, Integer.parseInt(kept.replaceAll("(?s).*window.width=(\\d+).*", "$1")), 20);
    }
}
