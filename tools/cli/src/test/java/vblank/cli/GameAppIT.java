package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.source.Cartridges;

class GameAppIT {
    @TempDir
    Path folder;

    private Path fakeJdk(String system, Object version) throws IOException {
        Path home = Files.createDirectories(folder.resolve(system + version));
        Files.writeString(
                home.resolve("release"),
                "JAVA_VERSION=\"" + version + ".0.1\"\r\nOS_NAME=\"" + system + "\"\r\nOS_ARCH=\"other\"\r\n");
        return home;
    }

    private void assertRefused(String why, Object... options) {
        Ran ran = Ran.command(Stream.concat(Stream.of("build", "test-card"), Stream.of(options))
                .toArray());
        assertEquals(Main.BAD_INPUT, ran.status(), ran.err());
        assertTrue(ran.err().contains(why), ran.err());
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void itsOwnJavaGivesTheSameRunAndItIsReplacedOnlyWhileUntouched() throws Exception {
        Path app = folder.resolve("My Game");
        Ran built = Ran.command("build", "slap-ring", "--app", "-o", app);
        assertEquals(0, built.status(), built.err());
        assertTrue(Files.isExecutable(app.resolve("slap-ring")));
        assertTrue(Files.readString(app.resolve("THIRD-PARTY.txt")).contains("FlatLaf"));
        assertTrue(Files.exists(app.resolve("runtime/legal/java.base")));

        Process run = new ProcessBuilder(Ran.words(
                        app.resolve("runtime/bin/java"),
                        "-cp",
                        app.resolve("app/game.jar"),
                        Main.class.getName(),
                        "run",
                        Cartridges.PACKED,
                        "--refreshes",
                        60,
                        "--report",
                        folder.resolve("app.json")))
                .redirectErrorStream(true)
                .start();
        String printed = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, run.waitFor(), printed);
        Ran.command("run", "slap-ring", "--refreshes", 60, "--report", folder.resolve("console.json"));
        assertEquals(Files.readString(folder.resolve("console.json")), Files.readString(folder.resolve("app.json")));

        for (String name : List.of("slap-ring", "runtime/release", "runtime/lib/mine.txt")) {
            Path file = app.resolve(name);
            byte[] before = Files.exists(file) ? Files.readAllBytes(file) : null;
            Files.writeString(file, "mine");
            Ran again = Ran.command("build", "slap-ring", "--app", "-o", app);
            assertTrue(again.status() == Main.BAD_INPUT && again.err().contains("holds " + name), again.err());
            assertEquals("mine", Files.readString(file));
            if (before == null) {
                Files.delete(file);
            } else {
                Files.write(file, before);
            }
        }
        assertEquals(0, Ran.command("build", "slap-ring", "--app", "-o", app).status());
    }

    @Test
    void aFolderWithSomethingElseInItIsLeftAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        assertRefused("holds notes.txt", "--app", "-o", folder);
        assertRefused("is a file", "--app", "-o", notes);
        assertEquals("mine", Files.readString(notes));
    }

    @Test
    void aJdkThatWillNotDoIsExplainedAndNothingIsLeftBehind() throws IOException {
        Path out = Files.createDirectories(folder.resolve("out")).resolve("game");
        assertRefused("is not a JDK", "--app", "--jdk", folder, "-o", out);
        assertRefused("is Java 8", "--app", "--jdk", fakeJdk("Linux", "1.8"), "-o", out);
        Path newer = fakeJdk("Darwin", Runtime.version().feature() + 1);
        assertRefused("no jmods", "--app", "--jdk", newer, "-o", out);
        Files.createFile(Files.createDirectories(newer.resolve("jmods")).resolve("java.base.jmod"));
        assertRefused("must be the same", "--app", "--jdk", newer, "-o", out);
        try (Stream<Path> left = Files.list(folder.resolve("out"))) {
            assertEquals(List.of(), left.toList());
        }
    }

    @Test
    void optionsThatDoNotGoTogetherAreRefused() {
        assertRefused("--jdk goes with --app", "--jdk", folder);
        assertRefused("--controls goes with", "--controls");
        assertRefused("--app makes a folder", "--app", "-o", folder.resolve("game.exe"));
    }
}
