package vblank.host.analysis;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.host.analysis.Watched.Pen;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;

class ScanLogTest {
    private static List<byte[]> pictures(Machine machine) {
        List<byte[]> pictures = new ArrayList<>();
        machine.attach(new Probe() {
            @Override
            public void pictureScanned(long refresh, byte[] scanned) {
                pictures.add(scanned.clone());
            }
        });
        return pictures;
    }

    private static void ball(Pen pen, int frame) {
        pen.screen().clear(Palette.NAVY);
        pen.console().burn(9000);
        pen.screen().fillCircle(20 + 3 * frame % 120, 20 + 7 * frame % 80, 15, Palette.YELLOW);
    }

    @Property(seed = "6", tries = 40)
    void everyDotIsCreditedToTheFrameThatItsByteNames(
            @ForAll Mode mode,
            @ForAll Mode later,
            @ForAll boolean vsync,
            @ForAll @IntRange(min = 300, max = 30_000) int kilohertz) {
        String settings = "mode " + mode + " vsync " + vsync + " cpu " + kilohertz + "kHz";
        try (Watched watched = new Watched(settings, Watched::flat)) {
            List<byte[]> pictures = pictures(watched.machine);
            watched.run(5).machine.send(new Event.Setting("mode", later.toString()));
            watched.run(20);
            for (int refresh = 0; refresh < 15; refresh++) {
                Scan scan = watched.scan(refresh);
                byte[] credited = new byte[Beam.PIXELS];
                for (Band band : scan.bands()) {
                    Arrays.fill(credited, band.start(), band.end(), (byte) band.firstFrame());
                }
                assertArrayEquals(pictures.get(refresh), credited);
                assertEquals(scan.isMixed(), scan.verdict() == Scan.Verdict.TORN);
                assertTrue(scan.unfinished().isEmpty());
            }
        }
    }

    @Property(seed = "7", tries = 30)
    void lookingDoesNotChangeTheLabelsAndEveryTornRefreshHasSomethingToShow(
            @ForAll Mode mode,
            @ForAll @IntRange(min = 500, max = 20_000) int kilohertz,
            @ForAll @IntRange(min = 3000, max = 40_000) int stride) {
        String settings = "mode " + mode + " vsync off cpu " + kilohertz + "kHz";
        try (Watched straight = new Watched(settings, ScanLogTest::ball).run(20);
                Watched stepped = new Watched(settings, ScanLogTest::ball)) {
            while (stepped.machine.dot() < straight.machine.dot()) {
                stepped.machine.runTo(stepped.machine.dot() + stride);
                long refresh = Beam.refresh(stepped.machine.dot() - 1);
                long read = Beam.bytesBefore(stepped.machine.dot()) - refresh * Beam.PIXELS;
                assertEquals(read, stepped.scan(refresh).length());
            }
            for (int refresh = 0; refresh < 12; refresh++) {
                Scan scan = straight.scan(refresh);
                assertEquals(scan.bands(), stepped.scan(refresh).bands());
                assertEquals(scan.unfinished(), stepped.scan(refresh).unfinished());
                assertTrue(scan.verdict() == Scan.Verdict.CLEAN || scan.isMixed());
            }
        }
    }

    @Test
    void aMovingSpriteThatWasErasedButNotRedrawnIsUnfinishedAllOver() {
        BiConsumer<Pen, Integer> late = (pen, frame) -> {
            pen.console().waitForLine(140);
            pen.screen().clear(Palette.NAVY);
            pen.console().waitForLine(100);
            pen.screen().fillRect(10 + 4 * frame, 30 + 2 * frame, 10, 10, Palette.RED);
        };
        try (Watched watched = new Watched("mode single", late).run(8)) {
            BitSet square = new BitSet();
            for (int y = 40; y < 50; y++) {
                square.set(y * Screen.WIDTH + 30, y * Screen.WIDTH + 40);
            }
            assertEquals(square, watched.scan(5).unfinished());
            assertEquals(1, watched.scan(5).bands().size());
        }
    }

    @Test
    void framesThatAreAlikeShareABand() {
        try (Watched watched =
                new Watched("mode flip vsync off", (pen, frame) -> pen.screen().clear(Palette.RED)).run(3)) {
            List<Band> bands = watched.scan(2).bands();
            assertEquals(1, bands.size());
            assertTrue(bands.get(0).lastFrame() - bands.get(0).firstFrame() >= 11);
        }
    }

    @Property(seed = "8", tries = 20)
    void aLogStartedMidwayClaimsNothingThatItMissed(@ForAll Mode mode, @ForAll @IntRange(max = 60_000) int dot) {
        String settings = "mode " + mode + " vsync off cpu 1MHz";
        try (Watched always = new Watched(settings, Watched::flat)) {
            always.machine.runTo(90_001L + dot);
            ScanLog late = new ScanLog(always.machine);
            always.machine.attach(late);
            always.run(12);
            assertFalse(late.scan(2).isPresent());
            assertTrue(late.scan(9).isPresent());
            for (int refresh = 3; refresh < 10; refresh++) {
                List<Band> truth = always.scan(refresh).bands();
                late.scan(refresh).ifPresent(scan -> assertEquals(truth, scan.bands()));
            }
        }
    }

    @Test
    void onlyTenSecondsAreKept() {
        try (Watched watched = new Watched("mode flip", Watched::flat).run(700)) {
            assertTrue(watched.scans.scan(100).isPresent());
            assertFalse(watched.scans.scan(98).isPresent());
            assertEquals(ScanLog.KEPT, watched.frames.rows(0, 700).size());
        }
    }
}
