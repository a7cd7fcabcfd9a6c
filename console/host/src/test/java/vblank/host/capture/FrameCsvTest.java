package vblank.host.capture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.host.analysis.FrameTimer;
import vblank.host.analysis.FrameTimes;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.input.Script;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * Every figure here is worked out by hand. At 18 MHz a dot is 10 cycles. A refresh is 30,000 dots, its vertical blank
 * begins at dot 24,000, and a millisecond is 1,800 dots. A button is pressed at refresh 2, which is dot 60,000.
 */
class FrameCsvTest {
    private static final int CALL = 8;

    /** A cartridge that hands its console to draw. */
    private abstract static class Drawing implements Cartridge {
        private final List<Console> console = new ArrayList<>();
        private int frame;

        @Override
        public void boot(Console given) {
            console.add(given);
        }

        @Override
        public void update(Console given) {}

        @Override
        public void draw(Screen screen) {
            draw(screen, console.get(0), ++frame);
        }

        abstract void draw(Screen screen, Console console, int frame);
    }

    /**
     * A pass costs 1,000 for the loop, 29,000 for the update, 40,800 before the clear's first byte and 19,200 for its
     * bytes: 90,000 cycles, or 9,000 dots, or 5 ms. Each frame has a colour of its own.
     */
    private static final class FiveMilliseconds extends Drawing {
        @Override
        public void update(Console console) {
            console.burn(29_000 - CALL);
        }

        @Override
        void draw(Screen screen, Console console, int frame) {
            console.burn(40_800 - 2 * CALL);
            screen.clear(1 + frame % 200);
        }
    }

    @TempDir
    Path folder;

    private List<String> csv(Cartridge cartridge, int refreshes, Map<String, String> settings) throws IOException {
        Path file = folder.resolve("frames.csv");
        try (FrameCsv csv = FrameCsv.open(file);
                Machine machine = machine(cartridge, settings)) {
            machine.attach(csv.probe());
            machine.run(refreshes);
            csv.commit(machine.dot());
            List<String> lines = Files.readAllLines(file);
            assertEquals(machine.counts().frames(), lines.size() - 1);
            assertEquals(
                    machine.counts().dropped(),
                    lines.stream().filter(line -> line.endsWith("dropped")).count());
            return lines;
        }
    }

    private List<String> csv(Map<String, String> settings) throws IOException {
        return csv(new FiveMilliseconds(), 10, settings);
    }

    private static Machine machine(Cartridge cartridge, Map<String, String> settings) {
        return new ThreadedMachine(
                new Setup(new Unmetered(cartridge))
                        .settings(Settings.DEFAULT.with(settings))
                        .script(Script.parse("2 press a", "test").events()),
                Video.INLINE);
    }

    private static String ms(int dots) {
        return String.format(Locale.ROOT, "%.3f", dots / 1800.0);
    }

    /** The row of a shown frame that had one update. A negative time stands for an empty cell. */
    private static String shown(int frame, int start, int busy, int waiting, int toScreen, int onScreen, int input) {
        return frame + "," + ms(start) + ",1," + ms(busy) + "," + ms(waiting) + "," + ms(toScreen) + "," + ms(onScreen)
                + "," + (input < 0 ? "" : ms(input)) + ",shown";
    }

    @Test
    void flipStartsAFrameAtOneBlankAndShowsItAfterTheNext() throws IOException {
        List<String> rows = csv(Map.of("mode", "flip"));
        assertEquals(
                "frame,start_ms,updates,busy_ms,waiting_ms,start_to_screen_ms,on_screen_ms,input_to_screen_ms,fate",
                rows.get(0));
        // Frame 1 starts at power-on, waits for the blank and is shown from the top of refresh 1.
        assertEquals("1,0.000,1,5.000,8.333,16.667,16.667,,shown", rows.get(1));
        // Frame 4 starts at the blank of refresh 2, so it reads the press. It flips at the blank of refresh 3.
        int start = 2 * 30_000 + 24_000;
        assertEquals(shown(4, start, 9_000, 30_000 - 9_000, 120_000 - start, 30_000, 120_000 - 60_000), rows.get(4));
        assertEquals("4,46.667,1,5.000,11.667,20.000,16.667,33.333,shown", rows.get(4));
    }

    @Test
    void copyIsBusierByTheCopyAndStartsThatMuchLater() throws IOException {
        int copy = 19_200 / 10;
        int start = 2 * 30_000 + 24_000 + copy;
        assertEquals(
                shown(4, start, 9_000 + copy, 30_000 - 9_000 - copy, 120_000 - start, 30_000, 120_000 - 60_000),
                csv(Map.of("mode", "copy")).get(4));
    }

    @Test
    void singleShowsAFrameWhereItsClearOvertakesTheBeam() throws IOException {
        // The clear writes address a at dot 7,080 + a / 10. On line 38 the beam reads a = 6,080 + x at dot 7,600 + x,
        // so it sees the new colour once 7,600 + x >= 7,688 + x / 10: from x = 98. On line 37 that would take x = 303.
        int overtaken = 7_600 + 98;
        assertEquals(
                shown(3, 60_000, 9_000, 21_000, overtaken, 30_000, overtaken),
                csv(Map.of("mode", "single", "loop", "nap")).get(3));
    }

    @Test
    void flipWithoutVsyncShowsAFrameAsSoonAsItIsFinished() throws IOException {
        // Dot 9,000 is the start of line 45.
        assertEquals(
                shown(3, 60_000, 9_000, 21_000, 9_000, 30_000, 9_000),
                csv(Map.of("vsync", "off", "loop", "nap")).get(3));
    }

    @Test
    void tripleNeverWaitsAndCountsADroppedFramesInputForTheNextOneShown() throws IOException {
        // With the extra load a pass is 10,000 dots, and frame n ends at 10,000 n. The blanks at 24,000, 54,000 and
        // 84,000 find frames 2, 5 and 8 the newest. Frame 7 starts at 60,000 and reads the press.
        List<String> rows = csv(Map.of("mode", "triple", "loop", "uncapped", "load", "10000"));
        assertEquals(shown(5, 40_000, 10_000, 0, 60_000 - 40_000, 30_000, -1), rows.get(5));
        assertEquals("6,27.778,1,5.556,0.000,,,,dropped", rows.get(6));
        assertEquals("7,33.333,1,5.556,0.000,,,,dropped", rows.get(7));
        assertEquals(shown(8, 70_000, 10_000, 0, 90_000 - 70_000, 30_000, 90_000 - 60_000), rows.get(8));
    }

    @Test
    void aFrameThatMissesTheBlankStaysOnScreenForTwoRefreshes() throws IOException {
        // A pass is 9,000 + 24,000 dots. Frame 1 flips at 54,000. Frame 2 ends at 87,000, misses 84,000 and flips at
        // 114,000.
        assertEquals(
                shown(2, 54_000, 33_000, 114_000 - 87_000, 120_000 - 54_000, 60_000, -1),
                csv(Map.of("loop", "uncapped", "load", "240000")).get(2));
    }

    @Test
    void theEndOfTheRunCutsTimesShortAndLeavesTheLastFramePending() throws IOException {
        List<String> rows = csv(new FiveMilliseconds(), 2, Map.of());
        assertEquals("1,0.000,1,5.000,8.333,16.667,16.667,,shown", rows.get(1));
        assertEquals("2,13.333,0,3.389,13.278,,,,pending", rows.get(2));
    }

    @Test
    void aSlowFrameInASingleBufferIsOnScreenLongBeforeItIsFinished() throws IOException {
        Cartridge slow = new Drawing() {
            @Override
            void draw(Screen screen, Console console, int frame) {
                screen.pixel(7, 50, frame);
                console.burn(4 * 300_000 - 1_000 - 2 * CALL - 1);
            }
        };
        // A pass is four refreshes. Its one pixel is read in the first, at line 50, dot 7.
        assertEquals(
                shown(2, 120_000, 120_000, 0, 50 * 200 + 7, 120_000, 60_000 + 50 * 200 + 7),
                csv(slow, 20, Map.of("mode", "single", "loop", "uncapped")).get(2));
    }

    @Test
    void aRunInWhichNoLaterFrameIsShownStillReportsAsItGoes() {
        Cartridge hiding = new Drawing() {
            @Override
            void draw(Screen screen, Console console, int frame) {
                screen.clear(1);
                console.waitForLine(120);
                screen.clear(frame == 1 ? 1 : 2);
            }
        };
        List<FrameTimes> reported = new ArrayList<>();
        try (Machine machine = machine(hiding, Map.of("mode", "single"))) {
            machine.attach(new FrameTimer(reported::add));
            machine.run(50);
        }
        assertEquals(FrameTimes.Fate.SHOWN, reported.get(0).fate());
        assertEquals(FrameTimes.Fate.DROPPED, reported.get(40).fate());
    }

    @Test
    void inEveryModeTheTimerHoldsOnlyTheLastFewRefreshesAndTheTimesAddUp() {
        for (Mode mode : Mode.values()) {
            List<FrameTimes> reported = new ArrayList<>();
            try (Machine machine = machine(new FiveMilliseconds(), Map.of("mode", mode.toString()))) {
                machine.attach(new FrameTimer(reported::add));
                machine.run(200);
            }
            long end = 0;
            for (FrameTimes times : reported) {
                assertEquals(end, times.start(), mode + " " + times);
                assertTrue(times.onScreen().orElse(1) > 0, mode + " " + times);
                end = times.start() + times.busy() + times.waiting();
            }
            assertTrue(end > 196 * 30_000, mode + " reported up to " + end);
        }
    }
}
