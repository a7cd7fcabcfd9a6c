package vblank.cartridge.assets.font;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import vblank.api.Json;
import vblank.cartridge.assets.picture.ArgbImage;

/**
 * Turns a page of a BMFont into white glyphs, with black outlines if it has any. The font says what each channel holds.
 * Many tools say so without meaning it, so a page that disagrees is taken as the picture that it is.
 */
final class FontChannels {
    /** From the lowest byte of 0xAARRGGBB to the highest. */
    static final List<String> KEYS = List.of("blueChnl", "greenChnl", "redChnl", "alphaChnl");

    private static final int GREEN = 1;
    private static final int ALPHA = 3;

    // What a channel can hold.
    private static final int GLYPH = 0;
    private static final int OUTLINE = 1;
    private static final int BOTH = 2;
    private static final int ZERO = 3;
    private static final int ONE = 4;

    private final List<Integer> holds;
    private final boolean packed;
    private final IntUnaryOperator unpacked;

    FontChannels(ArgbImage page, Json common) {
        holds = KEYS.stream().map(key -> common.get(key).asInt(GLYPH)).toList();
        packed = common.get("packed").asBoolean(false);
        int glyph = holds.indexOf(GLYPH);
        int outline = holds.indexOf(OUTLINE);
        int both = holds.indexOf(BOTH);
        if (Math.max(glyph, both) >= 0 && Arrays.stream(page.argb).allMatch(this::agrees)) {
            unpacked = both >= 0
                    ? argb -> alone(channel(argb, both), BOTH)
                    : argb -> outlined(channel(argb, glyph), channel(argb, outline >= 0 ? outline : glyph));
        } else if (Arrays.stream(page.argb).allMatch(argb -> channel(argb, ALPHA) == 255)) {
            // With no alpha it is light on black. A grey page stands in for the alpha channel.
            boolean green = Arrays.stream(page.argb).anyMatch(argb -> channel(argb, GREEN) >= 128);
            unpacked = argb -> alone(
                    green ? channel(argb, GREEN) : Math.max(channel(argb, 0), channel(argb, 2)), holds.get(ALPHA));
        } else {
            unpacked = argb -> argb;
        }
    }

    /** A packed font has other glyphs in each channel, and one bit of the mask says which is meant. */
    IntUnaryOperator colours(int mask) {
        if (!packed || Integer.bitCount(mask & 15) != 1) {
            return unpacked;
        }
        return argb -> alone(channel(argb, Integer.numberOfTrailingZeros(mask)), holds.get(ALPHA));
    }

    private boolean agrees(int argb) {
        for (int i = 0; i < 4; i++) {
            int kind = holds.get(i);
            int expected = kind == ZERO ? 0 : kind == ONE ? 255 : channel(argb, holds.indexOf(kind));
            if (channel(argb, i) != expected) {
                return false;
            }
        }
        return true;
    }

    private static int channel(int argb, int index) {
        return argb >> (8 * index) & 0xFF;
    }

    /** Where one channel holds both, its lower half is the outline and its upper half the glyph. */
    private static int alone(int value, int kind) {
        return kind == BOTH ? outlined(Math.max(0, 2 * value - 255), Math.min(255, 2 * value)) : outlined(value, value);
    }

    /** The outline covers the glyph too. */
    private static int outlined(int glyph, int outline) {
        return outline << 24 | Math.min(255, 255 * glyph / Math.max(1, outline)) * 0x010101;
    }
}
