package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.cartridge.rom.LoadException;
import vblank.host.driving.Rates;

/** What the lessons on vsync and loops say will happen, happens. */
class TimeLessonsIT {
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
    void anEventLoopStandsStillUntilAKeyAndAGameLoopDoesNot() throws LoadException {
        try (Student waiting = Student.at("loops", "An event loop");
                Student running = Student.at("loops", "A game loop")) {
            assertTrue(waiting.waits(700).reads("frames drawn: 1 "));
            assertTrue(waiting.taps(Button.RIGHT).reads("frames drawn: 2 "));
            assertEquals(60, running.measures(1).frames());
        }
    }

    @Test
    void roundingPartsTwoComputersUnlessTheirStepsAreFixed() throws LoadException {
        try (Student student = Student.at("loops", "Drifting apart").waits(240)) {
            assertTrue(student.reads("apart") && !student.reads("0.00000 apart"));
            assertEquals(
                    List.of(0L, true),
                    List.of(student.count(Palette.GREEN, 50), student.count(Palette.GREEN, 110) > 0));
        }
    }

    @Test
    void theAdaptiveLoopKeepsTimeUnderHeavyUpdatesInLongSteps() throws LoadException {
        try (Student student = Student.at("loops", "The adaptive loop")) {
            assertEquals(0, (double) lead(student), 8);
            assertTrue(student.measures(2).updates() < 50);
            assertEquals(60, (double) student.taps(Button.A).measures(2).updates(), 1);
        }
    }

    @Test
    void aBlendedBallMovesBetweenUpdates() throws LoadException {
        try (Student student = Student.at("loops", "Blending").waits(80)) {
            Set<List<BitSet>> plain = new HashSet<>();
            Set<List<BitSet>> blended = new HashSet<>();
            for (int refresh = 0; refresh < 36; refresh++) {
                plain.add(student.waits(1).shapes(Palette.ORANGE));
                blended.add(student.shapes(Palette.CYAN));
            }
            assertTrue(plain.size() <= 4 && blended.size() > 25, plain.size() + " and " + blended.size());
        }
    }

    @Test
    void waitingForTheBlankDelaysAKeyMostAndAThirdPageWinsSomeBack() throws LoadException {
        try (Student student = Student.at("vsync", "From key to picture").waits(900)) {
            long[] bars = IntStream.range(0, 5)
                    .mapToLong(row ->
                            student.count(Palette.GREY, 34 + 17 * row) + student.count(Palette.ORANGE, 34 + 17 * row))
                    .toArray();
            long quick = Math.max(bars[0], bars[4]);
            assertTrue(quick < bars[3] && bars[3] < Math.min(bars[1], bars[2]), Arrays.toString(bars));
        }
    }
}
