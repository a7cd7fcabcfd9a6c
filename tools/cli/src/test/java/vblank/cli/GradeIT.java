package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.course.exercises.Exercise;

@Tag("slow")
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
                        "Max_1_assignsubmission_file/a.zip",
                        zip(Map.of("Game.java", RIGHT)),
                        "Ned_2_assignsubmission_file/Game.java",
                        with("x++;"),
                        "Oz_3_assignsubmission_file/essay.docx",
                        RIGHT)));
        write("class/Torn.zip", new byte[30]);
        write("class/cartridge.properties", "cpu=0.1MHz".getBytes(UTF_8));
        write("class/speed.txt", "12345".getBytes(UTF_8));
        Path csv = write("class/marks.csv", new byte[1]);

        Ran ran =
                Ran.command("grade", "--solution", solution, "--refreshes", 30, folder.resolve("class"), "--csv", csv);

        assertEquals(0, ran.status(), ran.err());
        List<String> expected = List.of(
                "\uFEFFname,result,detail,score,id",
                "'=Ann \\(final\\).java.txt,pass,,100,",
                "Bad.java,fail,.*Game.java:4: error.*,0,",
                "Crash.java,fail,It crashes in refresh 5. Game.java:4: .*",
                "\"Doe, Jo\",pass,,100,",
                "Endless.java,fail,.*a loop that never ends.*",
                "Greedy.java,fail,.*out of memory.*",
                "Kim.rom,pass,,100,",
                "Kim.zip,pass,,100,",
                "Lee.zip,pass,,100,",
                "Max,pass,,100,1",
                "Ned,fail,\"Refresh 1 differs from the solution's in 2 pixels, from \\(2, 5\\) on.*,0,2",
                "Oz,fail,.*only essay.docx.*,0,3",
                "Torn.zip,fail,.*cannot be read.*");
        List<String> rows = Files.readAllLines(csv).stream().sorted().toList();
        assertEquals(expected.size(), rows.size(), ran.out());
        expected.forEach(row -> assertTrue(rows.stream().anyMatch(line -> line.matches(row)), row + " in " + rows));
        assertTrue(Files.exists(folder.resolve("class/marks-pictures/Ned_2.png")));
        assertTrue(ran.out().contains("6 of 13 passed.") && ran.err().contains("Graded 13 of 13"), ran.out());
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

        Ran checked = Ran.command("grade", "page-flip", work, "--strict", "--csv", folder.resolve("m.csv"));
        assertEquals(1, checked.status(), checked.err());
        assertTrue(checked.out().contains("0 of 1 passed."), checked.out());
        assertEquals(2, Ran.command("exercise", "start", "page-flip", work).status());
        assertTrue(Ran.command("grade", "page-flop", work).err().contains("Did you mean"));
    }

    @Test
    void gradingAgainKeepsEditedSheetsAndFeedbackAndReplacesNoHandIn() throws IOException, LoadException {
        byte[] answer = Exercise.builtIn("update-method").handOut(true).get("Guard.java");
        Path handIn = write("class/ann/Guard.java.txt", answer);
        write("class/bob/notes.pdf", new byte[1]);
        Path place = folder.resolve("class");
        Path csv = place.resolve("marks.csv");
        assertEquals(
                0, Ran.command("grade", "update-method", place, "--csv", csv).status());
        String sheet = Files.readString(csv);
        assertTrue(sheet.contains("\nann,pass,,100,\nbob,fail,"), sheet);
        Files.writeString(csv, sheet + "my own column");
        write("class/marks-feedback/ann.txt", "Well done".getBytes(UTF_8));

        Ran again = Ran.command("grade", "update-method", place, "--csv", csv);
        assertEquals(sheet, Files.readString(csv), again.err());
        assertEquals(sheet + "my own column", Files.readString(place.resolve("marks.kept-1.csv")));
        assertEquals("Well done", Files.readString(place.resolve("marks-feedback/ann.kept-1.txt")));
        assertEquals(
                2, Ran.command("grade", "update-method", place, "--csv", handIn).status());
        assertArrayEquals(answer, Files.readAllBytes(handIn));
    }

    @Test
    void aSolutionThatCrashesGradesNobody() throws IOException {
        Ran ran = Ran.command("grade", "--solution", write("Game.java", RIGHT), folder);
        assertEquals(1, ran.status());
        assertTrue(ran.err().contains("The solution crashes"), ran.err());
    }
}
