package vblank.machine.raster;

import org.jspecify.annotations.Nullable;
import vblank.api.Font;
import vblank.api.Font.Glyph;
import vblank.api.Screen;
import vblank.api.Sprite;

/** Lays text out in lines and draws it glyph by glyph, each like a sprite. */
final class Text {
    private final Clip clip;
    private final Blitter blitter;
    private final TextStrip strip;

    /** Null for the built-in font, which also stands in for the glyphs that another lacks. */
    @Nullable
    Font font;

    Text(Pen pen, Blitter blitter) {
        this.strip = new TextStrip(pen);
        this.clip = pen.clip;
        this.blitter = blitter;
    }

    private int lineHeight() {
        return font == null ? Screen.LINE_HEIGHT : font.lineHeight();
    }

    void draw(String given, long x, long y, int ink, int scale, boolean centred) {
        boolean fitsStrip = scale == 1 && font == null;
        if (fitsStrip
                && !centred
                && given.indexOf('\n') < 0
                && strip.drawAtOnce(given, 0, given.length(), x, y, (byte) ink)) {
            return;
        }
        String text = respelt(given);
        long lineHeight = (long) lineHeight() * scale;
        // A glyph of another font may reach out of its line.
        long overhang = font == null ? 0 : 2L * Sprite.MAX_SIDE * scale;
        long top = y;
        for (int start = 0; start < text.length() && top - overhang < clip.bottom; top += lineHeight) {
            int end = lineEnd(text, start);
            if (top + lineHeight + overhang > clip.top) {
                long left = centred ? x - (long) width(text, start, end) * scale / 2 : x;
                if (!fitsStrip || !strip.drawAtOnce(text, start, end, left, top, (byte) ink)) {
                    drawLine(text, start, end, left, top, ink, scale, clip.right + overhang);
                }
            }
            start = end + 1;
        }
    }

    int width(String given) {
        String text = respelt(given);
        int widest = 0;
        for (int start = 0; start < text.length(); ) {
            int end = lineEnd(text, start);
            widest = Math.max(widest, width(text, start, end));
            start = end + 1;
        }
        return widest;
    }

    int height(String text) {
        long height = 0;
        for (int start = 0; start < text.length(); start = lineEnd(text, start) + 1) {
            height += lineHeight();
        }
        return (int) Math.min(height, Integer.MAX_VALUE);
    }

    /** Breaks each line at the last space that keeps it within a width, or inside a word that is too wide alone. */
    String wrap(String given, int width) {
        String text = respelt(given);
        StringBuilder wrapped = new StringBuilder();
        int start = 0;
        int space = -1;
        long pen = 0;
        for (int i = 0, before = -1; i < text.length(); ) {
            int c = text.codePointAt(i);
            int next = i + Character.charCount(c);
            if (c == '\n'
                    || (c != ' '
                            && i > start
                            && BuiltInFont.isShown(c)
                            && pen + kerning(before, c) + extent(glyph(c)) > width)) {
                int end = c != '\n' && space > start ? space : i;
                wrapped.append(text, start, end).append('\n');
                for (start = c == '\n' ? next : end; c != '\n' && text.charAt(start) == ' '; ) {
                    start++;
                }
                next = start;
                pen = 0;
                before = -1;
            } else if (BuiltInFont.isShown(c)) {
                space = c == ' ' && before != ' ' ? i : space;
                pen += kerning(before, c) + glyph(c).advance();
                before = c;
            }
            i = next;
        }
        return wrapped.append(text, start, text.length()).toString();
    }

    private void drawLine(String text, int start, int end, long x, long y, int ink, int scale, long limit) {
        long pen = x;
        for (int i = start, before = -1; i < end && pen < limit; i++) {
            int c = text.codePointAt(i);
            if (BuiltInFont.isShown(c)) {
                Glyph glyph = glyph(c);
                Sprite sprite = glyph.sprite();
                pen += (long) kerning(before, c) * scale;
                if (sprite != null) {
                    boolean own = font != null && font.keepsColours() && !glyph.equals(BuiltInFont.glyph(c));
                    long left = pen + (long) glyph.x() * scale;
                    blitter.draw(
                            Stencil.of(sprite), left, y + (long) glyph.y() * scale, scale, own ? Pen.OWN_COLOURS : ink);
                }
                pen += (long) glyph.advance() * scale;
                before = c;
            }
        }
    }

    private int width(String text, int start, int end) {
        long pen = 0;
        long width = 0;
        for (int i = start, before = -1; i < end; i++) {
            int c = text.codePointAt(i);
            if (BuiltInFont.isShown(c)) {
                Glyph glyph = glyph(c);
                pen += kerning(before, c);
                width = Math.max(width, pen + extent(glyph));
                pen += glyph.advance();
                before = c;
            }
        }
        return (int) Math.min(width, Integer.MAX_VALUE);
    }

    /** How far right of the pen a glyph ends. */
    private static int extent(Glyph glyph) {
        Sprite sprite = glyph.sprite();
        return sprite == null ? glyph.advance() : glyph.x() + sprite.width();
    }

    private Glyph glyph(int c) {
        Glyph glyph = font == null ? null : font.glyph(c);
        if (glyph == null && font != null && c >= 'a' && c <= 'z') {
            glyph = font.glyph(c - 'a' + 'A'); // Many pixel fonts have only capitals.
        }
        return glyph == null ? BuiltInFont.glyph(c) : glyph;
    }

    private int kerning(int first, int second) {
        return font == null ? 0 : font.kerning(first, second);
    }

    private String respelt(String text) {
        return PastedText.isSuspect(text) ? PastedText.respell(text, c -> font != null && font.glyph(c) != null) : text;
    }

    private static int lineEnd(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }
}
