package vblank.course.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.course.Slide;
import vblank.machine.Setup;

class GraderTest {
    @TempDir
    Path folder;

    @Test
    void aSteadyDelayOfTwoRefreshesPassesEitherWayButNotThreeOrAnUnsteadyOne() throws LoadException, IOException {
        Grader grader = new Grader(counter("n - 2"), Setup::new, 30);
        Path picture = folder.resolve("delay.png");
        assertEquals(Mark.pass("The same pictures, 2 refreshes later."), grader.grade(counter("n - 4"), picture));
        assertEquals(Mark.pass("The same pictures, 2 refreshes earlier."), grader.grade(counter("n"), picture));
        for (String wrong : List.of("n - 5", "n < 20 ? n - 2 : n - 3")) {
            assertFails("the solution's", grader.grade(counter(wrong), picture));
        }
    }

    @Test
    void whatIsPrintedAndWhatIsSkippedCountAlthoughThePicturesAgree() throws LoadException, IOException {
        Grader grader = new Grader(cartridge("if (n < 4) System.out.println(n);", ""), Setup::new, 60);
        Path picture = folder.resolve("none.png");
        assertFails(
                "Line 2 of what it prints is \"4\", and should be \"2\"",
                grader.grade(cartridge("if (n < 4) System.out.println(n * n);", ""), picture));
        assertFails("Line 1 of what it prints is absent", grader.grade(cartridge("", ""), picture));
        assertFails(
                "Line 4 of what it prints is \"4\", and should be absent",
                grader.grade(cartridge("System.out.println(n);", ""), picture));
        assertFails(
                "It skips",
                grader.grade(
                        cartridge("if (n < 4) System.out.println(n); if (n == 9) console.burn(6_000_000);", ""),
                        picture));
    }

    @Test
    void spacesAtTheEndOfALineDoNotCountNorPrintsIfTheSolutionHasNone() throws LoadException, IOException {
        Rom padded = cartridge("System.out.println(n + \" \");", "");
        for (String solution : List.of("System.out.println(n);", "")) {
            assertEquals(
                    Mark.pass(""),
                    new Grader(cartridge(solution, ""), Setup::new, 20).grade(padded, folder.resolve("a.png")));
        }
    }

    @Test
    void soundCountsIfTheSolutionMakesAny() throws LoadException, IOException {
        String beep = "if (n == 9) console.audio().play(Sound.pulse(440), 0.5);";
        Grader grader = new Grader(cartridge(beep, ""), Setup::new, 30);
        Path picture = folder.resolve("a.png");
        assertTrue(grader.grade(cartridge(beep.replace("9", "10"), ""), picture).passed());
        for (String wrong :
                List.of("", beep.replace("9", "20"), beep.replace("440", "220"), beep.replace("0.5", "1"))) {
            assertFails("The solution plays a sound in refresh", grader.grade(cartridge(wrong, ""), picture));
        }
        assertFails("that the solution does not", grader.grade(cartridge(beep.replace("==", ">="), ""), picture));
        assertTrue(new Grader(cartridge("", ""), Setup::new, 30)
                .grade(cartridge(beep, ""), picture)
                .passed());
    }

    private static void assertFails(String reason, Mark mark) {
        assertTrue(!mark.passed() && mark.detail().contains(reason), reason + " <> " + mark);
    }

    private static Rom counter(String shown) throws LoadException {
        return cartridge("", "screen.clear(Math.max(0, " + shown + "));");
    }

    private static Rom cartridge(String update, String draw) throws LoadException {
        return new Slide("import vblank.api.*;\npublic class Game implements Cartridge { int n;"
                        + " public void update(Console console) { n++; " + update + " }"
                        + " public void draw(Screen screen) { " + draw + " } }")
                .load();
    }
}
