package vblank.cartridge.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestFiles.art;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Assets;
import vblank.api.Json;
import vblank.api.Palette;
import vblank.cartridge.assets.palette.Colours;
import vblank.cartridge.assets.picture.PictureFile;

class OtherFilesTest {
    private final TestFiles files = new TestFiles();

    @ParameterizedTest
    @ValueSource(strings = {"gif", "bmp"})
    void gifAndBmpKeepTheirStoredColoursAndGreys(String kind) throws Exception {
        var colour = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        colour.setRGB(1, 0, Palette.rgb(Palette.RED));
        assertEquals(
                "08", art(files.with("a." + kind, encode(colour, kind)).assets().sprite("a")));
        var grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 129);
        assertEquals(0xFF818181, PictureFile.read(encode(grey, kind), "a").argb[0]);
        files.with("a." + kind, Arrays.copyOf(encode(colour, kind), 20))
                .assertFault(assets -> assets.sprite("a"), "a." + kind + " is damaged");
    }

    @Test
    void jsonIsATreeWhoseMistakesNameTheirPlace() {
        Json json = files.with("a.json", "\uFEFF{\"z\": [1, {\"hp\": 2.5, \"on\": true}], \"a\": null}")
                .assets()
                .json("a");
        assertEquals(List.of("z", "a"), json.keys());
        assertEquals(1, json.get("z").get(0).asInt());
        assertTrue(json.get("z").list().get(1).get("on").asBoolean());
        assertEquals(7, json.get("no").get("such").get(3).asInt(7));
        assertEquals(
                "a.json: z[1].hp should be a whole number that fits an int, but is \"2.5\"",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> json.get("z").get(1).get("hp").asInt())
                        .getMessage());
    }

    @Test
    void brokenOrDeepJsonIsAFault() {
        files.with("a.json", "{\n\"a\": 1,\n}").assertFault(assets -> assets.json("a"), "a.json:3 is not valid JSON");
        files.with("a.json", "[1] 2").assertFault(assets -> assets.json("a"), "more after the end");
        files.with("a.json", "[".repeat(5000)).assertFault(assets -> assets.json("a"), "more than 64 deep");
    }

    @Test
    void bytesAreTheCallersOwn() {
        Assets assets = files.with("song.mod", new byte[] {0, -1}).assets();
        assets.bytes("song")[0] = 5;
        assertArrayEquals(new byte[] {0, -1}, assets.bytes("song.mod"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n255 0 16\r\n",
                        ";paint.net Palette File\n;Colors: 2\nFF010203\nFFff0010\n",
                "010203 almost black\n#ff0010, Red", "GIMP Palette\n1 2 3 dark\n255 0 16"
            })
    void aPaletteIsKnownByWhatItHolds(String text) throws AssetException {
        int[] colours = {0x010203, 0xFF0010};
        assertArrayEquals(
                colours,
                Colours.of(files.with("art/mine.txt", text), "assets/Art/mine.txt")
                        .own());
        assertArrayEquals(colours, Colours.of(files.with("palette.hex", text)).own());
    }

    @ParameterizedTest
    @ValueSource(strings = {"JASC-PAL\n0100\n2\n1 2 3\n4 5", "010203, 040506", "ASEF"})
    void aPaletteThatWouldLoseColoursIsRefused(String text) {
        assertThrows(AssetException.class, () -> Colours.of(files.with("a.pal", text), "a.pal"));
    }

    private static byte[] encode(BufferedImage image, String kind) throws IOException {
        var out = new ByteArrayOutputStream();
        assertTrue(ImageIO.write(image, kind, out));
        return out.toByteArray();
    }

    @Test
    void theLimitsOfNestingAreExact() {
        assertEquals(
                1,
                files.with("a.json", "[".repeat(64) + "1" + "]".repeat(64))
                        .assets()
                        .json("a")
                        .size());
        files.with("a.json", "[".repeat(65) + "]".repeat(65)).assertFault(assets -> assets.json("a"), "64 deep");
    }

    @Test
    void aPictureNeedsNoEndMarkAndASoundMayHaveLabels() {
        byte[] png = files.read("sheet.png");
        files.with("cut.png", Arrays.copyOf(png, png.length - 12));
        assertEquals(art(files.assets().sprite("sheet")), art(files.assets().sprite("cut")));
        var labelled = new ByteArrayOutputStream();
        labelled.writeBytes(TestPng.bytes('I', 'D', '3', 4, 0, 0, 0, 0, 0, 2, 0, 0));
        labelled.writeBytes(files.read("tone.ogg"));
        labelled.writeBytes(Arrays.copyOf(TestPng.bytes('T', 'A', 'G'), 128));
        assertEquals(
                0.5,
                files.with("a.ogg", labelled.toByteArray()).assets().sound("a").length(),
                1e-3);
    }

    @Test
    void aJpegHasItsColours() throws Exception {
        var flat = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64; i++) flat.setRGB(i % 8, i / 8, Palette.rgb(Palette.RED));
        assertEquals(
                Palette.RED,
                files.with("a.jpg", encode(flat, "jpeg")).assets().sprite("a").pixel(3, 3));
    }

    @Test
    void aTgaIsReadFromItsBottomRowAndInRuns() throws Exception {
        byte[] header = TestPng.bytes(0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 8, 0);
        byte[] grey = ByteBuffer.allocate(23)
                .put(header)
                .put(TestPng.bytes(0x81, 0x11, 1, 0x22, 0x33))
                .array();
        assertArrayEquals(
                new int[] {0xFF222222, 0xFF333333, 0xFF111111, 0xFF111111}, PictureFile.read(grey, "a.tga").argb);
        files.with("a.tga", Arrays.copyOf(grey, 22)).assertFault(assets -> assets.sprite("a"), "a.tga", "too soon");
    }
}
