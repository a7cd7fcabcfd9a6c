package vblank.cartridge.assets.picture;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.assets.TestPng.bytes;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.TestPng;

class PngImageTest {
    @Test
    void greyKeepsItsStoredValueWhateverTheGamma() throws Exception {
        var png = new TestPng(1, 1, 8, 0, false).chunk("gAMA", bytes(0, 1, 0x86, 0xA0));
        assertPixels(png.end(bytes(0, 129)), 0xFF818181);
    }

    @Test
    void shallowGreyIsStretchedAndItsColourKeyIsClear() throws Exception {
        var png = new TestPng(4, 1, 2, 0, false).chunk("tRNS", bytes(0, 2));
        assertPixels(png.end(bytes(0, 0b00_01_10_11)), 0xFF000000, 0xFF555555, 0x00AAAAAA, 0xFFFFFFFF);
    }

    @Test
    void aSixteenBitColourKeyIsComparedInSixteenBits() throws Exception {
        var png = new TestPng(2, 1, 16, 2, false).chunk("tRNS", bytes(16, 16, 32, 32, 48, 48));
        assertPixels(png.end(bytes(0, 16, 16, 32, 32, 48, 48, 16, 16, 32, 32, 48, 49)), 0x00102030, 0xFF102030);
    }

    @Test
    void greyWithAlphaKeepsBoth() throws Exception {
        assertPixels(new TestPng(1, 1, 8, 4, false).end(bytes(0, 129, 127)), 0x7F818181);
    }

    @Test
    void anIndexedPictureMayHaveFewerAlphasThanColours() throws Exception {
        var png = new TestPng(2, 1, 1, 3, false)
                .chunk("PLTE", bytes(1, 2, 3, 4, 5, 6))
                .chunk("tRNS", bytes(9));
        assertPixels(png.end(bytes(0, 0b0100_0000)), 0x09010203, 0xFF040506);
    }

    @Test
    void interlacedPassesArePutInPlace() throws Exception {
        byte[] png = new TestPng(2, 2, 8, 0, true).end(bytes(0, 1, 0, 2, 0, 3, 4));
        assertPixels(png, 0xFF010101, 0xFF020202, 0xFF030303, 0xFF040404);
    }

    @Test
    void aHugePictureIsRefusedByItsHeader() {
        assertRefused(new TestPng(2049, 2048, 8, 6, false).end(bytes(0)), "a.png is 2049x2048");
        assertRefused(new TestPng(4097, 1, 8, 6, false).end(bytes(0)), "a.png is 4097x1");
        assertRefused(new TestPng(-1, -1, 8, 6, false).end(bytes(0)), "4294967295x4294967295");
    }

    @Test
    void aDamagedOrMisnamedFileSaysSo() {
        byte[] png = TestPng.row(1, 2, 3);
        assertRefused(Arrays.copyOf(png, png.length - 15), "ends too soon");
        png[43] ^= 1;
        assertRefused(png, "checksum");
        assertRefused(new TestPng(9, 9, 8, 6, false).end(bytes(0)), "cannot be unpacked");
        assertRefused(bytes(0xFF, 0xD8, 0xFF), "not a PNG");
    }

    private static void assertPixels(byte[] png, int... argb) throws AssetException {
        assertArrayEquals(argb, new PngImage(png, "a.png").argb());
    }

    private static void assertRefused(byte[] png, String words) {
        String message = assertThrows(AssetException.class, () -> new PngImage(png, "a.png"))
                .getMessage();
        assertTrue(message.contains(words), message);
    }
}
