package vblank.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class SpriteTest {
    private static final Sprite FLAG = Sprite.art("123\n4..");

    @Test
    void hexDigitsOfEitherCaseAreColoursAndDotsAndSpacesAreTransparent() {
        assertEquals("0af/..f", art(Sprite.art("0aF\n. f\n")));
    }

    @Test
    void shortRowsEndInTransparentPixels() {
        assertEquals("1../.../123", art(Sprite.art("1\n\n123")));
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        assertEquals(art(FLAG), art(Sprite.art("\uFEFF123\r\n4..\r\n")));
    }

    @Test
    void aLegendGivesAnyCharacterAColour() {
        assertEquals("12.3", art(Sprite.art("#😀 .", "#😀.", 1, 2, 3)));
    }

    @Test
    void badArtIsRefusedByRowAndColumn() {
        assertRefused("Row 2, column 3 of the sprite is 'x'", () -> Sprite.art("111\n11x"));
        assertRefused("Row 1, column 1 of the sprite is U+0009", () -> Sprite.art("\t1"));
        assertRefused("Row 2, column 1 of the sprite is 256", () -> Sprite.of(1, 2, new int[] {255, 256}));
    }

    @Test
    void aLegendMustMatchItsColours() {
        assertRefused("2, not 1", () -> Sprite.art("#", "#o", 1));
        assertRefused("'#' twice", () -> Sprite.art("#", "##", 1, 2));
    }

    @Test
    void sidesRunFromOneTo4096() {
        assertEquals(4096, Sprite.art("1".repeat(4096)).width());
        assertRefused("4097x1", () -> Sprite.art("1".repeat(4097)));
        assertRefused("0x0", () -> Sprite.art(""));
        assertRefused("65536x65536", () -> Sprite.of(65536, 65536, new int[0]));
        assertRefused("6442450941x4294967294", () -> FLAG.scaled(Integer.MAX_VALUE));
        assertRefused("needs 4 pixels, but was given 3", () -> Sprite.of(2, 2, new int[3]));
    }

    @Test
    void changingTheArrayAfterwardsLeavesTheSpriteAlone() {
        int[] pixels = {200};
        Sprite sprite = Sprite.of(1, 1, pixels);
        pixels[0] = 1;
        assertEquals(200, sprite.pixel(0, 0));
    }

    @Test
    void everythingOutsideIsTransparent() {
        assertEquals(Sprite.TRANSPARENT, FLAG.pixel(3, 0));
        assertEquals(Sprite.TRANSPARENT, FLAG.pixel(-1, 1));
        assertEquals(Sprite.TRANSPARENT, FLAG.pixel(0, Integer.MAX_VALUE));
    }

    @Test
    void aRegionMustLieInside() {
        assertEquals("23/..", art(FLAG.region(1, 0, 2, 2)));
        assertRefused("does not fit in a 3x2 sprite", () -> FLAG.region(2, 0, 2, 2));
        assertRefused("does not fit", () -> FLAG.region(Integer.MAX_VALUE, 0, 2, 2));
    }

    @Test
    void aSheetIsCutInReadingOrder() {
        List<Sprite> tiles = Sprite.art("1234\n5678").sheet(2, 1);
        assertEquals(
                List.of("12", "34", "56", "78"),
                tiles.stream().map(SpriteTest::art).toList());
        assertRefused("does not divide into 2x2 tiles", () -> FLAG.sheet(2, 2));
        assertRefused(
                "Row 2 of its text has 5 characters",
                () -> Sprite.art("1111\n11111\n11\n1111").sheet(2, 2));
        assertRefused("0x1", () -> FLAG.sheet(0, 1));
    }

    @Test
    void flipsMirror() {
        assertEquals("321/..4", art(FLAG.flipped(true, false)));
        assertEquals("4../123", art(FLAG.flipped(false, true)));
    }

    @Test
    void turnsGoClockwise() {
        assertEquals("41/.2/.3", art(FLAG.turned(1)));
        assertEquals("..4/321", art(FLAG.turned(2)));
        assertEquals("3./2./14", art(FLAG.turned(-1)));
        assertEquals(art(FLAG), art(FLAG.turned(Integer.MIN_VALUE)));
    }

    @Test
    void scalingRepeatsEachPixel() {
        assertEquals("112233/112233/44..../44....", art(FLAG.scaled(2)));
        assertRefused("is 0", () -> FLAG.scaled(0));
    }

    @Test
    void recolouringCanFillOrMakeHoles() {
        assertEquals("1.3/4..", art(FLAG.recoloured(2, Sprite.TRANSPARENT)));
        assertEquals("123/499", art(FLAG.recoloured(Sprite.TRANSPARENT, 9)));
        assertRefused("The new colour is 16711680", () -> FLAG.recoloured(1, 0xFF0000));
    }

    @Test
    void aSilhouetteKeepsTheShape() {
        assertEquals("777/7..", art(FLAG.silhouette(Palette.WHITE)));
    }

    static void assertRefused(String part, Executable action) {
        String message = assertThrows(IllegalArgumentException.class, action).getMessage();
        assertTrue(message.contains(part), message);
    }

    private static String art(Sprite sprite) {
        StringJoiner rows = new StringJoiner("/");
        for (int y = 0; y < sprite.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < sprite.width(); x++) {
                int colour = sprite.pixel(x, y);
                row.append(colour == Sprite.TRANSPARENT ? "." : Integer.toHexString(colour));
            }
            rows.add(row);
        }
        return rows.toString();
    }
}
