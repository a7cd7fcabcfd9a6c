package vblank.machine.raster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import vblank.api.Canvas;
import vblank.api.Font;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.machine.model.CartridgeFault;

/** Canvases, fonts and bad arguments, by example. */
class EffectsTest {
    private static final Sprite ART = Sprite.art("123\n4.6");
    private static final Font FONT = Font.of(
            3,
            Map.of(
                    (int) 'A', new Font.Glyph(Sprite.art("11\n1."), 0, 0, 3),
                    (int) 'V', new Font.Glyph(Sprite.art("1"), 1, 1, 3),
                    (int) ' ', new Font.Glyph(null, 0, 0, 2)),
            Map.of("AV", -1));

    private final WriteLog log = new WriteLog();
    private final Rasteriser screen = new Rasteriser(log);

    @Test
    void aSpriteTurnsClockwise() {
        screen.spriteRotated(ART, 1, 1, Math.PI / 2, 1);
        assertEquals("41.\n.2.\n63.\n", log.art(3, 3));
    }

    @Test
    void anEllipseAsWideAsItIsHighIsACircle() {
        for (int radius = 0; radius < 40; radius++) {
            int r = radius;
            assertEquals(
                    WriteLog.of(s -> s.circle(50, 50, r, 7)).steps,
                    WriteLog.of(s -> s.ellipse(50 - r, 50 - r, 2 * r + 1, 2 * r + 1, 7)).steps);
        }
    }

    @Test
    void twoTexturedTrianglesMakeTheSpriteAndWriteNoPixelTwice() {
        screen.texturedTriangle(ART, 0, 0, 0, 0, 6, 0, 3, 0, 6, 4, 3, 2);
        screen.texturedTriangle(ART, 0, 0, 0, 0, 0, 4, 0, 2, 6, 4, 3, 2);
        assertEquals("112233.\n112233.\n44..66.\n44..66.\n.......\n", log.art(7, 5));
        assertEquals(24, log.cycles());
    }

    @Test
    void threeStepsOfAThirdReachTheNextTexel() {
        screen.texturedLine(ART, 0, 0, 9, 0, 0, 0, 1.0 / 3, 0);
        assertEquals("1112223331.\n", log.art(11, 1));
    }

    @Test
    void aTextureOfOneColumnOrOneRowRepeats() {
        screen.texturedLine(Sprite.art("1\n2"), 0, 0, 3, 0, 5.5, 0, 0.7, 1);
        screen.texturedLine(Sprite.art("34"), 0, 1, 3, 1, 0, 5.5, 1, 0.7);
        assertEquals("1212\n3434\n", log.art(4, 2));
    }

    @Test
    void aPixelIsReadThroughTheCameraWhateverTheClip() {
        screen.pixel(5, 6, 200);
        screen.camera(100, 100);
        screen.clip(0, 0, 1, 1);
        assertEquals(
                List.of(200, 0, -1, -1),
                List.of(
                        screen.pixelAt(105, 106),
                        screen.pixelAt(100, 100),
                        screen.pixelAt(99, 106),
                        screen.pixelAt(260, 100)));
    }

    @Test
    void aFrameStartsWithoutEffects() {
        screen.remap(1, 9);
        screen.dither(0);
        screen.font(FONT);
        screen.reset();
        screen.sprite(ART, 0, 0);
        assertEquals("123\n4.6\n", log.art(3, 2));
        assertEquals(4, screen.textWidth("A"));
    }

    @Test
    void aCanvasStartsTransparentAndIsErasedByThatColour() {
        Canvas canvas = screen.newCanvas(4, 2);
        assertEquals(Sprite.TRANSPARENT, canvas.pixelAt(0, 0));
        canvas.clear(255);
        canvas.sprite(ART, 0, 0);
        canvas.line(2, 0, 3, 1, Sprite.TRANSPARENT);
        Sprite copy = canvas.toSprite();
        canvas.clear(Sprite.TRANSPARENT);
        assertEquals(
                List.of(2, -1, 255, 255, -1),
                List.of(copy.pixel(1, 0), copy.pixel(2, 0), copy.pixel(3, 0), copy.pixel(1, 1), canvas.pixelAt(1, 0)));
    }

    @Test
    void aCanvasLargerThanTheScreenIsDrawnOnAllOver() {
        Consumer<Screen> drawing = s -> {
            s.triangle(400, 300, 550, 310, 420, 410, 1);
            s.fillCircle(470, 350, 20, 2);
            s.ellipse(380, 290, 200, 100, 3);
            s.fillPolygon(new int[] {500, 560, 500, 560}, new int[] {300, 400, 400, 300}, 4);
            s.text("Far from the corner", 420, 380, 5);
            s.spriteRotated(ART, 440, 340, 1, 9);
            s.texturedLine(ART, 0, 333, 599, 333, 0, 0, 0.25, 0);
        };
        Canvas canvas = screen.newCanvas(600, 450);
        drawing.accept(canvas);
        screen.canvas(canvas, -400, -300);
        WriteLog direct = WriteLog.of(s -> drawing.accept(moved(s)));
        assertEquals(direct.art(Screen.WIDTH, Screen.HEIGHT), log.art(Screen.WIDTH, Screen.HEIGHT));
    }

    private static Screen moved(Screen screen) {
        screen.camera(400, 300);
        return screen;
    }

    @Test
    void aFontPlacesAndKernsItsGlyphsInTheColourOfTheText() {
        screen.font(FONT);
        screen.text("AV a\nVA", 0, 0, 9);
        assertEquals("99.....99\n9..9...9.\n.........\n...99....\n.9.9.....\n", log.art(9, 5));
        assertEquals(
                List.of(4, 9, 4), List.of(screen.textWidth("AV"), screen.textWidth("AV a"), screen.textWidth("0")));
        assertEquals(4 + 1 + 4 + 1 + 4, log.cycles());
    }

    @Test
    void aFontOfSeveralColoursKeepsThem() {
        screen.font(Font.grid(ART, 1, 2, "xyz"));
        screen.text("z x", 0, 0, 9, 2);
        assertEquals("33..11\n33..11\n66..44\n", log.art(6, 3));
    }

    @Test
    void textWrapsBetweenWordsAndInsideOnesThatAreTooWide() {
        assertEquals("00 0\n000\n\n 0\n0000\n00 0", screen.wrap("00 0   000\n\n 0 000000 0", 19));
        assertEquals("0\n0", screen.wrap("00", Integer.MIN_VALUE));
        assertEquals("0\r\n0 \n", screen.wrap("0\r\n0 \n", 4));
        String prose = "The quick brown fox jumps over the lazy dog";
        for (int width = 30; width < 200; width++) {
            String wrapped = screen.wrap(prose, width);
            assertTrue(screen.textWidth(wrapped) <= width, wrapped);
            assertEquals(prose, wrapped.replace('\n', ' '));
        }
        assertEquals(16, screen.wrappedText("00 00", 0, 0, 10, 7));
        assertEquals(WriteLog.of(s -> s.text("00\n00", 0, 0, 7)).written(), log.written());
    }

    @Test
    void extremeNumbersDrawNoMoreThanTheScreen() {
        int[] far = {Integer.MIN_VALUE, 80, Integer.MAX_VALUE};
        TileMap map = TileMap.art(List.of(ART), "#.", "#");
        for (double n : new double[] {0, -1, Double.MIN_VALUE, 0x1p-13, 1e9, Double.MAX_VALUE, -Double.MAX_VALUE}) {
            for (int x : far) {
                List<Consumer<Screen>> calls = List.of(
                        s -> s.spriteRotated(ART, x, 60, n, n),
                        s -> s.spriteRotated(ART, 80, x, 1, n),
                        s -> s.texturedLine(ART, x, 60, ~x, 61, n, -n, n, n),
                        s -> s.texturedLine(map, 80, x, 81, ~x, n, -n, n, n),
                        s -> s.texturedTriangle(ART, x, ~x, n, n, ~x, 0, -n, 0, x, x, 0, n));
                calls.forEach(call -> assertTrue(WriteLog.of(call).cycles() <= Screen.WIDTH * Screen.HEIGHT));
            }
        }
        assertEquals(0, WriteLog.of(s -> s.spriteRotated(ART, 80, 60, 1, 0)).cycles());
        assertEquals(
                Screen.WIDTH * Screen.HEIGHT,
                WriteLog.of(s -> s.spriteRotated(ART, 80, 60, 1, 1e300)).cycles());
    }

    @Test
    void badArgumentsAreFaultsThatNameTheCause() {
        Canvas canvas = screen.newCanvas(1, 1);
        assertFault("An angle must be a finite number, not NaN", () -> screen.spriteRotated(ART, 0, 0, Double.NaN, 1));
        assertFault("A scale must be", () -> screen.spriteRotated(ART, 0, 0, 0, Double.POSITIVE_INFINITY));
        assertFault("dv must be", () -> screen.texturedLine(ART, 0, 0, 1, 1, 0, 0, 0, Double.NaN));
        assertFault("coverage must be", () -> screen.dither(Double.NaN));
        assertFault("amount of a fade", () -> screen.fade(0, Double.NaN));
        assertFault("has 2 and 3", () -> screen.polygon(new int[2], new int[3], 7));
        assertFault("at most 1,024", () -> screen.fillPolygon(new int[1025], new int[1025], 7));
        assertFault("this one is 0x8", () -> screen.newCanvas(0, 8));
        assertFault("this one is 8x4097", () -> screen.newCanvas(8, 4097));
        assertFault("on itself", () -> canvas.canvas(canvas, 0, 0));
        assertFault("Only the screen", () -> canvas.fade(0, 1));
    }

    private static void assertFault(String words, Runnable call) {
        String message = assertThrows(CartridgeFault.class, call::run).getMessage();
        assertTrue(message.contains(words), message);
    }
}
