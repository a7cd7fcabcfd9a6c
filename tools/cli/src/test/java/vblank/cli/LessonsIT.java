package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.api.Screen.WIDTH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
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
        int gutter = 20;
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
    void vsyncHalvesTheRateOfALateGameAndAThirdPageRestoresIt() throws LoadException {
        try (Student onTime = Student.at("vsync", "On time");
                Student late = Student.at("vsync", "Just too late");
                Student triple = Student.at("vsync", "Triple buffering")) {
            Rates easy = onTime.measures(2);
            assertEquals(60, easy.frames());
            assertEquals(33, (double) easy.load(), 4);
            assertEquals(30, late.measures(2).frames());
            assertEquals(53, triple.measures(4).frames());
        }
    }

    /** The length of the bar of game time less that of real time, two seconds into a lap. */
    private static long lead(Student student) {
        while (student.count(Palette.CYAN, 98) > 40) {
            student.waits(5);
        }
        student.waits(100);
        return student.count(Palette.ORANGE, 110) - student.count(Palette.CYAN, 98);
    }

    @Test
    void uncappedFollowsTheCpuAndANapOnlyStopsItBeingTooFast() throws LoadException {
        try (Student uncapped = Student.at("loops", "No timing");
                Student nap = Student.at("loops", "Take a nap")) {
            assertTrue(lead(uncapped) > 20);
            long fast = uncapped.measures(1).updates();
            assertEquals(
                    fast / 2.0,
                    (double) uncapped.sets("cpu", "9MHz").measures(1).updates(),
                    fast / 20.0);
            assertTrue(lead(nap) < -20);
            assertEquals(0, (double) lead(nap.sets("cpu", "18MHz")), 8);
        }
    }

    @Test
    void variableStepsClearTheWallOnOneMachineOnlyAndFixedStepsOnBoth() throws LoadException {
        try (Student fast = Student.at("loops", "Variable steps");
                Student slow = Student.at("loops", "On a slow CPU");
                Student fixed = Student.at("loops", "Fixed steps")) {
            for (Student student : List.of(fast, slow, fixed)) {
                assertEquals(0, (double) lead(student), 8);
            }
            for (int jump = 0; jump < 3; jump++) {
                assertTrue(fast.waits(120).reads("cleared the wall"));
                assertTrue(slow.waits(120).reads("hit the wall"));
                assertTrue(fixed.waits(120).reads("cleared the wall"));
            }
            Rates rates = fixed.measures(4);
            assertEquals(60, (double) rates.updates(), 1);
            assertTrue(rates.frames() < 20);
        }
    }

    @Test
    void heavyUpdatesSlowTheGameDownButNeverLookLikeAnEndlessLoop() throws LoadException {
        try (Student heavy = Student.at("loops", "Too heavy");
                Student slow = Student.at("loops", "Fixed steps").taps(Button.A)) {
            assertTrue(lead(heavy) < -8);
            for (Student student : List.of(heavy, slow)) {
                assertTrue(student.measures(2).frames() >= 4);
                for (int refresh = 0; refresh < 60; refresh++) {
                    assertEquals(Optional.empty(), student.waits(1).machine.stuckAt());
                }
            }
        }
    }

    @Test
    void aSkeletonWithALoopOfItsOwnIsDrawnOnceAndOneWithFieldsWalks() throws LoadException {
        try (Student stuck = Student.at("updates", "A loop of its own");
                Student walking = Student.at("updates", "A step at a time")) {
            Set<Integer> lines = new HashSet<>();
            for (int refresh = 0; refresh < 30; refresh++) {
                lines.add(stuck.waits(1).machine.cartridgeStack().get(0).getLineNumber());
            }
            assertTrue(lines.size() >= 2, "it runs both inner loops");
            assertTrue(stuck.reads("frames drawn: 1 "));
            assertNotEquals(walking.shapes(Palette.WHITE), walking.waits(30).shapes(Palette.WHITE));
        }
    }

    @Test
    void theStatuesFireEveryNinetyAndEveryEightyUpdates() throws LoadException {
        try (Student student = Student.at("updates", "Many entities")) {
            List.of("90", "180", "270", "80", "160", "240").forEach(shot -> assertTrue(student.reads(shot), shot));
        }
    }

    @Test
    void removalDuringTheWalkSkipsAnEntityAndTheSafeWorldNone() throws LoadException {
        try (Student hasty = Student.at("updates", "A skipped turn").waits(180);
                Student safe = Student.at("updates", "Safe removal").waits(180)) {
            long cell = 22;
            IntUnaryOperator row = entity -> 13 * (entity - 'A' + 1);
            assertEquals(cell, hasty.count(Palette.RED, row.applyAsInt('C')));
            assertEquals(2 * cell, hasty.count(Palette.FOREST, row.applyAsInt('F')));
            assertEquals(List.of(), safe.shapes(Palette.RED));
            assertEquals(3 * cell, safe.count(Palette.FOREST, row.applyAsInt('E')));
            assertEquals(cell, safe.count(Palette.FOREST, row.applyAsInt('F')));
        }
    }

    @Test
    void theOrderDecidesTheSlapsUntilThereAreTwoFlags() throws LoadException {
        try (Student harry = Student.at("slaps", "Harry first").waits(10);
                Student chump = Student.at("slaps", "Chump first").waits(10);
                Student two = Student.at("slaps", "Two flags").waits(120)) {
            assertTrue(harry.reads("3 slaps"));
            assertTrue(chump.reads("1 slap ") && chump.reads("Harry\u2192Baldy"));
            assertTrue(two.reads("0 slaps") && two.reads("Chump\u2192Harry"));
            int story = 42 * WIDTH;
            byte[] first = two.machine.scanned().clone();
            for (int order = 1; order < 6; order++) {
                byte[] other = two.taps(Button.RIGHT).waits(120).machine.scanned();
                assertEquals(-1, Arrays.mismatch(first, story, first.length, other, story, other.length));
            }
        }
    }

    @Test
    void eventsWaitInTheRingWhichWrapsAndRefusesTheSeventh() throws LoadException {
        try (Student student = Student.at("events", "A ring of slots").waits(60)) {
            assertTrue(student.reads("3 waiting") && student.reads("died") && student.reads("hurt"));
            student.taps(Button.B);
            IntStream.range(0, 5).forEach(times -> student.taps(Button.A));
            assertTrue(student.reads("6 waiting") && student.reads("1 refused"));
        }
    }

    @Test
    void aDeathReachesThreeListenersAndAStepNone() throws LoadException {
        try (Student student = Student.at("events", "Three listeners").waits(100)) {
            assertTrue(student.reads("heard 1") && !student.reads("heard 0"));
            student.taps(Button.A).taps(Button.B).taps(Button.B).taps(Button.B).waits(100);
            assertTrue(student.reads("nobody wants") && student.reads("heard 3") && student.reads("heard 2"));
        }
    }

    @Test
    void aBlockingSoundStallsTheFrameAQueueFreesItAndEqualRequestsMerge() throws LoadException {
        try (Student blocking = Student.at("events", "Sound that blocks").waits(120);
                Student queued = Student.at("events", "Sound in a queue").waits(120);
                Student merged = Student.at("events", "Two wails merge")) {
            assertTrue(blocking.machine.counts().longestFrameDots() > 10L * Beam.DOTS_PER_REFRESH);
            assertTrue(queued.machine.counts().longestFrameDots() < Beam.DOTS_PER_REFRESH);
            assertTrue(queued.count(Palette.CYAN, 20) - blocking.count(Palette.CYAN, 20) >= 10);
            assertTrue(queued.reads("played: 2"));
            assertTrue(merged.waits(50).reads("wail at 0.5") && !merged.reads("wail at 0.3"));
            assertTrue(merged.waits(70).reads("asked for: 2") && merged.reads("played: 1"));
        }
    }

    @Test
    void sixOrdersDisagreeInPlaceAndAgreeInPages() throws LoadException {
        try (Student student = Student.at("pages", "Six orders").waits(150)) {
            // The first shape of each colour is its column's heading.
            List<BitSet> paged = student.shapes(Palette.GREEN);
            assertEquals(7, paged.size());
            assertEquals(1, Set.copyOf(paged.subList(1, 7)).size());
            assertTrue(Set.copyOf(student.shapes(Palette.PINK).subList(1, 7)).size() > 1);
        }
    }

    @Test
    void aLockedPageStaysAsItWasUntilItIsLetGo() throws LoadException {
        try (Student student = Student.at("pages", "A page manager").waits(350)) {
            assertTrue(student.reads("locked") && student.reads("step 2 ") && student.reads("step 8 "));
            assertFalse(student.taps(Button.A).waits(45).reads("step 2 "));
        }
    }
}
