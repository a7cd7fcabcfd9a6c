package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.api.Screen.WIDTH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.cartridge.rom.LoadException;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonStep;
import vblank.host.analysis.Scan;
import vblank.host.analysis.ScanLog;
import vblank.host.driving.Rates;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/** What each lesson says will happen, happens. If the words change, remake the manual. */
class LessonsIT {
    private static final int TOP_OF_BARS = 0;
    private static final int FOOT_OF_BARS = 119;

    @Test
    void noStepFaultsAndOneThatTearsWarnsOfFlashing() throws LoadException {
        for (LessonStep step :
                Lesson.all().stream().flatMap(lesson -> lesson.steps().stream()).toList()) {
            try (Student student = new Student(step).waits(60)) {
                assertEquals(Optional.empty(), student.machine.fault(), step.name());
                if (step.tearing() != LessonStep.Tearing.NOT_THE_SUBJECT) {
                    assertEquals(step.canFlash(), student.machine.counts().torn() > 0, step.name());
                }
            }
        }
    }

    @Test
    void theManualHasEveryLessonsWordsAndPicture() throws IOException {
        Path docs = Path.of("..", "..", "docs");
        String manual = Files.readString(docs.resolve("lessons.md")).replaceAll("\\s+", " ");
        for (Lesson lesson : Lesson.all()) {
            List<String> parts = new ArrayList<>(List.of(lesson.title(), lesson.fits(), lesson.costs()));
            for (LessonStep step : lesson.steps()) {
                parts.add(step.look());
            }
            parts.forEach(part -> assertTrue(manual.contains(part), "run tools/pictures/Pictures.java, for: " + part));
            assertTrue(Files.exists(docs.resolve("pictures/" + lesson.id() + ".png")));
        }
    }

    /** The rows of the face's grid that have something in them: the eyes, and the mouth's two. */
    private static long rowsOfFace(Student student) {
        return student.shapes(Palette.YELLOW).stream()
                .filter(shape -> shape.length() > 12 * WIDTH)
                .count();
    }

    @Test
    void onePageShowsEyesWithNoMouthUntilTheWaitIsShort() throws LoadException {
        try (Student student = Student.at("face", "One page")) {
            for (int refresh = 0; refresh < 30; refresh++) {
                assertEquals(1, rowsOfFace(student.waits(1)));
            }
            IntStream.range(0, 5).forEach(times -> student.taps(Button.LEFT));
            assertEquals(3, rowsOfFace(student));
        }
    }

    @Test
    void twoPagesShowTheWholeFaceWhateverTheWait() throws LoadException {
        try (Student student = Student.at("face", "Two pages").taps(Button.RIGHT)) {
            for (int shortened = 0; shortened <= 10; shortened++) {
                assertEquals(3, rowsOfFace(student));
                student.taps(Button.LEFT);
            }
            assertEquals(0, student.machine.counts().torn());
        }
    }

    private static boolean sameRow(byte[] one, int y, byte[] other, int otherY) {
        int gutter = 26;
        return Arrays.equals(
                one, y * WIDTH + gutter, (y + 1) * WIDTH, other, otherY * WIDTH + gutter, (otherY + 1) * WIDTH);
    }

    /** The first line on which the bars stand elsewhere than at the top; 0 if there is none. */
    private static int tearLine(Student student) {
        byte[] scanned = student.waits(1).machine.scanned();
        return IntStream.range(TOP_OF_BARS, FOOT_OF_BARS)
                .filter(y -> !sameRow(scanned, y, scanned, TOP_OF_BARS))
                .findFirst()
                .orElse(0);
    }

    /** Positive if the frame at the top of a refresh is newer than the one at its foot. */
    private static int topAgainstFoot(Student student) {
        List<byte[]> frames = new ArrayList<>();
        student.machine.attach(new Probe() {
            @Override
            public void frameFinished(long frame, long dot, byte[] page) {
                frames.add(page.clone());
            }
        });
        byte[] scanned = student.waits(4).machine.scanned().clone();
        student.waits(1);
        int[] found = IntStream.of(TOP_OF_BARS, FOOT_OF_BARS)
                .map(y -> IntStream.range(0, frames.size())
                        .filter(frame -> sameRow(frames.get(frame), y, scanned, y))
                        .findFirst()
                        .orElseThrow())
                .toArray();
        return Integer.compare(found[0], found[1]);
    }

    @Test
    void aFastWriterLeavesTheOlderFrameOnTopAndASlowOneTheNewer() throws LoadException {
        try (Student fast = Student.at("tears", "Fast writer");
                Student slow = Student.at("tears", "Slow writer")) {
            assertEquals(-1, topAgainstFoot(fast));
            assertEquals(1, topAgainstFoot(slow));
            assertEquals(tearLine(fast), tearLine(fast.waits(20)), 1);
            assertEquals(60, fast.measures(2).frames());
            assertEquals(60, slow.measures(2).frames());
        }
    }

    @Test
    void theLabLabelsEachOfThoseTearsAsTwoFramesAndNothingElse() throws LoadException {
        for (String step : List.of("Fast writer", "Slow writer")) {
            try (Student student = Student.at("tears", step)) {
                ScanLog log = new ScanLog(student.machine);
                student.machine.attach(log);
                long first = Beam.refresh(student.machine.dot()) + 3;
                student.waits(105);
                for (long refresh = first; refresh < first + 100; refresh++) {
                    Scan scan = log.scan(refresh).orElseThrow();
                    assertEquals(2, scan.bands().size(), step);
                    assertTrue(scan.unfinished().isEmpty(), step);
                }
            }
        }
    }

    @Test
    void atFiftyNineTheTearRollsDownOnceASecondAndVsyncHealsATear() throws LoadException {
        try (Student student = Student.at("tears", "A rolling tear")) {
            int[] lines = IntStream.range(0, 180)
                    .map(refresh -> tearLine(student))
                    .filter(y -> y > 0)
                    .toArray();
            long restarts = IntStream.range(1, lines.length)
                    .filter(i -> lines[i] < lines[i - 1])
                    .count();
            assertTrue(restarts >= 2 && restarts <= 4, Arrays.toString(lines));
            assertTrue(IntStream.of(lines).distinct().count() > 20);
        }
        try (Student student = Student.at("tears", "Healed")) {
            assertEquals(0, student.machine.counts().torn());
            assertNotEquals(0, student.sets("vsync", "off").measures(2).torn());
        }
    }

    /** The cycles of each copy in a second. */
    private static List<Long> copies(Student student) {
        List<Long> cycles = new ArrayList<>();
        long hertz = student.machine.settings().hertz();
        student.machine.attach(new Probe() {
            private long began = -1;

            @Override
            public void activity(Activity activity, long dot) {
                if (began >= 0) {
                    cycles.add((dot - began) * hertz / Beam.DOTS_PER_SECOND);
                }
                began = activity == Activity.COPY ? dot : -1;
            }
        });
        student.waits(60);
        return cycles;
    }

    @Test
    void aCopyTakesACycleForEachByteAndSoHalvesTheRateOfAFlip() throws LoadException {
        try (Student copy = Student.at("copy-and-flip", "Copy");
                Student flip = Student.at("copy-and-flip", "Flip")) {
            assertEquals(Set.of(19_200L), Set.copyOf(copies(copy)));
            assertEquals(List.of(), copies(flip));
            assertEquals(30, copy.measures(2).frames());
            assertEquals(60, flip.measures(2).frames());
        }
    }

    @Test
    void aFlipHandsBackAStalePageAndACopyDoesNot() throws LoadException {
        try (Student flip = Student.at("copy-and-flip", "A stale page").waits(280);
                Student copy = Student.at("copy-and-flip", "A stale page")
                        .sets("mode", "copy")
                        .waits(260)) {
            assertEquals(4 * 18, flip.count(Palette.ORANGE, 101));
            assertEquals(8 * 18, copy.count(Palette.ORANGE, 101));
        }
    }

    @Test
    void theBeamOvertakesEveryCopyAtOneMegahertzButNotAtOnePointThree() throws LoadException {
        try (Student student = Student.at("copy-and-flip", "A copy too slow")) {
            Rates slow = student.measures(5);
            assertEquals((double) slow.frames(), (double) slow.torn(), 1);
            assertEquals(0, student.sets("cpu", "1.3MHz").measures(2).torn());
        }
    }

    @Test
    void aSwapMovesTheReferencesAndNotThePages() throws LoadException {
        try (Student student = Student.at("copy-and-flip", "Two references").waits(100)) {
            int corner = 65 * WIDTH + 13;
            assertEquals(Palette.ORANGE, student.machine.scanned()[corner]);
            assertEquals(Palette.CYAN, student.waits(30).machine.scanned()[corner]);
            assertEquals(Palette.BROWN, student.machine.scanned()[corner + 5 * WIDTH + 80]);
        }
    }

    @Test
    void theBarsAreNumberedAsTheLabNumbersFrames() throws LoadException {
        for (String step : List.of("Copy", "Flip")) {
            try (Student student = Student.at("copy-and-flip", step).waits(150)) {
                ScanLog log = new ScanLog(student.machine);
                student.machine.attach(log);
                Scan scan = log.scan(Beam.refresh(student.waits(6).machine.dot()) - 1)
                        .orElseThrow();
                assertTrue(student.reads("" + scan.bands().get(0).firstFrame()), step);
            }
        }
    }
}
