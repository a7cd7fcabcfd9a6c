package vblank.course.exercises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.course.Slide;
import vblank.course.grading.Grader;
import vblank.course.grading.Mark;
import vblank.machine.Setup;

class ExercisesTest {
    private static final int REFRESHES = 240;

    /** What the starter is told, and a right answer that a student might write in place of the starter's code. */
    private record Case(String reason, String otherAnswer) {}

    private static final Map<String, Case> CASES = Map.of(
            "double-buffer", new Case("It tears", """
                    public class DoubleBuffer extends Orbit implements OwnLoop {
                        public DoubleBuffer() { super(20_000); }
                        int page;
                        public void pass(Hardware h) {
                            h.waitForVblank(); h.show(page); page = (page + 1) % 3;
                            h.input(); h.update(1 / 60.0); h.draw(page);
                        }
                    }"""),
            "page-flip", new Case("30 frames a second, the solution 60", """
                    public class PageFlip extends Orbit implements OwnLoop {
                        public PageFlip() { super(22_000); }
                        public void pass(Hardware h) {
                            for (int page = 1; page <= 2; page++) {
                                h.input(); h.update(1 / 60.0); h.draw(page); h.waitForVblank(); h.show(page);
                            }
                        }
                    }"""),
            "fixed-step", new Case("It runs 15 updates", """
                    public class FixedStep extends SlowJump implements OwnLoop {
                        long done;
                        public void pass(Hardware h) {
                            h.input();
                            for (long due = (long) (h.now() * 60); done < due; done++) h.update(1 / 60.0);
                            drawAndShow(h);
                        }
                    }"""),
            "safe-removal", new Case("Refresh 61 differs", """
                    interface Entity { void update(World world); }
                    class World {
                        Set<Entity> all = new LinkedHashSet<>();
                        void add(Entity e) { all.add(e); }
                        void remove(Entity e) { all.remove(e); }
                        void step() { for (Entity e : new ArrayList<>(all)) if (all.contains(e)) e.update(this); }
                    }"""),
            "buffered-state", new Case("Refresh 22 differs", """
                    public class BufferedState extends Forest {
                        void spread() {
                            boolean[][] was = new boolean[ROWS][];
                            for (int y = 0; y < ROWS; y++) was[y] = burning[y].clone();
                            for (int i = 0; i < ROWS * COLUMNS; i++)
                                burning[i / COLUMNS][i % COLUMNS] = catchesFire(was, i % COLUMNS, i / COLUMNS);
                        }
                    }"""),
            "ring-buffer", new Case("Refresh 62 differs", """
                    class RingQueue {
                        String[] slots = new String[6];
                        long in, out;
                        boolean send(String e) { if (in - out == 6) return false; slots[(int) (in++ % 6)] = e; return true; }
                        String next() { return in == out ? null : slots[(int) (out++ % 6)]; }
                    }"""));

    @TempDir
    Path folder;

    @Test
    void theStarterAndABlankFailAndTheSolutionAndAnotherRightAnswerPass() throws LoadException, IOException {
        assertEquals(CASES.size(), Exercise.all().size());
        Rom blank = cartridge("", "");
        for (Exercise exercise : Exercise.all()) {
            Case expected = CASES.get(exercise.name());
            Rom solution = exercise.solution().load();
            Grader grader = new Grader(solution, Setup::new, REFRESHES);
            Path picture = folder.resolve(exercise.name() + ".png");
            assertEquals(new Mark(true, ""), grader.grade(solution, picture));

            Slide starter = exercise.starter();
            String other = starter.source().replace(starter.excerpt().text(), expected.otherAnswer());
            assertNotEquals(starter.source(), other);
            Mark mark = grader.grade(new Slide(other).load(), picture);
            assertTrue(mark.passed(), exercise.name() + ": " + mark);
            assertFalse(Files.exists(picture));

            assertFails(expected.reason(), grader.grade(starter.load(), picture));
            assertTrue(Files.exists(picture));
            assertFails("is blank", grader.grade(blank, picture));
            assertTrue(exercise.task().contains("Change "), exercise.task());
        }
    }

    @Test
    void aSteadyDelayOfTwoRefreshesPassesEitherWayButNotThreeOrAnUnsteadyOne() throws LoadException, IOException {
        Grader grader = new Grader(counter("n - 2"), Setup::new, 30);
        Path picture = folder.resolve("delay.png");
        assertEquals(new Mark(true, "The same pictures, 2 refreshes later."), grader.grade(counter("n - 4"), picture));
        assertEquals(new Mark(true, "The same pictures, 2 refreshes earlier."), grader.grade(counter("n"), picture));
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
    void anExcerptIsNumberedAsInTheFile() {
        for (Slide slide :
                List.of(Slide.of("Flip", "scenery/Bars"), Slide.of("World", "scenery/Turns"), Slide.of("Stale"))) {
            List<String> shown =
                    slide.excerpt().text().lines().map(String::strip).toList();
            List<String> inFile = slide.source()
                    .lines()
                    .skip(slide.excerpt().firstLine() - 1)
                    .limit(shown.size())
                    .map(String::strip)
                    .toList();
            assertEquals(inFile, shown);
            assertTrue(shown.size() > 5 && shown.size() <= 30);
        }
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
