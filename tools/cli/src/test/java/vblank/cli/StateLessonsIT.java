package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.api.Screen.WIDTH;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.cartridge.rom.LoadException;
import vblank.machine.model.Beam;

/** What the lessons on updates, queues and pages say will happen, happens. */
class StateLessonsIT {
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

    @Test
    void bodiesThatReadTheOldStateTradeSpeedsInEitherOrder() throws LoadException {
        try (Student student = Student.at("pages", "Odd and even").waits(360)) {
            assertTrue(student.reads("x 72 speed -8") && student.reads("x 136 speed 16"));
            student.taps(Button.A).waits(360);
            assertTrue(
                    student.reads("blue steps") && student.reads("x 72 speed -8") && student.reads("x 136 speed 16"));
        }
    }

    @Test
    void aMessageHasOneReaderOrWaitsAndAnEventHasAllOrNone() throws LoadException {
        try (Student student = Student.at("events", "Messages and events").waits(290)) {
            List.of("3 sent", "Speaker 1: 1", "Speaker 3: 1", "Score: 3", "Tutorial: 3")
                    .forEach(text -> assertTrue(student.reads(text), text));
            assertTrue(student.taps(Button.A).waits(220).reads("2 waiting") && student.reads("0 waiting"));
        }
    }

    @Test
    void aStalledMixerFillsTheRingAndNeverHoldsTheGameUp() throws LoadException {
        try (Student student = Student.at("events", "Two threads").waits(600)) {
            assertTrue(student.reads(" 0 refused"));
            assertEquals(60, student.taps(Button.A).measures(10).updates());
            assertTrue(student.reads("stalled") && !student.reads(" 0 refused"));
        }
    }
}
