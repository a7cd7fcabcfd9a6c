package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;

class GradeIT {
    private static final String GAME = """
            import vblank.api.*;
            public class Game implements Cartridge {
                int x;
                public void update(Console console) { x += console.assets().text("speed").length(); }
                public void draw(Screen screen) { screen.clear(1); screen.pixel(x, 5, 7); }
            }
            """;
    private static final byte[] RIGHT = GAME.getBytes(UTF_8);

    @TempDir
    Path folder;

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private static byte[] with(String statement) {
        return GAME.replace("x +=", statement + " x +=").getBytes(UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void everyHandInGetsARowOfItsOwnWhateverItsFormAndItsNeighbours() throws IOException, LoadException {
        Path solution = write("teacher/Game.java", RIGHT);
        write("teacher/speed.txt", "12".getBytes(UTF_8));
        byte[] rom = Cartridges.load(solution).toBytes();
        write("class/=Ann (final).java.txt", GAME.replace("\n", "\r\n").getBytes(UTF_16));
        write("class/Bad.java", with("x = ;"));
        write("class/Crash.java", with("if (x > 9) x /= x - x;"));
        write("class/Doe, Jo/Game (1).java", RIGHT);
        write("class/Doe, Jo/report.pdf", new byte[1]);
        write("class/Endless.java", with("while (x == 4) console.burn(999);"));
        write("class/Greedy.java", with("int[] all = new int[1 << 30];"));
        write("class/Kim.rom", rom);
        write("class/Kim.zip", rom);
        write("class/Lee.zip", zip(Map.of("lee/src/main/java/Game.java", RIGHT, "__MACOSX/._Game.java", RIGHT)));
        write(
                "class/Moodle.zip",
                zip(Map.of(
                        "Max_1/a.zip",
                        zip(Map.of("Game.java", RIGHT)),
                        "Ned_2/Game.java",
                        with("x++;"),
                        "Oz_3/essay.docx",
                        RIGHT)));
        write("class/Torn.zip", new byte[30]);
        write("class/cartridge.properties", "cpu=0.1MHz".getBytes(UTF_8));
        write("class/speed.txt", "12345".getBytes(UTF_8));
        Path csv = write("class/marks.csv", new byte[1]);

        Ran ran =
                Ran.command("grade", "--solution", solution, "--refreshes", 30, folder.resolve("class"), "--csv", csv);

        assertEquals(0, ran.status(), ran.err());
        List<String> expected = List.of(
                "name,result,detail",
                "'=Ann \\(final\\).java.txt,pass,",
                "Bad.java,fail,.*Game.java:4: error.*",
                "Crash.java,fail,It crashes in refresh 5. Game.java:4: .*",
                "\"Doe, Jo\",pass,Also handed in: report.pdf.",
                "Endless.java,fail,.*a loop that never ends.*",
                "Greedy.java,fail,.*out of memory.*",
                "Kim.rom,pass,",
                "Kim.zip,pass,",
                "Lee.zip,pass,",
                "Moodle.zip/Max_1,pass,",
                "Moodle.zip/Ned_2,fail,\"Refresh 1 differs from the solution's in 2 pixels, from \\(2, 5\\) on: see .*",
                "Moodle.zip/Oz_3,fail,.*It holds only essay.docx.*",
                "Torn.zip,fail,It cannot be read.*",
                "cartridge.properties,fail,.*not a cartridge.*",
                "speed.txt,fail,.*not a cartridge.*");
        List<String> rows = Files.readAllLines(csv).stream().sorted().toList();
        assertEquals(expected.size(), rows.size(), ran.out());
        expected.forEach(row -> assertTrue(rows.stream().anyMatch(line -> line.matches(row)), row + " in " + rows));
        assertTrue(Files.exists(folder.resolve("class/marks-pictures/Moodle_zip_Ned_2.png")));
        assertTrue(ran.out().contains("6 of 15 passed.") && ran.err().contains("Graded 15 of 15"), ran.out());
    }

    @Test
    void aStudentStartsAnExerciseAndChecksIt() throws IOException {
        Path work = folder.resolve("work");
        assertTrue(Ran.command("exercise", "list").out().contains("page-flip"));
        Ran started = Ran.command("exercise", "start", "Page Flip", work);
        assertTrue(
                started.out().contains("Change pass") && started.out().contains("vblank grade page-flip"),
                started.out());
        assertFalse(Files.readString(work.resolve("PageFlip.java")).contains("hardware.show("));

        Ran checked = Ran.command(
                "grade", "page-flip", work, "--strict", "--refreshes", 60, "--csv", folder.resolve("m.csv"));
        assertEquals(1, checked.status(), checked.err());
        assertTrue(checked.out().contains("0 of 1 passed."), checked.out());
        assertEquals(2, Ran.command("exercise", "start", "page-flip", work).status());
        assertTrue(Ran.command("grade", "page-flop", work).err().contains("Did you mean"));
    }

    @Test
    void aSolutionThatCrashesGradesNobody() throws IOException {
        Ran ran = Ran.command("grade", "--solution", write("Game.java", RIGHT), folder);
        assertEquals(1, ran.status());
        assertTrue(ran.err().contains("The solution crashes"), ran.err());
    }
}
