package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.cartridge.rom.FileTrouble;
import vblank.host.capture.Png;

class OutputFilesTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot send a signal there")
    void anInterruptedRunFinishesItsFilesAndLeavesNothingElse() throws Exception {
        Path cart = Carts.write(folder, "int n;", "if (++n == 5) System.out.println();", "screen.clear(n);");
        Path out = Files.createDirectory(folder.resolve("out"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                cart.toString()));
        command.addAll(List.of(
                "--refreshes=999999999",
                "--gif=" + out.resolve("a.gif"),
                "--wav=" + out.resolve("a.wav"),
                "--report=" + out.resolve("a.json")));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertEquals('\n', process.getInputStream().read());
        process.destroy();
        assertEquals(143, process.waitFor());

        try (Stream<Path> files = Files.list(out)) {
            assertEquals(
                    List.of("a.gif", "a.json", "a.wav"),
                    files.map(file -> file.getFileName().toString()).sorted().toList());
        }
        int refreshes = (int) Carts.report(out.resolve("a.json")).get("refreshes");
        assertEquals(44 + refreshes * 735L * 2, Files.size(out.resolve("a.wav")));
        assertNotNull(ImageIO.read(out.resolve("a.gif").toFile()));
    }

    @Test
    void theFramesOfAnEarlierLongerRunAreNamedAndKept() throws IOException {
        Path rom = Release.file("sample.rom");
        assertEquals(
                "",
                Ran.command("run", rom, "--frames", folder, "--refreshes", 5).err());
        assertEquals(
                "",
                Ran.command("run", rom, "--frames", folder, "--refreshes", 5).err());
        String said =
                Ran.command("run", rom, "--frames", folder, "--refreshes", 2).err();
        assertTrue(said.contains("3 frames of an earlier run, 000002.png to 000004.png"), said);
        assertTrue(Files.exists(folder.resolve("000004.png")));
    }

    @ParameterizedTest
    @CsvSource({"game.html, --web", "GAME.HTM, --web", "game.exe, --app", "Game.app, --app", "game.exe, --jar"})
    void aRomIsNotWrittenUnderTheNameOfSomethingElse(String name, String option) {
        Ran ran = Ran.command("build", Release.file("sample.rom"), "-o", folder.resolve(name));
        assertEquals(2, ran.status());
        assertTrue(ran.err().contains(option), ran.err());
        assertFalse(Files.exists(folder.resolve(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "build, -o, assets/level.txt",
        "run, --screenshot, assets/../assets/000000.png",
        "run, --report, cartridge.properties",
        "run, --csv, pom.xml",
        "run, --gif, cover.png",
        "check, --record, assets/level.txt",
        "compare, --screenshot, assets/000000.png",
        "run, --frames, assets"
    })
    void noOutputReplacesAFileOfTheCartridge(String command, String option, String name) throws IOException {
        Carts.write(folder, "", "", "");
        Files.writeString(folder.resolve("cartridge.properties"), "title=Mine");
        Files.writeString(folder.resolve("pom.xml"), "<project/>");
        Files.writeString(Files.createDirectory(folder.resolve("assets")).resolve("level.txt"), "###");
        Png.write(folder.resolve("assets/000000.png"), new int[160 * 120], 1);
        Png.write(folder.resolve("cover.png"), new int[160 * 120], 1);
        Path victim = folder.resolve(name.equals("assets") ? "assets/000000.png" : name);
        byte[] before = Files.readAllBytes(victim);

        Ran ran = Ran.command(command, folder, option, folder.resolve(name));
        assertEquals(2, ran.status());
        assertTrue(ran.err().contains("would overwrite"), ran.err());
        assertArrayEquals(before, Files.readAllBytes(victim));
    }

    @Test
    void playDoesNotRecordOverItsOwnScript() throws IOException {
        Path script = Files.writeString(folder.resolve("win.txt"), "5 tap a");
        Ran ran = Ran.command("play", Release.file("sample.rom"), "--input", script, "--record", script);
        assertTrue(ran.err().contains("would overwrite the input script"), ran.err());
    }

    @Test
    void anOutputIsReplacedUnlessSomebodyHasEditedIt() throws IOException {
        Path rom = Release.file("sample.rom");
        Path sheet = folder.resolve("times.csv");
        Path kept = folder.resolve("times.kept-1.csv");
        assertEquals(
                0, Ran.command("run", rom, "--csv", sheet, "--refreshes", 3).status());
        assertEquals(
                "", Ran.command("run", rom, "--csv", sheet, "--refreshes", 4).err());
        assertFalse(Files.exists(kept));

        String edited = Files.readString(sheet) + "my notes";
        Files.writeString(sheet, edited);
        String said = Ran.command("run", rom, "--csv", sheet, "--refreshes", 5).err();
        assertTrue(said.contains("kept as " + kept), said);
        assertEquals(edited, Files.readString(kept));
    }

    @Test
    void aDashIsNotTakenForTheNameOfAFile() {
        assertEquals(
                2,
                Ran.command("run", Release.file("sample.rom"), "--profile", "-").status());
        assertFalse(Files.exists(Path.of("-")));
    }

    @Test
    void aPathThatWindowsHasMangledGetsItsCause() {
        assertTrue(FileTrouble.notAPath(".\\My Game\" --refreshes 5").contains("last backslash"));
        assertTrue(FileTrouble.notAPath("????\\Game.java").contains("code page"));
        // No system takes a NUL in a path.
        assertTrue(Ran.command("run", "a\0\"").err().contains("last backslash"));
        assertTrue(Ran.command("run", "test-card", "--gif", "a\0\"").err().contains("last backslash"));
    }
}
