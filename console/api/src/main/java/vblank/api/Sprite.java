package vblank.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A picture that never changes. Every method that gives a sprite makes a new one, so call them once, in a field or in
 * {@code boot}. To flip, turn or enlarge a sprite as it is drawn, see {@link Screen#sprite(Sprite, int, int, boolean,
 * boolean, int, int)}.
 *
 * <pre>{@code
 * static final Sprite HEART = Sprite.art("""
 *         .88.88.
 *         8e88888
 *         .88888.
 *         ..888..
 *         ...8...
 *         """);
 * static final Sprite LOST_HEART = HEART.silhouette(Palette.SLATE);
 * }</pre>
 */
public final class Sprite {
    /** What {@link #pixel} gives where the sprite is see-through. */
    public static final int TRANSPARENT = -1;

    /** The greatest width or height. */
    public static final int MAX_SIDE = 4096;

    private static final String HEX_DIGITS = "0123456789abcdefABCDEF";

    private final int width;
    private final int height;
    private final short[] pixels;

    /** Where a machine keeps this picture in the form that it draws fastest. It reaches the field by name. */
    @SuppressWarnings("UnusedVariable")
    private transient @Nullable Object packed;

    /** The text that it was made from, for errors to point into. */
    private transient @Nullable String text;

    private Sprite(int width, int height, IntBinaryOperator colourAt) {
        TextArt.checkSize("sprite", width, height);
        this.width = width;
        this.height = height;
        this.pixels = new short[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int colour = colourAt.applyAsInt(x, y);
                if (!isColour(colour)) {
                    throw notAColour("Row " + (y + 1) + ", column " + (x + 1) + " of the sprite", colour);
                }
                pixels[y * width + x] = (short) colour;
            }
        }
    }

    /** A sprite from palette indices or {@link #TRANSPARENT}, row by row. */
    public static Sprite of(int width, int height, int[] pixels) {
        TextArt.checkSize("sprite", width, height);
        if (pixels.length != width * height) {
            throw new IllegalArgumentException("A " + width + "x" + height + " sprite needs " + width * height
                    + " pixels, but was given " + pixels.length);
        }
        return new Sprite(width, height, (x, y) -> pixels[y * width + x]);
    }

    /**
     * A sprite from text, one line a row. The hex digits 0 to f are the {@linkplain Palette named colours}. A dot or a
     * space is transparent, and so is the end of a short row.
     */
    public static Sprite art(String text) {
        int[] colours = HEX_DIGITS.chars().map(c -> Character.digit(c, 16)).toArray();
        return art(text, HEX_DIGITS, colours);
    }

    /**
     * A sprite from text in characters of your choice: the first character of the legend stands for the first colour,
     * and so on. A dot or a space is transparent unless the legend has it.
     *
     * <pre>{@code
     * Sprite coin = Sprite.art("""
     *         .##.
     *         #oo#
     *         .##.
     *         """, "#o", Palette.ORANGE, Palette.YELLOW);
     * }</pre>
     */
    public static Sprite art(String text, String legend, int... colours) {
        if (TextArt.length(legend) != colours.length) {
            throw new IllegalArgumentException("The legend \"" + legend + "\" needs a colour for each character: "
                    + TextArt.length(legend) + ", not " + colours.length);
        }
        TextArt art = new TextArt("sprite", text, legend, "");
        Sprite sprite = new Sprite(art.width, art.height, (x, y) -> {
            int place = art.cells[y * art.width + x];
            return place == TextArt.BLANK ? TRANSPARENT : colours[place];
        });
        sprite.text = text;
        return sprite;
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** The palette index at a place, or {@link #TRANSPARENT}, as is everything outside the sprite. */
    public int pixel(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? TRANSPARENT : pixels[y * width + x];
    }

    /** The part of this sprite that has its top left corner at (x, y). */
    public Sprite region(int x, int y, int width, int height) {
        TextArt.checkSize("sprite", width, height);
        if (x < 0 || y < 0 || x > this.width - width || y > this.height - height) {
            throw new IllegalArgumentException(
                    "A " + width + "x" + height + " region at (" + x + ", " + y + ") does not fit in a " + this);
        }
        return new Sprite(width, height, (column, row) -> pixel(x + column, y + row));
    }

    /** Cuts this sprite into equal tiles, numbered from 0 in reading order. The list cannot be changed. */
    public List<Sprite> sheet(int tileWidth, int tileHeight) {
        TextArt.checkSize("tile", tileWidth, tileHeight);
        if (width % tileWidth != 0 || height % tileHeight != 0) {
            throw new IllegalArgumentException("A " + this + " does not divide into " + tileWidth + "x" + tileHeight
                    + " tiles. " + (text == null || width % tileWidth == 0 ? "" : TextArt.longRow(text))
                    + "Check the tile size, or take a region first");
        }
        List<Sprite> tiles = new ArrayList<>();
        for (int y = 0; y < height; y += tileHeight) {
            for (int x = 0; x < width; x += tileWidth) {
                tiles.add(region(x, y, tileWidth, tileHeight));
            }
        }
        return List.copyOf(tiles);
    }

    /**
     * Cuts up a sheet that has a margin around its tiles and spacing between them, in pixels. What is left over at the
     * right and the bottom is no tile.
     */
    public List<Sprite> sheet(int tileWidth, int tileHeight, int margin, int spacing) {
        TextArt.checkSize("tile", tileWidth, tileHeight);
        if (margin < 0 || spacing < 0) {
            throw new IllegalArgumentException(
                    "A margin and a spacing are 0 or more, not " + margin + " and " + spacing);
        }
        List<Sprite> tiles = new ArrayList<>();
        for (long y = margin; y + tileHeight <= height; y += (long) tileHeight + spacing) {
            for (long x = margin; x + tileWidth <= width; x += (long) tileWidth + spacing) {
                tiles.add(region((int) x, (int) y, tileWidth, tileHeight));
            }
        }
        return List.copyOf(tiles);
    }

    /** This sprite mirrored left to right, top to bottom, or both. */
    public Sprite flipped(boolean flipX, boolean flipY) {
        return new Sprite(width, height, (x, y) -> pixel(flipX ? width - 1 - x : x, flipY ? height - 1 - y : y));
    }

    /** This sprite turned clockwise, or anticlockwise for a negative number. */
    public Sprite turned(int quarterTurns) {
        return switch (Math.floorMod(quarterTurns, 4)) {
            case 1 -> new Sprite(/* width= */ height, /* height= */ width, (x, y) -> pixel(y, height - 1 - x));
            case 2 -> flipped(true, true);
            case 3 -> new Sprite(/* width= */ height, /* height= */ width, (x, y) -> pixel(width - 1 - y, x));
            default -> this;
        };
    }

    /** This sprite enlarged by a whole number from 1. */
    public Sprite scaled(int scale) {
        if (scale < 1) {
            throw new IllegalArgumentException("A scale is a whole number from 1, but this one is " + scale);
        }
        TextArt.checkSize("sprite", (long) width * scale, (long) height * scale);
        return new Sprite(width * scale, height * scale, (x, y) -> pixel(x / scale, y / scale));
    }

    /** This sprite with one colour in place of another. Either may be {@link #TRANSPARENT}. */
    public Sprite recoloured(int from, int to) {
        checkColour("The colour to replace", from);
        checkColour("The new colour", to);
        return new Sprite(width, height, (x, y) -> pixel(x, y) == from ? to : pixel(x, y));
    }

    /** This sprite's shape in one colour, for a shadow or the flash of a hit. */
    public Sprite silhouette(int colour) {
        checkColour("The silhouette's colour", colour);
        return new Sprite(width, height, (x, y) -> pixel(x, y) == TRANSPARENT ? TRANSPARENT : colour);
    }

    @Override
    public String toString() {
        return width + "x" + height + " sprite";
    }

    private static boolean isColour(int colour) {
        return colour >= TRANSPARENT && colour < Palette.SIZE;
    }

    private static void checkColour(String what, int colour) {
        if (!isColour(colour)) {
            throw notAColour(what, colour);
        }
    }

    private static IllegalArgumentException notAColour(String what, int colour) {
        return new IllegalArgumentException(
                what + " is " + colour + ". Use a palette index from 0 to 255, or Sprite.TRANSPARENT");
    }
}
