package vblank.project.code;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Palette;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.machine.model.Fault;

class EditingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static final double G = 0.18; | 25 |  3 | static final double G = 0.21; | true
            static final float G = -0.5f; | 25 |  7 | static final float G = 0.2f;  | true
            move(x, 2);                   |  8 | -5 | move(x, -3);                  | false
            y = x-1;                      |  6 | -5 | y = x-0;                      | false
            final int a = b + 10;         | 19 |  1 | final int a = b + 11;         | false
            """)
    void aNumberMovesInItsLastDigit(String line, int column, int steps, String moved, boolean constant) {
        NumberLiteral number = NumberLiteral.at(line, column).orElseThrow();
        assertEquals(moved, line.substring(0, number.start()) + number.plus(steps) + line.substring(number.end()));
        assertEquals(constant, number.isConstant());
    }

    @Test
    void digitsThatAreNoPlainNumberStay() {
        for (String line : List.of("x1", "0x1F", "\"1\"", "//1", "1e5", "017", "1_000")) {
            assertEquals(Optional.empty(), NumberLiteral.at(line, line.indexOf('1')), line);
        }
    }

    @Test
    void onlyTheMethodAtTheCaretIsLeftToAnalyse() {
        String text =
                "class A { void a() { x(\"}\"); } record R(int r) { int b() { if (r > 0) { y(); } ^ } int c() { z(); } } }";
        assertEquals(
                text.replace("x(\"}\");", " ".repeat(7)).replace("z();", "    "),
                JavaText.onlyMethodAt(text, text.indexOf('^')));
    }

    @Test
    void coloursAreFoundThroughConstants() {
        ColourNames names = new ColourNames("static final int SKY = Palette.NAVY;");
        assertEquals(
                List.of(Palette.NAVY, Palette.cube(1, 2, 3), Palette.grey(4)),
                names.in("f(SKY, Palette.SIZE, Palette.cube(1, 2, 3), Palette.grey(4)); // Palette.RED"));
    }

    private List<Mistake> mistakes(String body) throws IOException {
        Path file = Files.writeString(folder.resolve("Game.java"), """
                public class Game implements vblank.api.Cartridge {
                    public void draw(vblank.api.Screen screen) {}
                    public void update(vblank.api.Console console) {
                %s
                    }
                }
                """.formatted(body));
        return Mistake.ofBuild(
                assertThrows(LoadException.class, () -> Cartridges.load(folder)).getMessage(), List.of(file));
    }

    @Test
    void eachMistakeOfABuildHasItsPlace() throws IOException {
        Optional<Path> file = Optional.of(folder.resolve("Game.java"));
        List<Mistake> found = mistakes("\tWorld world;\nint n = \"a.txt:1: \";");
        assertEquals(new Mistake(file, 4, 1, "cannot find symbol: class World"), found.get(0));
        assertEquals(Optional.of("World"), found.get(0).unknownClass());
        assertEquals(new Mistake(file, 5, 8, "incompatible types: String cannot be converted to int"), found.get(1));

        Mistake forbidden = mistakes("System.nanoTime();").get(0);
        assertEquals(List.of(file, 4), List.of(forbidden.file(), forbidden.line()));
        assertTrue(forbidden.message().startsWith("System.nanoTime"), forbidden.message());
    }

    @Test
    void aCrashOnNullSaysFirstWhatWasNull() {
        var fault = new Fault(
                "NullPointerException: Cannot read field \"x\" because \"this.hero\" is null",
                List.of(new StackTraceElement("Game", "draw", "Game.java", 7)),
                0);
        assertEquals(
                "NullPointerException: \"this.hero\" is null. Cannot read field \"x\"",
                Mistake.ofFault(fault, List.of(folder.resolve("Game.java")))
                        .get(0)
                        .message());
    }

    @Test
    void searchIsLiteralAndCanKeepToWholeWords() {
        String text = "int hp;\nhps = HP + hp;";
        Search search = new Search("hp", true, true);
        List<Search.Hit> hits = new ArrayList<>();
        search.addHits(folder, text, hits, 10);
        assertEquals(List.of(1, 2), hits.stream().map(Search.Hit::line).toList());
        assertEquals("int $1;\nhps = HP + $1;", search.replaceAll(text, "$1"));
        assertEquals("int hp;\nhps = HP + x;", search.replace(text, hits.get(1), "x"));
        assertEquals("short", search.replace("short", hits.get(1), "x"));
    }
}
