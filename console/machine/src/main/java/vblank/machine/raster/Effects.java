package vblank.machine.raster;

import vblank.api.Palette;
import vblank.api.Sprite;

/** Remapping and dithering, which change every pixel on its way to the target. Both work on eight pixels in a word. */
final class Effects {
    /** The order in which the pixels of a 4x4 block are switched on as the coverage rises: Bayer's matrix. */
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    /** For each coverage in sixteenths and each of four rows, a mask of eight pixels. */
    private static final long[] PATTERNS = patterns();

    private final byte[] drawnAs = new byte[Palette.SIZE];
    private final byte[] masks = new byte[Palette.SIZE];
    private boolean remapping = true;
    private int sixteenths = BAYER.length;

    Effects() {
        resetRemap();
    }

    boolean none() {
        return !remapping && sixteenths == BAYER.length;
    }

    boolean remapping() {
        return remapping;
    }

    void remap(int from, int to) {
        drawnAs[from & 0xFF] = (byte) to;
        masks[from & 0xFF] = (byte) (to == Sprite.TRANSPARENT ? 0 : 0xFF);
        remapping = true;
    }

    void resetRemap() {
        for (int colour = 0; remapping && colour < Palette.SIZE; colour++) {
            remap(colour, colour);
        }
        remapping = false;
    }

    void dither(double coverage) {
        sixteenths = Arguments.share("A dither's coverage", coverage, BAYER.length);
    }

    /** A mask of the pixels that the dither lets through, from this one rightwards. It repeats in every word. */
    long pattern(int x, int y) {
        return Long.rotateRight(PATTERNS[4 * sixteenths + (y & 3)], 8 * (x & 3));
    }

    /** The colours that these are drawn as. */
    long remapped(long colours) {
        return lookUp(drawnAs, colours);
    }

    /** A mask of the colours that are not remapped to transparent. */
    long visible(long colours) {
        return lookUp(masks, colours);
    }

    private static long lookUp(byte[] table, long colours) {
        long result = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 8) {
            result |= (table[(int) (colours >>> shift) & 0xFF] & 0xFFL) << shift;
        }
        return result;
    }

    private static long[] patterns() {
        long[] patterns = new long[4 * (BAYER.length + 1)];
        for (int i = 0; i < patterns.length; i++) {
            for (int x = 0; x < 8; x++) {
                patterns[i] |= BAYER[4 * (i % 4) + x % 4] < i / 4 ? 0xFFL << (8 * x) : 0;
            }
        }
        return patterns;
    }
}
