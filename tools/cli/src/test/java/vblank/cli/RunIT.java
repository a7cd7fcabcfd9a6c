package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Palette;

class RunIT {
    @TempDir
    Path folder;

    private Map<String, Object> report(Object cart, Object... options) throws IOException {
        Path file = folder.resolve("report.json");
        List<Object> arguments = new ArrayList<>(List.of("run", cart, "--report", file));
        arguments.addAll(List.of(options));
        Ran ran = Ran.command(arguments.toArray());
        assertEquals(0, ran.status(), ran.err());
        return Carts.report(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skeleton-patrol", "slap-ring", "skirmish", "test-card"})
    void noBuiltInCartridgeTearsInAModeThatPromisesNotTo(String cart) throws IOException {
        for (String mode : List.of("copy", "flip", "triple")) {
            assertEquals(0, report(cart, "--mode", mode, "--refreshes", 200).get("torn"), mode);
        }
        assertTrue(Ran.command("list").out().contains(cart));
    }

    @Test
    void aSingleBufferTearsMostRefreshesAndToTheSameHashOnOneCoreInAnotherLocale() throws Exception {
        Map<String, Object> here = report("skeleton-patrol", "--mode", "single");
        assertEquals(600, here.get("refreshes"));
        assertTrue((int) here.get("torn") > 300, here.toString());

        Path file = folder.resolve("there.json");
        Ran.jar(
                List.of("-XX:ActiveProcessorCount=1", "-Duser.language=tr", "-Duser.country=TR"),
                process -> {},
                "run",
                "SKELETON-PATROL",
                "--mode",
                "SINGLE",
                "--report",
                file);
        assertEquals(here, Carts.report(file));
    }

    @Test
    void writesOnlyTheFilesAskedForAndPrintsWhatTheCartridgePrints() throws IOException {
        Path cart = Carts.write(
                folder,
                "int x;",
                "if (console.input().pressed(Button.A)) System.out.println(\"hit \" + ++x);",
                "screen.clear(Palette.NAVY); screen.pixel(x, 0, Palette.RED);");
        Path script = Files.writeString(folder.resolve("in.txt"), "2 tap a");
        Path out = folder.resolve("out");
        Ran ran = Ran.command(
                "run",
                cart,
                "--input",
                script,
                "--refreshes",
                6,
                "--frames",
                out,
                "--screenshot",
                out.resolve("last.png"),
                "--gif",
                out.resolve("a.gif"),
                "--wav",
                out.resolve("a.wav"));
        assertEquals(new Ran(0, "hit 1\n", ""), ran);
        try (Stream<Path> files = Files.list(out)) {
            assertEquals(
                    "000000.png 000001.png 000002.png 000003.png 000004.png 000005.png a.gif a.wav last.png",
                    String.join(
                            " ",
                            files.map(file -> file.getFileName().toString())
                                    .sorted()
                                    .toList()));
        }
        BufferedImage last = ImageIO.read(out.resolve("last.png").toFile());
        assertEquals(List.of(160, 120), List.of(last.getWidth(), last.getHeight()));
        assertEquals(Palette.rgb(Palette.RED), last.getRGB(1, 0) & 0xFFFFFF);
        assertEquals(44 + 6 * 735 * 2, Files.size(out.resolve("a.wav")));
    }

    @Test
    void theHashCoversColoursAndTheSeed() throws IOException {
        Path cart = Carts.write(folder, "", "console.memory().poke(Memory.PALETTE, console.random().nextInt());", "");
        assertEquals(report(cart).get("hash"), report(cart, "--seed", 0).get("hash"));
        assertNotEquals(report(cart).get("hash"), report(cart, "--seed", 1).get("hash"));
    }

    @Test
    void anOptionWinsOverTheScriptsHeaderWhichWinsOverTheDefault() throws IOException {
        Path script = Files.writeString(folder.resolve("in.txt"), "mode copy\ncpu 9MHz\nseed 4\nrefreshes 7");
        Map<String, Object> report = report("test-card", "--input", script, "--cpu", "5MHz");
        Map<?, ?> settings = (Map<?, ?>) report.get("settings");
        assertEquals(
                List.of("copy", "5MHz", 4, 7),
                List.of(settings.get("mode"), settings.get("cpu"), report.get("seed"), report.get("refreshes")));
    }

    @Test
    void aFaultGivesItsLineAndStatusOneAndStillTheReport() throws IOException {
        Path cart = Carts.write(folder, "int n;", "if (++n == 5) console.memory().poke(0x4B00, 1);", "");
        Ran ran = Ran.command("run", cart, "--report", folder.resolve("r.json"), "--gif", folder.resolve("r.gif"));
        assertEquals(1, ran.status());
        assertTrue(ran.err().startsWith("Game.java:4: poke at address 0x4B00"), ran.err());
        assertEquals(
                List.of("    at Game.update(Game.java:4)"),
                ran.err().lines().skip(1).toList());
        assertEquals(4, Carts.report(folder.resolve("r.json")).get("updates"));
    }

    @Test
    void aBuiltRomIsReproducibleAndPlaysLikeItsSource() throws IOException {
        Path cart = Carts.write(folder, "int n;", "n++;", "screen.clear(n);");
        Path rom = folder.resolve("mes jeux").resolve("a.rom");
        assertEquals(0, Ran.command("build", cart, "-o", rom).status());
        byte[] first = Files.readAllBytes(rom);
        assertEquals(0, Ran.command("build", cart, "-o", rom).status());
        assertArrayEquals(first, Files.readAllBytes(rom));
        assertEquals(report(cart, "--mode", "single"), report(rom, "--mode", "single"));
    }
}
