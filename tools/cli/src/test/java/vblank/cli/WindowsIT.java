package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.awt.Toolkit;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.api.Palette;

/** Vblank on a Windows JDK, under Wine. {@code .ci/windows} sets both up. */
@Tag("windows")
class WindowsIT {
    private static final String INSTALLED = "Program Files (x86)/Vblank [1] & co";

    private static Path jdk;
    private static Path driveC;

    private Path folder;

    private static Path given(String variable) {
        return Path.of(Objects.requireNonNull(System.getenv(variable), "run these tests through .ci/windows"));
    }

    @BeforeAll
    static void install() throws IOException {
        jdk = given("WINDOWS_JDK").toAbsolutePath();
        driveC = given("WINEPREFIX").resolve("drive_c");
        Path installed = Files.createDirectories(driveC.resolve(INSTALLED));
        Files.write(installed.resolve("vblank.jar"), Files.readAllBytes(Path.of(System.getProperty("vblank.jar"))));
        String launcher = Files.readString(Path.of(System.getProperty("vblank.checkout"), "tools", "vblank.cmd"));
        Files.writeString(installed.resolve("vblank.cmd"), launcher.replaceAll("\r?\n", "\r\n"));
    }

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory(driveC, "My Games (new) ");
    }

    private ProcessBuilder wine(Object... command) {
        ProcessBuilder builder = new ProcessBuilder(
                Ran.words(Stream.concat(Stream.of("wine"), Stream.of(command)).toArray()));
        builder.environment().remove("VBLANK_HOME");
        builder.environment().remove("JAVA_HOME");
        return builder.directory(folder.toFile());
    }

    /** A line as a user would type it after {@code vblank}. */
    private ProcessBuilder vblank(String line) throws IOException {
        // With no "call" before it, the launcher's exit status becomes this file's.
        Files.writeString(
                folder.resolve("typed.cmd"),
                "@\"C:\\" + INSTALLED.replace('/', '\\') + "\\vblank.cmd\" " + line + "\r\n");
        ProcessBuilder builder = wine("cmd", "/c", "typed.cmd");
        builder.environment().put("JAVA_HOME", "Z:" + jdk.toString().replace('/', '\\'));
        return builder;
    }

    private String finish(int status, ProcessBuilder command) throws Exception {
        Path log = folder.resolve("log.txt");
        Process process = command.redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean ended = process.waitFor(3, TimeUnit.MINUTES);
        String said = new String(Files.readAllBytes(log), UTF_8);
        assertTrue(ended, said);
        assertEquals(status, process.exitValue(), said);
        return said;
    }

    @Test
    void aNewProjectBuildsAndChecksAndGivesTheReportThatLinuxGives() throws Exception {
        finish(0, vblank("new \"Star Catcher\""));
        finish(0, vblank("build \"Star Catcher\" -o \"star game.rom\""));
        finish(0, vblank("check \"star game.rom\" --refreshes 30"));
        finish(0, vblank("run \"star game.rom\" --refreshes 120 --mode single --report windows.json"));
        Path linux = folder.resolve("linux.json");
        Ran.command("run", folder.resolve("Star Catcher"), "--refreshes", 120, "--mode", "single", "--report", linux);
        assertEquals(Carts.report(linux), Carts.report(folder.resolve("windows.json")));
    }

    @Test
    void exitStatusesComeThroughTheLauncher() throws Exception {
        Path faulty = Carts.write(folder, "", "throw new IllegalStateException();", "");
        Ran.command("build", faulty, "-o", folder.resolve("faulty.rom"));
        assertTrue(finish(1, vblank("run faulty.rom")).contains("Game.java:4"));
        // What PowerShell passes on for '.\My Game\'.
        String said = finish(2, vblank("run \".\\My Game\\\""));
        assertTrue(said.contains("backslash"), said);
    }

    @Test
    void theWindowTakesKeysGoesFullScreenComesBackAndSaves() throws Exception {
        Ran.command("build", OutsideWindow.savingGame(folder), "-o", folder.resolve("game.rom"));
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        try (OutsideWindow window =
                new OutsideWindow(vblank("play game.rom"), folder.resolve("log.txt"), "Game - Vblank")) {
            window.awaitColour(Palette.RED);
            Rectangle before = window.bounds();
            window.key("F11");
            window.await("the full screen", () -> window.bounds().equals(screen));
            window.press("z", "A to be taken", () -> window.shows(Palette.GREEN));
            window.press(
                    "Escape", "the old size", () -> window.bounds().getSize().equals(before.getSize()));
            assertEquals(0, window.quit(), window.printed());
        }
        try (OutsideWindow window =
                new OutsideWindow(vblank("play game.rom"), folder.resolve("log.txt"), "Game - Vblank")) {
            window.awaitColour(Palette.GREEN);
            assertEquals(0, window.quit(), window.printed());
        }
    }

    @Test
    void theStudioMakesAGameAndAnEditReachesItAsItPlays() throws Exception {
        ProcessBuilder studio = vblank("edit");
        studio.environment().put("VBLANK_HOME", "C:\\" + folder.getFileName());
        try (OutsideWindow window = new OutsideWindow(studio, folder.resolve("log.txt"), "Vblank")) {
            Path source = folder.resolve("games/my-game/src/main/java/game/MyGame.java");
            window.press("Return", "the project", () -> Files.exists(source));
            window.awaitTitle("My Game - Vblank");
            window.await("the game's sky", () -> window.showsMuchOf(Palette.NAVY));
            String before = Files.readString(source);
            long linesAbove =
                    before.substring(0, before.indexOf("NAVY;")).lines().count() - 1;
            window.key("ctrl+1");
            window.key("ctrl+Home");
            for (int line = 0; line < linesAbove; line++) {
                window.key("Down");
            }
            window.key("End");
            OutsideWindow.type("\b".repeat("NAVY;".length()) + "PURPLE;");
            window.await("the new sky", () -> window.showsMuchOf(Palette.PURPLE));
            assertEquals(0, window.quit(), window.printed());
            assertEquals(before.replace("NAVY", "PURPLE"), Files.readString(source));
        }
    }

    @Test
    void anAppThatWasBuiltOnLinuxPlaysWithNoJava() throws Exception {
        OutsideWindow.savingGame(folder);
        Files.writeString(folder.resolve("cartridge.properties"), "id=shared\ntitle=Shared\nmain=Game\n");
        Path app = driveC.resolve(folder.getFileName() + " app");
        Ran built = Ran.command("build", folder, "--app", "--jdk", jdk, "-o", app);
        assertEquals(0, built.status(), built.err());
        try (OutsideWindow window =
                new OutsideWindow(wine(app.resolve("shared.exe")), folder.resolve("log.txt"), "Shared")) {
            window.awaitColour(Palette.RED);
            window.press("z", "A to be taken", () -> window.shows(Palette.GREEN));
            assertEquals(0, window.quit(), window.printed());
        }
    }
}
