package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.machine.model.CartridgeFault;

class RasteriserTest {
    private static final Sprite FLAG = Sprite.art("123\n4..");

    @Test
    void aFlippedSpriteCutByTheEdgeIsFlippedFirstAndCroppedAfter() {
        Sprite sprite = Sprite.of(8, 8, IntStream.range(0, 64).toArray());
        byte[] page = WriteLog.of(s -> s.sprite(sprite, 0, 115, false, true)).page();
        for (int row = 0; row < 5; row++) {
            assertEquals(8 * (7 - row) + 3, page[(115 + row) * Screen.WIDTH + 3]);
        }
    }

    @Test
    void shapesJustOffTheScreenDrawNothingAndDoNotWrap() {
        WriteLog recorder = WriteLog.of(s -> {
            s.rect(-10, 50, 10, 10, 7);
            s.fillRect(160, 50, 10, 10, 7);
            s.circle(-6, 50, 5, 7);
            s.line(160, 0, 160, 119, 7);
            s.pixel(-1, 1, 7);
            s.sprite(FLAG, -3, 50);
            s.text("Hello", 160, 50, 7);
        });
        assertEquals(0, recorder.cycles());
    }

    @Test
    void aLineToAFarPointDrawsItsVisiblePart() {
        assertEquals(
                IntStream.range(0, 120).map(y -> y * 160).boxed().toList(),
                WriteLog.of(s -> s.line(0, 0, 0, 2_000_000_000, 7)).written());
    }

    @Test
    void theLongestDiagonalPassesThroughTheOrigin() {
        int min = Integer.MIN_VALUE;
        int max = Integer.MAX_VALUE;
        assertEquals(
                IntStream.range(0, 120).map(y -> y * 161).boxed().toList(),
                WriteLog.of(s -> s.line(max, max, min, min, 7)).written());
    }

    @Test
    void aCircleOfRadiusFiftyThousandDrawsTheRightArc() {
        List<Integer> arc =
                WriteLog.of(s -> s.circle(30_080, 40_060, 50_000, 7)).written();
        assertEquals(159, arc.size(), "one pixel in each column but the first, where the arc is on row 120");
        for (int address : arc) {
            int y = address / 160;
            assertEquals(50_000, Math.hypot(address % 160 - 30_080, y - 40_060), 0.5);
        }
    }

    @Test
    void aVastCircleIsExactWhereADoubleIsNot() {
        // 40,000 rows from the centre, the square of the reach is one short of the square of this radius.
        int radius = 40_000 * 40_000;
        assertPicture("""
                777.
                77..
                """, s -> s.fillCircle(2 - radius, -39_999, radius, 7));
    }

    @Test
    void smallCirclesAreRound() {
        assertPicture("""
                .........777.
                ....7...7...7
                .7.777..7...7
                ....7...7...7
                .........777.
                """, s -> {
            s.circle(1, 2, 0, 7);
            s.fillCircle(4, 2, 1, 7);
            s.circle(10, 2, 2, 7);
        });
    }

    @Test
    void aLineHasEvenStepsAndBothEnds() {
        assertPicture("""
                77......
                ..7777..
                ......77
                """, s -> s.line(7, 2, 0, 0, 7));
    }

    @Test
    void aFilledTriangleCoversItsOutline() {
        assertPicture("""
                7....
                77...
                787..
                7887.
                77777
                """, s -> {
            s.fillTriangle(0, 0, 4, 4, 0, 4, 8);
            s.triangle(0, 0, 4, 4, 0, 4, 7);
        });
    }

    @Test
    void aSpriteIsFlippedThenTurnedThenEnlarged() {
        assertPicture("""
                ..33
                ..33
                ..22
                ..22
                4411
                4411
                """, s -> s.sprite(FLAG, 0, 0, true, false, 1, 2));
    }

    @Test
    void aSpritePaysForItsTransparentPixelsInsideTheClipOnly() {
        assertEquals(6, WriteLog.of(s -> s.sprite(FLAG, 0, 0)).cycles());
        assertEquals(4, WriteLog.of(s -> s.sprite(FLAG, 158, 0)).cycles());
    }

    @Test
    void theLargestMapCostsOnlyItsTilesInView() {
        TileMap map = TileMap.of(List.of(FLAG), 4096, 4096);
        map.set(0, 0, 0);
        map.set(4095, 4095, 0);
        assertEquals(6, WriteLog.of(s -> s.map(map, -12_200, -8_100)).cycles());
    }

    @Test
    void aGlyphPaysForItsBoxAndTheGapIsFree() {
        assertEquals((4 + 2 + 1) * 8, WriteLog.of(s -> s.text("H i", 0, 0, 7)).cycles());
    }

    @Test
    void theClipStaysOnTheScreenWhenTheCameraMoves() {
        assertPicture("""
                ....
                .78.
                ....
                """, s -> {
            s.camera(100, 100);
            s.clip(1, 1, 2, 1);
            s.clear(7);
            s.fillRect(102, 100, 9, 9, 8);
        });
    }

    @Test
    void resetRestoresTheClipAndTheCameraForNothing() {
        WriteLog recorder = new WriteLog();
        Rasteriser screen = new Rasteriser(recorder);
        screen.camera(5, 5);
        screen.clip(0, 0, 0, 0);
        screen.reset();
        assertEquals(2, recorder.steps.size());
        screen.pixel(159, 119, 7);
        assertEquals(List.of(19_199), recorder.written());
    }

    @Test
    void aScaleBelowOneIsAFaultThatNamesIt() {
        assertFault("is 0", s -> s.sprite(FLAG, 0, 0, false, false, 0, 0));
        assertFault("is -2", s -> s.text("a", 0, 0, 7, -2));
        assertFault("is 0", s -> s.centredText("a", 0, 0, 7, 0));
    }

    @Test
    void nullIsAFaultThatNamesWhatIsMissing() {
        assertFault("The sprite given to the screen is null", s -> s.sprite(null, 0, 0));
        assertFault("The tile map given", s -> s.map(null, 0, 0));
        assertFault("The text given", s -> s.text(null, 0, 0, 7));
    }

    private static void assertPicture(String art, Consumer<Screen> drawing) {
        assertEquals(art, WriteLog.of(drawing).art(art.indexOf('\n'), (int)
                art.lines().count()));
    }

    private static void assertFault(String part, Consumer<Screen> drawing) {
        String message =
                assertThrows(CartridgeFault.class, () -> WriteLog.of(drawing)).getMessage();
        assertTrue(message.contains(part), message);
    }
}
