package vblank.host.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.host.analysis.Scan.Verdict;
import vblank.host.analysis.Watched.Pen;
import vblank.machine.model.Beam;

class ExplanationTest {
    private static void assertExplains(
            String settings, BiConsumer<Pen, Integer> draw, int refresh, Verdict verdict, String sentence) {
        try (Watched watched = new Watched(settings, draw).run(refresh + 6)) {
            assertEquals(sentence, watched.explain(refresh));
            assertEquals(verdict, watched.scan(refresh).verdict());
        }
    }

    /** Eyes, a pause that the beam passes through, and then the mouth. */
    private static void face(Pen pen, int frame) {
        pen.console().waitForLine(140);
        pen.screen().clear(Palette.NAVY);
        pen.screen().fillRect(40, 20, 10, 10, Palette.YELLOW);
        pen.screen().fillRect(110, 20, 10, 10, Palette.YELLOW);
        pen.console().waitForLine(100);
        pen.screen().fillRect(40, 70, 80, 10, Palette.YELLOW);
    }

    @Test
    void atOneMegahertzTheBeamOvertakesTheCopyAtLine68() {
        // The copy starts 30 lines ahead and does 111.1 bytes a line to the beam's 160: 3,333 / 48.9 = 68.2.
        assertExplains(
                "mode copy cpu 1MHz",
                Watched::flat,
                2,
                Verdict.TORN,
                "The beam overtook the copy at line 68: the newer frame is above it and the older one below.");
    }

    @Test
    void theCopyIsPlacedByItsProgressWhereTheFramesAreAlike() {
        assertExplains(
                "mode copy cpu 1MHz",
                (pen, frame) -> {
                    pen.screen().pixel(0, 5, frame);
                    pen.screen().pixel(0, 110, frame);
                },
                1,
                Verdict.TORN,
                "The beam overtook the copy at line 68: the newer frame is above it and the older one below.");
    }

    @Test
    void aFastWriterLeavesTheOlderFrameOnTop() {
        // It starts at line 40 and does 12.5 lines for each of the beam's: 40 * 12.5 / 11.5 = 43.5.
        assertExplains(
                "mode single",
                (pen, frame) -> {
                    pen.console().waitForLine(40);
                    Watched.flat(pen, frame);
                },
                5,
                Verdict.TORN,
                "The CPU's drawing overtook the beam at line 43: the older frame is above it and the newer one below.");
    }

    @Test
    void aSlowWriterLeavesTheNewerFrameOnTop() {
        // Row y is drawn at line 130 + 2y, which the beam passes at y = 20.
        assertExplains(
                "mode single",
                (pen, frame) -> {
                    pen.console().waitForLine(129);
                    for (int y = 0; y < Screen.HEIGHT; y++) {
                        pen.console().waitForLine((130 + 2 * y) % Beam.LINES);
                        pen.screen().fillRect(0, y, Screen.WIDTH, 1, frame);
                    }
                },
                5,
                Verdict.TORN,
                "The beam overtook the CPU's drawing at line 20: the newer frame is above it and the older one below.");
    }

    @Test
    void aFlipWithVsyncOffTearsWhereTheBeamWas() {
        assertExplains(
                "mode flip vsync off",
                (pen, frame) -> {
                    Watched.flat(pen, frame);
                    pen.console().waitForLine(77);
                    pen.console().burn(800);
                },
                5,
                Verdict.TORN,
                "The pages were flipped while the beam was at line 77: the older frame is above it and the newer one"
                        + " below.");
    }

    @Test
    void furtherTearsAreCounted() {
        // A pass is 100,000 cycles and a little, so 50 lines.
        assertExplains(
                "mode flip vsync off load 79800",
                Watched::flat,
                0,
                Verdict.TORN,
                "The pages were flipped while the beam was at line 50, and the frame changed once more further down.");
    }

    @Test
    void theHalfDrawnFaceLacksItsMouth() {
        assertExplains(
                "mode single",
                ExplanationTest::face,
                5,
                Verdict.TORN,
                "The beam read lines 70 to 79 before the CPU had finished drawing there, so part of the frame is"
                        + " missing.");
    }

    @Test
    void aFrameInProgressIsNotJudgedUntilItIsFinished() {
        try (Watched watched = new Watched("mode single", ExplanationTest::face).run(5)) {
            watched.machine.runTo(watched.machine.dot() + 90 * Beam.DOTS_PER_LINE);
            assertEquals(Verdict.OPEN, watched.scan(5).verdict());
            assertTrue(watched.explain(5).contains("has not finished drawing"), watched.explain(5));
            assertEquals(800, watched.run(1).scan(5).unfinished().cardinality());
        }
    }

    @Test
    void vsyncHalvesTheRateOfAFrameThatIsALittleLate() {
        // 339,800 + 19,200 + 1,008 cycles at 18 MHz.
        assertExplains(
                "mode flip load 339800",
                Watched::flat,
                9,
                Verdict.CLEAN,
                "A frame takes 20.0 ms and a refresh 16.7, so it misses a vertical blank and vsync waits for the next:"
                        + " 30 frames a second.");
    }

    @Test
    void aThirdPageWinsTheRateBack() {
        assertExplains(
                "mode triple load 339800",
                Watched::flat,
                9,
                Verdict.CLEAN,
                "A frame takes 20.0 ms and a refresh 16.7, but with a third page the CPU never waits for the vertical"
                        + " blank: 50 frames a second.");
    }

    @Test
    void aCleanPictureHasTheReasonThatFitsItsMode() {
        record Case(String settings, String reason) {}
        for (Case known : List.of(
                new Case("mode flip", "trade places only in the vertical blank"),
                new Case("mode copy", "whole copy fits into the vertical blank"),
                new Case("mode copy cpu 1.3MHz", "stays ahead of the beam"),
                new Case("mode triple", "newest finished frame went on display in the vertical blank"))) {
            try (Watched watched = new Watched(known.settings(), Watched::flat).run(12)) {
                assertEquals(Verdict.CLEAN, watched.scan(8).verdict(), known.settings());
                assertTrue(watched.explain(8).contains(known.reason()), watched.explain(8));
            }
        }
    }

    @Test
    void aStillPictureIsNotCreditedToBufferingThatWouldHaveTorn() {
        record Case(String settings, String reason) {}
        for (Case known : List.of(
                new Case("mode single", "By luck: the CPU draws on the displayed page"),
                new Case("mode flip vsync off", "the new one was just like the old"),
                new Case("mode copy cpu 1MHz", "copies too slowly"))) {
            try (Watched watched =
                    new Watched(known.settings(), (pen, frame) -> pen.screen().clear(Palette.RED)).run(12)) {
                assertTrue(watched.explain(8).contains(known.reason()), watched.explain(8));
            }
        }
    }

    @Test
    void aFlipAboveEveryChangeIsCleanByLuck() {
        assertExplains(
                "mode flip vsync off",
                (pen, frame) -> {
                    pen.screen().pixel(0, 100, frame);
                    pen.console().waitForLine(30);
                    pen.console().burn(800);
                },
                5,
                Verdict.CLEAN,
                "By luck: the frame changed under the beam at line 30, but not where the two frames differ.");
    }

    @Test
    void theFirstRefreshShowsTheBlankPage() {
        assertExplains(
                "mode flip",
                Watched::flat,
                0,
                Verdict.CLEAN,
                "No frame has reached the display yet, so the beam read the blank page.");
    }
}
