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

    /** For each character, its seven columns in the low bytes and its width in the highest. */
    private static final long[] GLYPHS = pack();

    private static final int WIDTH_SHIFT = 56;
    private static final long COLUMNS = (1L << WIDTH_SHIFT) - 1;

    private final PageWriter writer;
    private final Clip clip;
    private final byte[] strip = new byte[MARGIN + Screen.WIDTH + MARGIN];

    TextStrip(PageWriter writer, Clip clip) {
        this.writer = writer;
        this.clip = clip;
    }

    /** Draws the characters from start up to end and returns true, or does nothing and returns false. */
    boolean drawAtOnce(String text, int start, int end, long x, long y, byte colour) {
        int top = clip.row(y);
        int rows = clip.row(y + Screen.LINE_HEIGHT) - top;
        int clipLeft = clip.left;
        int clipRight = clip.right;
        if (x != (int) x) {
            return false;
        }
        int pen = (int) x;
        int paid = 0;
        for (int i = start; i < end && pen < clipRight; i++) {
            char c = text.charAt(i);
            if (Font.hasGlyph(c)) {
                long glyph = GLYPHS[Math.min(c, GLYPHS.length - 1)];
                int right = pen + (int) (glyph >>> WIDTH_SHIFT);
                if (right >= clipLeft) {
                    Words.store(strip, MARGIN + pen, glyph & COLUMNS);
                    paid += Math.min(right, clipRight) - Math.max(pen, clipLeft);
                }
                pen = right + Font.GAP;
            }
        }
        int left = clip.column(x);
        int columns = clip.column(pen) - left;
        int first = Clip.address(left, top);
        if (paid * rows == 0 || !writer.claim(first, first + Clip.address(columns - 1, rows - 1), paid * rows)) {
            return false;
        }
        Words.store(strip, MARGIN + left + columns, 0);
        Words.stampBits(writer.page(), first, strip, MARGIN + left, columns, (int) (top - y), rows, colour);
        return true;
    }

    private static long[] pack() {
        long[] glyphs = new long[Font.END + 1];
        Sprite box = Font.glyph(Font.END);
        long packedBox = pack(box);
        for (int c = 0; c < glyphs.length; c++) {
            glyphs[c] = Font.glyph(c).equals(box) ? packedBox : pack(Font.glyph(c));
        }
        return glyphs;
    }

    private static long pack(Sprite glyph) {
        long word = (long) glyph.width() << WIDTH_SHIFT;
        for (int bit = 0; bit < 8 * glyph.width(); bit++) {
            if (glyph.pixel(bit / 8, bit % 8) != Sprite.TRANSPARENT) {
                word |= 1L << bit;
            }
        }
        return word;
    }
}
