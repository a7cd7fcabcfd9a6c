package vblank.machine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Memory;
import vblank.machine.judges.Counts;
import vblank.machine.model.Activity;
import vblank.machine.model.Mode;

class BufferingTest {
    /** Fills each frame with the number of updates so far, so a pixel tells which frame it came from. */
    private static TestMachine counter(String script, int cyclesBetweenRows) {
        int[] updates = {0};
        return new TestMachine(script, console -> updates[0]++, (console, screen) -> {
            for (int y = 0; y < 120; y++) {
                screen.fillRect(0, y, 160, 1, updates[0]);
                console.burn(cyclesBetweenRows);
            }
        });
    }

    private static long facesWithoutAMouth(String mode) {
        TestMachine bench = TestMachine.drawing("mode " + mode, (console, screen) -> {
            screen.clear(0);
            screen.pixel(1, 1, 7);
            screen.pixel(4, 1, 7);
            console.burn(100_000);
            screen.pixel(1, 3, 7);
            screen.pixel(2, 4, 7);
            screen.pixel(3, 4, 7);
            screen.pixel(4, 3, 7);
        });
        bench.runOnce(30);
        assertTrue(IntStream.range(0, 30).anyMatch(r -> bench.shown(r, 4, 1) == 7), "the eyes were shown");
        return IntStream.range(0, 30)
                .filter(r -> bench.shown(r, 4, 1) == 7 && bench.shown(r, 2, 4) == 0)
                .count();
    }

    @Test
    void oneBufferCanShowEyesWithNoMouthAndTwoNeverDo() {
        assertTrue(facesWithoutAMouth("single") > 0);
        for (String mode : List.of("copy", "flip", "triple")) {
            assertEquals(0, facesWithoutAMouth(mode), mode);
        }
    }

    @Test
    void aWriterThatOvertakesTheBeamLeavesTheOlderFrameOnTop() {
        TestMachine bench = counter("mode single; loop nap", 0);
        bench.runOnce(6);
        assertEquals(List.of(5, 6), List.of(bench.shown(5, 0, 0), bench.shown(5, 0, 119)));
    }

    @Test
    void aWriterThatTheBeamOvertakesLeavesTheNewerFrameOnTop() {
        int[] frame = {0};
        TestMachine bench = TestMachine.drawing("mode single; loop uncapped; cpu 1MHz", (console, screen) -> {
            console.waitForLine(130);
            screen.clear(++frame[0]);
        });
        bench.runOnce(2);
        assertEquals(List.of(1, 0), List.of(bench.shown(1, 0, 0), bench.shown(1, 0, 119)));
    }

    @Test
    void aTearCanFallInTheMiddleOfALine() {
        // A call costs 8 cycles, so the clear starts in cycle 1,008: byte n lands at dot 100.8 + n / 10.
        TestMachine bench = TestMachine.drawing("mode single; loop nap", (console, screen) -> screen.clear(9));
        bench.runOnce(1);
        assertEquals(List.of(0, 9), List.of(bench.shown(0, 111, 0), bench.shown(0, 112, 0)));
    }

    @Test
    void copyingAndFlippingGiveTheSamePicturesAndCopyingCostsAPageMore() {
        TestMachine copy = counter("mode copy", 0);
        TestMachine flip = counter("mode flip", 0);
        Counts copied = copy.runOnce(20);
        Counts flipped = flip.runOnce(20);
        assertArrayEquals(copy.refreshes.toArray(), flip.refreshes.toArray());
        assertEquals(0, copied.torn() + flipped.torn());
        assertEquals(20 * 19_200 / 10, copied.busyDots() - flipped.busyDots(), "ten cycles a dot");
    }

    @Test
    void aTearStandsStillNearTheTopAtSixtyAndRollsDownAtFiftyNine() {
        TestMachine still = counter("mode flip; vsync off; loop nap", 0);
        TestMachine rolling = counter("mode flip; vsync off; loop nap; tick-rate 59", 0);
        still.runOnce(30);
        rolling.runOnce(30);
        for (int refresh = 1; refresh < 30; refresh++) {
            assertEquals(12, still.tearLine(refresh));
            assertTrue(rolling.tearLine(refresh) > rolling.tearLine(refresh - 1));
        }
    }

    @ParameterizedTest
    @CsvSource({"1.3MHz, false", "1.0MHz, true"})
    void copyingWithVsyncTearsOnlyWhereTheBeamOvertakesTheCopy(String clock, boolean tears) {
        assertEquals(tears, counter("mode copy; cpu " + clock, 0).runOnce(60).torn() > 0);
    }

    @Test
    void aSingleBufferIsCleanWhenTheBytesSaySo() {
        int[] frame = {0};
        Counts counts = TestMachine.drawing("mode single", (console, screen) -> {
                    console.waitForLine(120);
                    screen.clear(++frame[0]);
                })
                .runOnce(20);
        assertEquals(0, counts.torn());
    }

    @Test
    void aRefreshThatShowsAllOfAFrameStillInProgressIsCleanOnceThatFrameEnds() {
        try (TestMachine bench = TestMachine.drawing("mode single", (console, screen) -> {
            console.waitForLine(120);
            screen.clear(3);
            console.burn(600_000);
        })) {
            bench.machine.run(2);
            assertEquals(1, bench.machine.counts().torn());
            bench.machine.run(1);
            assertEquals(0, bench.machine.counts().torn());
        }
    }

    @Test
    void vsyncHalvesTheRateOfASlightlySlowGameAndTripleBufferingRestoresIt() {
        // A pass is 1,000 + 120 * (8 + 160 + 8 + 2,400) cycles: 58 of them a second.
        assertEquals(30, counter("mode flip", 2400).runOnce(60).frames());
        Counts triple = counter("mode triple", 2400).runOnce(60);
        assertEquals(58, triple.frames());
        assertEquals(0, triple.torn() + triple.dropped());
    }

    @Test
    void tripleBufferingDropsAllButTheNewestFrameOfEachRefresh() {
        // A pass of 1,000 + 8 + 28,992 cycles is a tenth of a refresh.
        Counts counts = TestMachine.drawing("mode triple", (console, screen) -> console.burn(28_992))
                .runOnce(10);
        assertEquals(99, counts.frames());
        assertEquals(97 - 10, counts.dropped(), "frame 97 is the tenth to go on display");
    }

    @ParameterizedTest
    @CsvSource({"single, 4", "copy, 4", "flip, 3"})
    void theNextFrameStartsFromWhatTheModeLeaves(String mode, int expected) {
        List<Integer> found = new ArrayList<>();
        TestMachine.drawing("loop nap; mode " + mode, (console, screen) -> {
                    found.add(console.memory().peek(Memory.DRAW_PAGE));
                    screen.clear(found.size());
                })
                .runOnce(8);
        assertEquals(expected, found.get(4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"single", "copy", "flip", "triple"})
    void aChangeOfModeShowsNoBlankPicture(String from) {
        for (Mode to : Mode.values()) {
            int[] frames = {0};
            TestMachine bench =
                    TestMachine.drawing("mode single; 2 mode " + from + "; 5 mode " + to, (console, screen) -> {
                        if (frames[0]++ == 0) {
                            screen.clear(9);
                        }
                    });
            bench.runOnce(10);
            assertTrue(IntStream.range(1, 10).allMatch(r -> bench.shown(r, 80, 60) == 9), from + " to " + to);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"copy", "flip"})
    void leavingTripleBufferingInTheMiddleOfAScanTearsNothing(String to) {
        for (int load = 0; load < 400_000; load += 23_000) {
            int[] frames = {0};
            Counts counts = TestMachine.drawing(
                            "mode triple; loop uncapped; load " + load + "; 5 mode " + to,
                            (console, screen) -> screen.clear(++frames[0]))
                    .runOnce(12);
            assertEquals(0, counts.torn(), "with a load of " + load);
        }
    }

    @Test
    void theHorizonStopsTheCpuInTheMiddleOfAFill() {
        try (TestMachine bench = TestMachine.drawing("", (console, screen) -> screen.clear(9))) {
            // Dot 600 is cycle 6,000, and the clear began in cycle 1,008.
            bench.machine.runTo(600);
            assertEquals(List.of(9, 0), List.of(bench.machine.peek(4991), bench.machine.peek(4992)));
            assertEquals(Activity.DRAW, bench.machine.activity());
        }
    }
}
