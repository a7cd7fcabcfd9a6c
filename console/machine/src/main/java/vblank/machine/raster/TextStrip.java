package vblank.machine.raster;

import java.util.Objects;
import vblank.api.Font.Glyph;
import vblank.api.Screen;
import vblank.api.Sprite;

/**
 * The fast way to draw a line of text at scale 1. A glyph is eight rows high, so each of its columns is one byte, a bit
 * a row, and the whole glyph is one word. Setting the line takes a store a glyph, and the line takes one claim.
 */
final class TextStrip {
    /** Room for a glyph that hangs over either end. */
    private static final int MARGIN = 8;

    /** For each character of the font that fits, its seven columns in the low bytes and its width with the gap in the highest. */
    private static final long[] GLYPHS = pack();

    private static final int ADVANCE_SHIFT = 56;
    private static final long COLUMNS = (1L << ADVANCE_SHIFT) - 1;

    private final Pen pen;
    private final Clip clip;
    private final transient byte[] strip = new byte[MARGIN + Screen.WIDTH + MARGIN];

    TextStrip(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
    }

    /** Draws the characters from start up to end and returns true, or does nothing and returns false. */
    boolean drawAtOnce(String text, int start, int end, long x, long y, byte colour) {
        if (!pen.plain() || x < -MARGIN || x >= clip.right) {
            return false;
        }
        int cursor = (int) x;
        int next = start;
        for (int right = clip.right; next < end && cursor < right; next++) {
            char c = text.charAt(next);
            if (!isPacked(c)) {
                return false;
            }
            RawAccess.store(strip, MARGIN + cursor, GLYPHS[c] & COLUMNS);
            cursor += (int) (GLYPHS[c] >>> ADVANCE_SHIFT);
        }
        if (next < end && !isPacked(text.charAt(next))) {
            return false; // It may be an accent for the last letter in view.
        }
        int left = clip.column(x);
        int columns = clip.column(cursor - BuiltInFont.GAP) - left;
        int top = clip.row(y);
        int rows = clip.row(y + Screen.LINE_HEIGHT) - top;
        int cycles =
                rows * (columns - BuiltInFont.GAP * (next - start - 1) + gapsLeftOfClip(text, start, next, (int) x));
        int first = Clip.address(left, top);
        if (columns <= 0 || rows == 0 || !pen.claim(first, first + Clip.address(columns - 1, rows - 1), cycles)) {
            return false;
        }
        RawAccess.store(strip, MARGIN + left + columns, 0);
        WideWrites.stampBits(pen.page(), first, strip, MARGIN + left, columns, (int) (top - y), rows, colour);
        return true;
    }

    private static boolean isPacked(char c) {
        return c < GLYPHS.length && GLYPHS[c] != 0;
    }

    /** The gaps between glyphs are free, but those that are clipped must not be taken off twice. */
    private int gapsLeftOfClip(String text, int start, int end, int x) {
        int gaps = 0;
        for (int cursor = x, i = start; i < end && cursor < clip.left; i++) {
            cursor += (int) (GLYPHS[text.charAt(i)] >>> ADVANCE_SHIFT);
            gaps += cursor <= clip.left ? BuiltInFont.GAP : 0;
        }
        return gaps;
    }

    private static long[] pack() {
        long[] glyphs = new long[BuiltInFont.END];
        for (int c = 0; c < glyphs.length; c++) {
            glyphs[c] = BuiltInFont.has(c) && BuiltInFont.glyph(c).advance() <= 8 ? pack(BuiltInFont.glyph(c)) : 0;
        }
        return glyphs;
    }

    private static long pack(Glyph letter) {
        Sprite glyph = Objects.requireNonNull(letter.sprite());
        long word = (long) (glyph.width() + BuiltInFont.GAP) << ADVANCE_SHIFT;
        for (int bit = 0; bit < 8 * glyph.width(); bit++) {
            if (glyph.pixel(bit / 8, bit % 8) != Sprite.TRANSPARENT) {
                word |= 1L << bit;
            }
        }
        return word;
    }
}
