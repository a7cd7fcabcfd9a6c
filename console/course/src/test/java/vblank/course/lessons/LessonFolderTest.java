package vblank.course.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;

class LessonFolderTest {
    private static final String CODE = """
            import vblank.api.*;
            public class Step implements Cartridge {
                int n;
                public void update(Console console) { console.waitForLine(60); }
                public void draw(Screen screen) { screen.clear(++n % 2); }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void filesAreStepsInTheOrderOfTheirNumbersAndCommentsAreTheirText() throws IOException, LoadException {
        Files.writeString(folder.resolve("10-no comment.java"), CODE);
        Files.writeString(folder.resolve("notes.txt"), "");
        Files.writeString(
                folder.resolve("2 One_page.java"),
                "\uFEFF// It tears\r\n// at once.\r\n// Try it: Press 3.\r\n// --mode=single --cpu 9 MHz --slow 30 --panels Pages, cpu\r\n"
                        + CODE);

        List<LessonStep> steps = LessonFolder.read(folder).steps();
        assertEquals(
                List.of("One page", "no comment"),
                steps.stream().map(LessonStep::name).toList());
        LessonStep first = steps.get(0);
        assertEquals(
                List.of("It tears at once.", "Press 3.", 30), List.of(first.look(), first.tryThis(), first.slowdown()));
        assertEquals(Map.of("mode", "single", "cpu", "9MHz"), first.options().settings());
        assertEquals(Set.of("pages", "cpu"), first.panels());
        assertEquals(
                List.of(true, false), steps.stream().map(LessonStep::canFlash).toList());
    }

    @Test
    void aMistakeNamesItsFile() throws IOException {
        assertTrue(refusal().contains("holds no .java file"));
        for (String source :
                List.of("// --mode singel\n" + CODE, "// --mode\n" + CODE, "// --slow x\n" + CODE, "class {")) {
            Files.writeString(folder.resolve("First.java"), source);
            assertTrue(refusal().contains("First.java"), refusal());
        }
    }

    private String refusal() {
        return assertThrows(LoadException.class, () -> LessonFolder.read(folder))
                .getMessage();
    }
}
