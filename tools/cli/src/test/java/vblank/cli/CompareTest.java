package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Palette;

class CompareTest {
    @TempDir
    Path folder;

    /** Random colours that depend on the pad, so a hash shows the seed, the input and the timing. */
    private Path game() throws IOException {
        return Carts.write(
                folder,
                "int colour;",
                "colour = console.random().nextInt(8) + (console.input().held(Button.A) ? 8 : 0);",
                "screen.clear(colour);");
    }

    /** The table's cells, without its title and headings. */
    private static List<List<String>> rows(Ran ran) {
        return ran.out()
                .lines()
                .dropWhile(line -> !line.startsWith("machine"))
                .skip(1)
                .map(line -> List.of(line.split(" {2,}")))
                .toList();
    }

    private static List<String> column(Ran ran, int column) {
        return rows(ran).stream().map(row -> row.get(column)).toList();
    }

    @Test
    void eachMachineReportsWhatItWouldOnItsOwn() throws IOException {
        Path game = game();
        Path script = Files.writeString(folder.resolve("input.txt"), "10 press a\n");
        Path file = folder.resolve("report.json");
        Ran ran = Ran.command("compare", game, "--refreshes", 40, "--seed", 7, "--cpu", "4MHz", "--input", script);
        assertEquals(List.of("single", "copy", "flip"), column(ran, 0), ran.err());
        for (List<String> row : rows(ran)) {
            Ran.command(
                    "run",
                    game,
                    "--refreshes=40",
                    "--seed=7",
                    "--cpu=4MHz",
                    "--input=" + script,
                    "--report=" + file,
                    "--mode=" + row.get(0));
            Map<String, Object> alone = Carts.report(file);
            assertEquals(
                    List.of("frames", "updates", "torn", "dropped").stream()
                            .map(key -> String.valueOf(alone.get(key)))
                            .toList(),
                    row.subList(1, 5));
            assertEquals(alone.get("hash"), row.get(8));
        }
        // The press is read at the blank of refresh 10, flipped at that of 11 and shown in 12.
        assertEquals("33.3 ms", column(ran, 7).get(2));
    }

    @Test
    void machinesAreNamedByWhatDiffers() throws IOException {
        Ran two = Ran.command("compare", game(), "--refreshes=5", "--with", " Triple ", "--with", "cpu=1,5 MHz");
        assertEquals(List.of("triple, 18 MHz", "flip, 1.5 MHz"), column(two, 0));
        Ran one = Ran.command("compare", game(), "--refreshes=5", "--mode=copy", "--with", "vsync=off");
        assertEquals(List.of("vsync on", "vsync off"), column(one, 0));
    }

    @Test
    void aScriptCannotUndoAMachinesOwnSetting() throws IOException {
        Path script = Files.writeString(folder.resolve("input.txt"), "2 mode triple\n");
        Ran ran = Ran.command("compare", game(), "--refreshes=20", "--input", script, "--with", "copy");
        assertEquals(List.of("triple", "copy"), column(ran, 0));
    }

    @Test
    void aFaultOnOneMachineIsNamedAndTheOthersRunOn() throws IOException {
        Path game = Carts.write(
                folder, "", "if (console.memory().peek(Memory.MODE) == 1) console.memory().poke(-1, 0);", "");
        Ran ran = Ran.command("compare", game, "--refreshes=30", "--screenshot", folder.resolve("all.png"));
        assertEquals(1, ran.status());
        assertTrue(ran.err().startsWith("Machine 2 (copy): Game.java:4: "), ran.err());
        assertEquals(List.of("30", "0", "30"), column(ran, 2));
    }

    @Test
    void thePictureIsOfTheRefreshThatDiffersEvenIfThereIsOnlyOne() throws IOException {
        Path game = Carts.write(
                folder,
                "int n; Console c;",
                "n++; c = console;",
                "if (n == 45) { screen.clear(Palette.RED); c.burn(280_000); } screen.clear(Palette.BLUE);");
        Path file = folder.resolve("all.png");
        assertEquals(
                0,
                Ran.command("compare", game, "--refreshes=80", "--screenshot", file, "--scale=1")
                        .status());
        BufferedImage sheet = ImageIO.read(file.toFile());
        assertEquals(3 * 164 + 4, sheet.getWidth());
        assertEquals(Palette.rgb(Palette.RED), sheet.getRGB(80, 100) & 0xFFFFFF);
        assertEquals(Palette.rgb(Palette.BLUE), sheet.getRGB(164 + 80, 100) & 0xFFFFFF);
        assertNotEquals(title(sheet, 1), title(sheet, 2));
    }

    private static List<Integer> title(BufferedImage sheet, int machine) {
        return Arrays.stream(sheet.getRGB(164 * machine, 0, 164, 13, null, 0, 164))
                .boxed()
                .toList();
    }

    @Test
    void aSingleRefreshIsEnoughForAPicture() throws IOException {
        Path file = folder.resolve("all.png");
        assertEquals(
                0,
                Ran.command("compare", game(), "--refreshes=1", "--screenshot", file)
                        .status());
        assertTrue(Files.size(file) > 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--with=mode=flop|is not a mode",
                "--with=vsync|as in --with mode=flip,vsync=off",
                "--with=speed=2|is not a setting",
                "--with=|is not a mode",
                "--mode=flip|nothing to compare",
                "--scale=0|--scale must be",
                "--with=copy --with=copy --with=copy --with=copy --with=copy|4 machines at most"
            })
    void aMistakeIsExplained(String options, String message) {
        Ran ran = Ran.command((Object[]) ("compare test-card --headless " + options).split(" ", -1));
        assertEquals(2, ran.status());
        assertTrue(ran.err().contains(message), ran.err());
    }

    @Test
    void runWritesARowForEachFrameOfItsReport() throws IOException {
        Path csv = folder.resolve("frames.csv");
        Path report = folder.resolve("report.json");
        Ran.command("run", game(), "--refreshes=20", "--mode=triple", "--csv", csv, "--report", report);
        assertEquals(Carts.report(report).get("frames"), Files.readAllLines(csv).size() - 1);
    }

    @Test
    void theCsvMayNotTakeAnotherFilesPlace() throws IOException {
        Path file = folder.resolve("both");
        assertEquals(
                2, Ran.command("run", game(), "--csv", file, "--report", file).status());
        assertFalse(Files.exists(file));
    }
}
