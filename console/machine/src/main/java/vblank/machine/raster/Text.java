package vblank.machine.raster;

import vblank.api.Screen;

/** Lays text out in lines and draws it glyph by glyph, each like a sprite. */
final class Text {
    private final Clip clip;
    private final Blitter blitter;
    private final TextStrip strip;

    Text(PageWriter writer, Clip clip, Blitter blitter) {
        this.strip = new TextStrip(writer, clip);
        this.clip = clip;
        this.blitter = blitter;
    }

    void draw(String text, long x, long y, int colour, int scale, boolean centred) {
        long lineHeight = (long) Screen.LINE_HEIGHT * scale;
        long top = y;
        for (int start = 0; start < text.length() && top < clip.bottom; top += lineHeight) {
            int end = lineEnd(text, start);
            if (top + lineHeight > clip.top) {
                long left = centred ? x - (long) width(text, start, end) * scale / 2 : x;
                if (scale > 1 || !strip.drawAtOnce(text, start, end, left, top, (byte) colour)) {
                    drawLine(text, start, end, left, top, (byte) colour, scale);
                }
            }
            start = end + 1;
        }
    }

    static int width(String text) {
        int widest = 0;
        for (int start = 0; start < text.length(); ) {
            int end = lineEnd(text, start);
            widest = Math.max(widest, width(text, start, end));
            start = end + 1;
        }
        return widest;
    }

    private void drawLine(String text, int start, int end, long x, long y, byte colour, int scale) {
        long left = x;
        for (int i = start; i < end && left < clip.right; i++) {
            if (BuiltInFont.hasGlyph(text.charAt(i))) {
                Stencil glyph = Stencil.of(BuiltInFont.glyph(text.charAt(i)));
                blitter.draw(glyph, left, y, scale, colour);
                left += (long) (glyph.width + BuiltInFont.GAP) * scale;
            }
        }
    }

    private static int width(String text, int start, int end) {
        long width = 0;
        for (int i = start; i < end; i++) {
            if (BuiltInFont.hasGlyph(text.charAt(i))) {
                width += BuiltInFont.glyph(text.charAt(i)).width() + BuiltInFont.GAP;
            }
        }
        return (int) Math.min(Math.max(0, width - BuiltInFont.GAP), Integer.MAX_VALUE);
    }

    private static int lineEnd(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }
}
