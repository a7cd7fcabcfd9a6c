package vblank.machine.raster;

import vblank.api.Screen;
import vblank.api.Sprite;

/**
 * The fast way to draw a line of text at scale 1. A glyph is eight rows high, so each of its columns is one byte, a bit
 * a row, and the whole glyph is one word. Setting the line takes a store a glyph, and the line takes one claim.
 */
final class TextStrip {
    /** Room for a glyph that hangs over either end. */
    private static final int MARGIN = 8;

    /** For each character, its seven columns in the low bytes and its width with the gap in the highest. */
    private static final long[] GLYPHS = pack();

    private static final int ADVANCE_SHIFT = 56;
    private static final long COLUMNS = (1L << ADVANCE_SHIFT) - 1;

    private final PageWriter writer;
    private final Clip clip;
    private final byte[] strip = new byte[MARGIN + Screen.WIDTH + MARGIN];

    TextStrip(PageWriter writer, Clip clip) {
        this.writer = writer;
        this.clip = clip;
    }

    /** Draws the characters from start up to end and returns true, or does nothing and returns false. */
    boolean drawAtOnce(String text, int start, int end, long x, long y, byte colour) {
        if (x < -MARGIN || x >= clip.right) {
            return false;
        }
        int pen = (int) x;
        int next = start;
        for (int right = clip.right; next < end && pen < right; next++) {
            char c = text.charAt(next);
            if (c >= GLYPHS.length || c == '\r') {
                return false;
            }
            WideWrites.store(strip, MARGIN + pen, GLYPHS[c] & COLUMNS);
            pen += (int) (GLYPHS[c] >>> ADVANCE_SHIFT);
        }
        int left = clip.column(x);
        int columns = clip.column(pen - BuiltInFont.GAP) - left;
        int top = clip.row(y);
        int rows = clip.row(y + Screen.LINE_HEIGHT) - top;
        int cycles =
                rows * (columns - BuiltInFont.GAP * (next - start - 1) + gapsLeftOfClip(text, start, next, (int) x));
        int first = Clip.address(left, top);
        if (columns <= 0 || rows == 0 || !writer.claim(first, first + Clip.address(columns - 1, rows - 1), cycles)) {
            return false;
        }
        WideWrites.store(strip, MARGIN + left + columns, 0);
        WideWrites.stampBits(writer.page(), first, strip, MARGIN + left, columns, (int) (top - y), rows, colour);
        return true;
    }

    /** The gaps between glyphs are free, but those that are clipped must not be taken off twice. */
    private int gapsLeftOfClip(String text, int start, int end, int x) {
        int gaps = 0;
        for (int pen = x, i = start; i < end && pen < clip.left; i++) {
            pen += (int) (GLYPHS[text.charAt(i)] >>> ADVANCE_SHIFT);
            gaps += pen <= clip.left ? BuiltInFont.GAP : 0;
        }
        return gaps;
    }

    private static long[] pack() {
        long[] glyphs = new long[BuiltInFont.END];
        Sprite box = BuiltInFont.glyph(BuiltInFont.END);
        long packedBox = pack(box);
        for (int c = 0; c < glyphs.length; c++) {
            glyphs[c] = BuiltInFont.glyph(c).equals(box) ? packedBox : pack(BuiltInFont.glyph(c));
        }
        return glyphs;
    }

    private static long pack(Sprite glyph) {
        long word = (long) (glyph.width() + BuiltInFont.GAP) << ADVANCE_SHIFT;
        for (int bit = 0; bit < 8 * glyph.width(); bit++) {
            if (glyph.pixel(bit / 8, bit % 8) != Sprite.TRANSPARENT) {
                word |= 1L << bit;
            }
        }
        return word;
    }
}
