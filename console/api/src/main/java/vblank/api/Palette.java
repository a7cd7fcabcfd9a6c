package vblank.api;

/**
 * The default palette: 16 named colours, a 6x6x6 colour cube from index 16 and 24 greys from index 232. In
 * {@linkplain Sprite#art(String) text art} the named colours are the hex digits 0 to f.
 *
 * <pre>{@code
 * screen.clear(Palette.NAVY);
 * screen.fillRect(0, 100, 160, 20, Palette.cube(1, 3, 0));
 * }</pre>
 */
public final class Palette {
    public static final int BLACK = 0;
    public static final int NAVY = 1;
    public static final int PURPLE = 2;
    public static final int FOREST = 3;
    public static final int BROWN = 4;
    public static final int SLATE = 5;
    public static final int GREY = 6;
    public static final int WHITE = 7;
    public static final int RED = 8;
    public static final int ORANGE = 9;
    public static final int YELLOW = 10;
    public static final int GREEN = 11;
    public static final int BLUE = 12;
    public static final int CYAN = 13;
    public static final int PINK = 14;
    public static final int PEACH = 15;

    /** The colours in a palette. */
    public static final int SIZE = 256;

    private static final int CUBE = 16;
    private static final int GREYS = 232;
    private static final int[] NAMED = {
        0x000000, 0x17214A, 0x642F7C, 0x1C6650, 0x87502F, 0x4A5470, 0xA5ADBD, 0xFAF8F0,
        0xE2363F, 0xF58A26, 0xFBDD4B, 0x5FC94E, 0x3274E0, 0x6CDCEB, 0xF27DB4, 0xF7C7A0
    };

    private Palette() {}

    /** The index of a colour of the cube. Each part runs from 0 to 5. */
    public static int cube(int red, int green, int blue) {
        return CUBE + 36 * level("red", red, 5) + 6 * level("green", green, 5) + level("blue", blue, 5);
    }

    /** The index of a grey, from 0 (almost black) to 23 (almost white). */
    public static int grey(int level) {
        return GREYS + level("grey", level, 23);
    }

    /** The default colour of an index, as 0xRRGGBB. */
    public static int rgb(int index) {
        if (level("A palette index", index, SIZE - 1) < CUBE) {
            return NAMED[index];
        }
        if (index >= GREYS) {
            return 0x010101 * (10 * (index - GREYS) + 12);
        }
        int cell = index - CUBE;
        return 0x330000 * (cell / 36) + 0x3300 * (cell / 6 % 6) + 0x33 * (cell % 6);
    }

    private static int level(String name, int value, int most) {
        if (value < 0 || value > most) {
            throw new IllegalArgumentException(name + " runs from 0 to " + most + ", but is " + value);
        }
        return value;
    }
}
