package vblank.cartridge.assets.font;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestFiles.art;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Font;
import vblank.api.Palette;
import vblank.cartridge.assets.TestFiles;
import vblank.cartridge.assets.TestPng;

class FontFileTest {
    private final TestFiles files = new TestFiles();

    @Test
    void theTextXmlAndBinaryFormsGiveTheSameFont() {
        String xml = new String(files.read("font.fnt"), UTF_8)
                .replaceAll("=([^\"\\s]+)", "=\"$1\"")
                .replaceAll("(?m)^.+$", "<$0/>");
        ByteBuffer binary =
                ByteBuffer.allocate(79).order(ByteOrder.LITTLE_ENDIAN).put("BMF\3".getBytes(UTF_8));
        binary.put((byte) 2).putInt(15).putShort((short) 5).put(new byte[13]);
        binary.put((byte) 3).putInt(10).put("sheet.png\0".getBytes(UTF_8));
        binary.put((byte) 4)
                .putInt(20)
                .putInt(233)
                .put(TestPng.bytes(1, 0, 1, 0, 2, 0, 2, 0, 255, 255, 2, 0, 3, 0, 0, 15));
        binary.put((byte) 5).putInt(10).putInt(233).putInt(32).putShort((short) -1);
        files.with("xml.fnt", "<font>" + xml + "</font>").with("binary.fnt", binary.array());
        for (String name : List.of("font", "xml", "binary")) {
            Font font = files.assets().font(name);
            Font.Glyph glyph = font.glyph('é');
            assertEquals(
                    List.of(5, -1, 2, 3, -1, "12/34"),
                    List.of(
                            font.lineHeight(),
                            glyph.x(),
                            glyph.y(),
                            glyph.advance(),
                            font.kerning('é', ' '),
                            art(glyph.sprite())),
                    name);
        }
    }

    @Test
    void aPageWithNoAlphaIsLightOnBlack() {
        files.with("sheet.png", TestPng.row(0xFF000000, 0xFFFFFFFF))
                .edit("font.fnt", "x=1 y=1 width=2 height=2", "x=0 y=0 width=2 height=1");
        assertEquals(-1, files.assets().font("font").glyph('é').sprite().pixel(0, 0));
        assertTrue(files.assets().font("font").glyph('é').sprite().pixel(1, 0) >= 0);
    }

    @Test
    void aGridStartsAtTheSpaceWhoseColourIsTheBackground() {
        int navy = 0xFF000000 | Palette.rgb(Palette.NAVY);
        files.with("tiny-2x1.png", TestPng.row(navy, navy, navy, 0xFF000000));
        assertEquals(".0", art(files.assets().font("tiny-2x1").glyph('!').sprite()));
        files.assertFault(assets -> assets.font("sheet"), "sheet.png is 7x4", "font-8x8.png");
    }

    @Test
    void aGlyphOutsideItsPageAndAnOutlineFontAreFaults() {
        files.edit("font.fnt", "x=1", "x=6").assertFault(assets -> assets.font("font"), "font.fnt", "lies outside");
        files.with("a.ttf", "").assertFault(assets -> assets.font("a"), "a.ttf is an outline font");
    }

    /** A page of three pixels: nothing, outline or faint edge, and glyph. White takes the text's colour. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0 | 00000000 a0a0a0a0 ffffffff | .ww
            alphaChnl=4 redChnl=0 greenChnl=3 blueChnl=3 | ff000000 ff200000 ffff0000 | ..w
            alphaChnl=1 redChnl=0 greenChnl=0 blueChnl=0 | 00000000 ff000000 ffffffff | .0w
            alphaChnl=2 redChnl=4 greenChnl=4 blueChnl=4 | 00ffffff 7fffffff ffffffff | .0w
            alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0 | 00000000 ffe2363f ffffffff | .8w
            """)
    void eachChannelHoldsWhatTheFontSays(String channels, String pixels, String expected) {
        int[] argb = Arrays.stream(pixels.split(" ", -1))
                .mapToInt(hex -> Integer.parseUnsignedInt(hex, 16))
                .toArray();
        files.with("sheet.png", TestPng.row(argb))
                .edit("font.fnt", "packed=0", channels)
                .edit("font.fnt", "x=1 y=1 width=2 height=2", "x=0 y=0 width=3 height=1");
        String white = art(files.with("white.png", TestPng.row(-1)).assets().sprite("white"));
        assertEquals(
                expected.replace("w", white),
                art(files.assets().font("font").glyph('é').sprite()));
    }

    @Test
    void staleCountsFractionsAndAnUnusedPageDoNoHarm() {
        files.edit("font.fnt", "chars count=2", "page id=1 file=\"gone.png\"\nchars count=95")
                .edit("font.fnt", "xadvance=3", "xadvance=2.75");
        assertEquals(3, files.assets().font("font").glyph('é').advance());
    }
}
