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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.lessons.Lesson;
import vblank.desktop.lessons.LessonStep;
import vblank.host.driving.Rates;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/** What each lesson says will happen, happens. If a game changes, mend the game or the lesson, and remake the manual. */
class LessonsIT {
    private static final int TOP_OF_BARS = 12;
    private static final int FOOT_OF_BARS = 98;
    private static final String LOOT_HINT = "Loot!";

    @Test
    void noStepFaultsAndOneThatTearsWithVsyncOnWarnsOfFlashing() throws LoadException {
        for (LessonStep step :
                Lesson.all().stream().flatMap(lesson -> lesson.steps().stream()).toList()) {
            try (Student student = new Student(step).waits(120)) {
                assertEquals(Optional.empty(), student.machine.fault(), step.name());
                if (student.machine.settings().vsync()) {
                    assertEquals(step.canFlash(), student.machine.counts().torn() > 0, step.name());
                }
            }
        }
    }

    @Test
    void theManualHasEveryLessonsWordsCommandsAndScripts() throws IOException {
        Path docs = Path.of("..", "..", "docs");
        String manual = Files.readString(docs.resolve("lessons.md")).replaceAll("\\s+", " ");
        for (Lesson lesson : Lesson.all()) {
            List<String> parts = new ArrayList<>(List.of(lesson.title(), lesson.fits(), lesson.costs()));
            for (LessonStep step : lesson.steps()) {
                parts.addAll(List.of(step.look(), step.tryThis(), step.route().cartridge() + " " + step.settings()));
                if (!step.route().script().isEmpty()) {
                    Path script = docs.resolve("lessons/" + step.route().name() + ".txt");
                    assertEquals(step.route().script().lines().toList(), Files.readAllLines(script));
                }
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
        }
    }

    @Test
    void atFiftyNineTheTearRollsDownOnceASecondAndOnlyVsyncHealsIt() throws LoadException {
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
            assertEquals(0, student.sets("mode", "flip").measures(2).torn());
            assertNotEquals(0, student.sets("vsync", "off").measures(2).torn());
        }
        try (Student student = Student.at("tears", "Healed").taps(Button.A).waits(60)) {
            assertTrue(student.reads("slow writer"));
            assertEquals(0, student.machine.counts().torn());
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
    void aCopyTakesACycleForEachByteAndAFlipNone() throws LoadException {
        try (Student copy = Student.at("copy-and-flip", "Copy");
                Student flip = Student.at("copy-and-flip", "Flip")) {
            assertEquals(Set.of(19_200L), Set.copyOf(copies(copy)));
            assertEquals(List.of(), copies(flip));
        }
    }

    @Test
    void theBeamOvertakesEveryCopyAtOneMegahertzButNotAtOnePointThree() throws LoadException {
        try (Student student = Student.at("copy-and-flip", "A copy too slow")) {
            Rates slow = student.measures(5);
            assertEquals((double) slow.frames(), (double) slow.torn(), 1);
            assertEquals(0, student.sets("cpu", "1.3MHz").measures(2).torn());
            assertEquals(
                    0,
                    student.sets("mode", "flip").sets("cpu", "1MHz").measures(2).torn());
        }
    }

    @Test
    void vsyncHalvesTheRateOfALateGameAndAThirdPageRestoresIt() throws LoadException {
        try (Student onTime = Student.at("vsync", "On time");
                Student late = Student.at("vsync", "Just too late");
                Student triple = Student.at("vsync", "Triple buffering")) {
            Rates easy = onTime.measures(10);
            assertEquals(60, easy.frames());
            assertTrue(easy.load() < 50, easy.toString());
            for (int seconds = 0; seconds < 20; seconds += 2) {
                assertEquals(30, late.measures(2).frames());
            }
            Rates free = late.sets("vsync", "off").measures(10);
            assertEquals(50, (double) free.frames(), 4);
            assertNotEquals(0, free.torn());
            Rates restored = triple.measures(10);
            assertEquals(50, (double) restored.frames(), 4);
            assertEquals(0, restored.tornInAll());
        }
    }

    /** The race's own verdict: game time over true time. */
    private static boolean keepsTime(Student student) {
        student.waits(150);
        return IntStream.rangeClosed(96, 104).anyMatch(percent -> student.reads(" " + percent + "% "));
    }

    @Test
    void uncappedFollowsTheCpuAndANapOnlyStopsItBeingTooFast() throws LoadException {
        try (Student uncapped = Student.at("loops", "No timing");
                Student nap = Student.at("loops", "Take a nap")) {
            long fast = uncapped.measures(1).updates();
            assertTrue(fast > 180, fast + " updates a second");
            assertEquals(
                    fast / 2.0,
                    (double) uncapped.sets("cpu", "9MHz").measures(1).updates(),
                    fast / 20.0);
            assertTrue(nap.measures(2).updates() < 45);
            assertFalse(keepsTime(nap));
            assertTrue(keepsTime(nap.sets("cpu", "18MHz")));
        }
    }

    @Test
    void variableAndFixedStepsKeepTimeButOnlyFixedOnesAgree() throws LoadException {
        try (Student variable = Student.at("loops", "Variable steps");
                Student fixed = Student.at("loops", "Fixed steps")) {
            assertTrue(keepsTime(variable));
            assertTrue(variable.measures(2).updates() < 45);
            assertTrue(keepsTime(fixed));
            Rates rates = fixed.measures(4);
            assertEquals(60, (double) rates.updates(), 1);
            assertTrue(rates.frames() < 45);
            assertEquals(2, Set.copyOf(fixed.shapes(Palette.PINK)).size());
            List<BitSet> ends = fixed.shapes(Palette.GREEN);
            assertEquals(List.of(ends.get(0), ends.get(0)), ends);
        }
    }

    @Test
    void heavyUpdatesMakeTheFixedLoopSkipButNotTheAdaptiveOne() throws LoadException {
        try (Student student = Student.at("loops", "Fixed steps")
                .sets("cpu", "18MHz")
                .taps(Button.A)
                .waits(120)) {
            Rates heavy = student.measures(4);
            assertTrue(heavy.skipped() > 0 && heavy.frames() > 0, heavy.toString());
            assertEquals(
                    0, student.sets("loop", "adaptive").waits(60).measures(4).skipped());
        }
    }

    @Test
    void theOrderDecidesTheSlapsUntilThereAreTwoFlags() throws LoadException {
        try (Student harry = Student.at("slaps", "Harry first").waits(200);
                Student chump = Student.at("slaps", "Chump first").waits(200);
                Student two = Student.at("slaps", "Two flags").waits(200)) {
            assertTrue(harry.reads("Harry\u2192Baldy\u2192Chump\u2192Harry"));
            assertTrue(chump.reads("beat 1") && chump.reads("Harry slaps Baldy"));
            assertTrue(two.reads("beat 2") && two.reads("Harry slaps Baldy"));
            assertTrue(two.taps(Button.A).taps(Button.LEFT).reads("Baldy slaps Chump"));
            assertTrue(two.reads("Every order gives the same"));
            assertFalse(two.taps(Button.B).reads("Every order gives the same"));
        }
    }

    private static int figure(Student student, String watch, String pattern) {
        Matcher figure = Pattern.compile(pattern).matcher(student.watch(watch));
        return figure.find() ? Integer.parseInt(figure.group(1)) : -1;
    }

    @Test
    void theFirstKillIsHeardByATutorialThatThenStopsListening() throws LoadException {
        try (Student student = Student.at("events", "Three listeners").waits(250)) {
            int listening = figure(student, "Events", "(\\d+) listening");
            int heard = figure(student, "Events", "(\\d+) heard");
            assertFalse(student.reads(LOOT_HINT));
            assertTrue(student.waits(130).reads(LOOT_HINT));
            assertEquals(listening - 1, figure(student, "Events", "(\\d+) listening"));
            assertTrue(figure(student, "Events", "(\\d+) heard") > heard);
        }
    }

    @Test
    void theTitleHasFewerListenersAndLeavesEventsUnheard() throws LoadException {
        try (Student student = Student.at("events", "Fewer listeners").waits(300)) {
            assertTrue(figure(student, "Events", "(\\d+) unheard") > 0, student.watch("Events"));
            int listening = figure(student, "Events", "(\\d+) listening");
            assertTrue(figure(student.taps(Button.START), "Events", "(\\d+) listening") > listening + 5);
        }
    }

    @Test
    void sixOrdersDisagreeInPlaceAndAgreeInPages() throws LoadException {
        try (Student student = Student.at("pages", "Six orders").waits(300)) {
            // The first shape of each colour is its column's heading.
            List<BitSet> inPlace = student.shapes(Palette.PINK);
            List<BitSet> paged = student.shapes(Palette.GREEN);
            assertEquals(7, paged.size());
            assertEquals(1, Set.copyOf(paged.subList(1, 7)).size());
            assertTrue(Set.copyOf(inPlace.subList(1, 7)).size() > 1);
            assertTrue(student.watch("ship").contains("newest"));
        }
    }

    @Test
    void thePlannersPageGrowsOldUnwrittenWhileTheBattleGoesOn() throws LoadException {
        try (Student student = Student.at("pages", "A slow reader")) {
            int oldest = 0;
            for (int refresh = 0; refresh < 300; refresh++) {
                oldest = Math.max(oldest, figure(student.waits(1), "battle", "age (\\d+), 1 reading"));
            }
            assertTrue(oldest >= 55 && oldest <= 125, "held for " + oldest + " updates");
            assertEquals(4, student.watch("battle").lines().count());
            assertTrue(student.reads("planner"));
        }
    }
}
