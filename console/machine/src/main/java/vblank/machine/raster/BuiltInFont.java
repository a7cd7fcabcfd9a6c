package vblank.machine.raster;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import vblank.api.Font.Glyph;
import vblank.api.Screen;
import vblank.api.Sprite;

/** The console's letters, read from the text art in {@code font.txt}, which describes its own layout. */
public final class BuiltInFont {
    /** The columns between one glyph and the next. */
    static final int GAP = 1;

    /** From this code point up, every character is the box. */
    static final int END = 0x2720;

    private static final Map<Integer, Glyph> ART = read();
    private static final Glyph BOX = Objects.requireNonNull(ART.get(0xFFFD));

    /** Indexed by code point, because a look-up in the map would allocate. */
    private static final Glyph[] GLYPHS = table();

    private BuiltInFont() {}

    public static Glyph glyph(int codePoint) {
        return codePoint < GLYPHS.length ? GLYPHS[codePoint] : BOX;
    }

    static boolean has(int codePoint) {
        return !glyph(codePoint).equals(BOX);
    }

    /** Windows line ends read like any other, and a character made of two {@code char}s gets one glyph. */
    static boolean isShown(int c) {
        return c != '\r' && (c < Character.MIN_LOW_SURROGATE || c > Character.MAX_LOW_SURROGATE);
    }

    private static Glyph[] table() {
        Glyph[] table = new Glyph[END];
        Arrays.setAll(table, codePoint -> ART.getOrDefault(codePoint, BOX));
        return table;
    }

    private static Map<Integer, Glyph> read() {
        List<String[]> lines = resource()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("//"))
                .map(line -> line.strip().split(" +"))
                .toList();
        Map<Integer, Glyph> glyphs = new HashMap<>();
        for (int heading = 0; heading < lines.size(); heading += 1 + Screen.LINE_HEIGHT) {
            String[] names = lines.get(heading);
            for (int i = 0; i < names.length; i++) {
                int width = lines.get(heading + 1)[i].length();
                int[] pixels = new int[width * Screen.LINE_HEIGHT];
                for (int p = 0; p < pixels.length; p++) {
                    pixels[p] =
                            lines.get(heading + 1 + p / width)[i].charAt(p % width) == '#' ? 255 : Sprite.TRANSPARENT;
                }
                int codePoint = names[i].length() == 1 ? names[i].charAt(0) : Integer.parseInt(names[i], 16);
                glyphs.put(codePoint, new Glyph(Sprite.of(width, Screen.LINE_HEIGHT, pixels), 0, 0, width + GAP));
            }
        }
        return glyphs;
    }

    private static String resource() {
        try (InputStream in = Objects.requireNonNull(BuiltInFont.class.getResourceAsStream("font.txt"), "font.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
