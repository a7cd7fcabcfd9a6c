package vblank.api;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Letters for {@link Screen#font}. A font never changes. One that is drawn in a single colour takes the colour of the
 * text, and one with several colours keeps them.
 *
 * <pre>{@code
 * Font digits = Font.grid(console.assets().sprite("digits"), 8, 12, "0123456789");
 *
 * screen.font(digits);
 * screen.text("" + score, 2, 2, Palette.WHITE);
 * }</pre>
 */
public final class Font {
    /**
     * How one character is drawn.
     *
     * @param sprite its picture, or null for a space
     * @param x how far right of the pen the picture starts
     * @param y how far below the top of the line the picture starts
     * @param advance how far the pen then moves right
     */
    public record Glyph(@Nullable Sprite sprite, int x, int y, int advance) {
        /** Refuses a distance of more than 4,096 pixels. */
        public Glyph {
            checkDistance("A glyph's x", x, -Sprite.MAX_SIDE);
            checkDistance("A glyph's y", y, -Sprite.MAX_SIDE);
            checkDistance("A glyph's advance", advance, -Sprite.MAX_SIDE);
        }
    }

    private final int lineHeight;
    private final boolean keepsColours;

    /** In ascending order, each with its glyph at the same index. */
    private final int[] codePoints;

    private final Glyph[] glyphs;

    /** In ascending order, each with its kerning at the same index. */
    private final long[] pairs;

    private final int[] kernings;

    private Font(int lineHeight, Map<Integer, Glyph> glyphs, Map<String, Integer> kerning) {
        checkDistance("A font's line height", lineHeight, 1);
        this.lineHeight = lineHeight;
        codePoints = glyphs.keySet().stream().mapToInt(c -> c).sorted().toArray();
        this.glyphs = Arrays.stream(codePoints).mapToObj(glyphs::get).toArray(Glyph[]::new);
        keepsColours = Arrays.stream(this.glyphs)
                        .map(Glyph::sprite)
                        .filter(Objects::nonNull)
                        .flatMapToInt(Font::colours)
                        .distinct()
                        .count()
                > 1;
        pairs = kerning.keySet().stream().mapToLong(Font::pair).sorted().toArray();
        kernings = new int[pairs.length];
        kerning.forEach((pair, pixels) -> {
            checkDistance("The kerning of \"" + pair + "\"", pixels, -Sprite.MAX_SIDE);
            kernings[Arrays.binarySearch(pairs, pair(pair))] = pixels;
        });
    }

    /**
     * A font from a glyph for each Unicode code point. The kerning, which may be empty, gives the pixels to add between
     * two characters: {@code Map.of("AV", -1)}.
     */
    public static Font of(int lineHeight, Map<Integer, Glyph> glyphs, Map<String, Integer> kerning) {
        return new Font(lineHeight, glyphs, kerning);
    }

    /** A font of one width, from a picture whose cells show these characters in reading order. */
    public static Font grid(Sprite picture, int cellWidth, int cellHeight, String characters) {
        List<Sprite> cells = picture.sheet(cellWidth, cellHeight);
        if (TextArt.length(characters) > cells.size()) {
            throw new IllegalArgumentException("A " + picture + " has " + cells.size() + " cells of " + cellWidth + "x"
                    + cellHeight + ", too few for " + TextArt.length(characters) + " characters");
        }
        Map<Integer, Glyph> glyphs = new HashMap<>();
        for (int cell = 0, i = 0; i < characters.length(); cell++, i = characters.offsetByCodePoints(i, 1)) {
            glyphs.putIfAbsent(characters.codePointAt(i), new Glyph(cells.get(cell), 0, 0, cellWidth));
        }
        glyphs.putIfAbsent((int) ' ', new Glyph(null, 0, 0, cellWidth));
        return new Font(cellHeight, glyphs, Map.of());
    }

    /** The distance from one line of text to the next. */
    public int lineHeight() {
        return lineHeight;
    }

    /** The glyph of a code point, or null if the font has none. */
    public @Nullable Glyph glyph(int codePoint) {
        int index = Arrays.binarySearch(codePoints, codePoint);
        return index < 0 ? null : glyphs[index];
    }

    /** The pixels to add between two code points. It is usually 0 or less. */
    public int kerning(int first, int second) {
        int index = Arrays.binarySearch(pairs, pair(first, second));
        return index < 0 ? 0 : kernings[index];
    }

    /** Whether the glyphs have more than one colour between them, and so ignore the colour of the text. */
    public boolean keepsColours() {
        return keepsColours;
    }

    @Override
    public String toString() {
        return "font of " + glyphs.length + " glyphs";
    }

    private static IntStream colours(Sprite sprite) {
        return IntStream.range(0, sprite.width() * sprite.height())
                .map(i -> sprite.pixel(i % sprite.width(), i / sprite.width()))
                .filter(colour -> colour != Sprite.TRANSPARENT);
    }

    private static long pair(String characters) {
        if (TextArt.length(characters) != 2) {
            throw new IllegalArgumentException("A kerning pair is two characters, not \"" + characters + "\"");
        }
        return pair(characters.codePointAt(0), characters.codePointBefore(characters.length()));
    }

    private static long pair(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    private static void checkDistance(String what, int pixels, int least) {
        if (pixels < least || pixels > Sprite.MAX_SIDE) {
            throw new IllegalArgumentException(
                    what + " runs from " + least + " to " + Sprite.MAX_SIDE + " pixels, but is " + pixels);
        }
    }
}
