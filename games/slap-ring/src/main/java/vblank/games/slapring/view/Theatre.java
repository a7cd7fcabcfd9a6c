package vblank.games.slapring.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.parts.Style;

/** The scenery that the scenes share. */
public final class Theatre {
    /** The first row below the audience. */
    public static final int FRONT = 96;

    public static final Style STYLE = new Style(
            Palette.BLACK, Palette.ORANGE, Palette.PURPLE, Palette.WHITE, Palette.GREY, Palette.YELLOW, Palette.BLACK);

    private static final int FOLD = Palette.cube(1, 0, 0);
    private static final int VELVET = Palette.cube(2, 0, 0);

    private Theatre() {}

    public static void curtain(Screen screen, int top, int height) {
        screen.fillRect(0, top, Screen.WIDTH, height, VELVET);
        for (int x = 3; x < Screen.WIDTH; x += 10) screen.fillRect(x, top, 3, height, FOLD);
    }

    /** A dark board with chasing bulbs round it. */
    public static void marquee(Screen screen, int x, int y, int width, int height, int age) {
        screen.fillRect(x, y, width, height, Palette.BLACK);
        int chase = age / 10 % 3;
        for (int along = 1; along < width - 2; along += 5) {
            bulb(screen, x + along, y + 1, along / 5 % 3 == chase);
            bulb(screen, x + along, y + height - 3, along / 5 % 3 == 2 - chase);
        }
        for (int down = 6; down < height - 6; down += 5) {
            bulb(screen, x + 1, y + down, down / 5 % 3 == 2 - chase);
            bulb(screen, x + width - 3, y + down, down / 5 % 3 == chase);
        }
    }

    private static void bulb(Screen screen, int x, int y, boolean lit) {
        screen.fillRect(x, y, 2, 2, lit ? Palette.YELLOW : Palette.BROWN);
    }

    public static void footer(Screen screen, String keys) {
        screen.fillRect(0, 109, Screen.WIDTH, 11, Palette.BLACK);
        screen.centredText(keys, 80, 111, Palette.YELLOW);
    }

    /** The backs of a row of heads, which bounce by up to so many pixels. */
    static void audience(Screen screen, int bounce, int age) {
        screen.fillRect(0, FRONT - 7, Screen.WIDTH, 7, Palette.PURPLE);
        screen.fillRect(0, FRONT - 8, Screen.WIDTH, 1, Palette.ORANGE);
        for (int head = 0; head < 16; head++) {
            int x = 5 + 10 * head;
            int y = FRONT - 1 - head * 7 % 3 - ((age / 5 + head) % 2 == 0 ? bounce : 0);
            screen.fillCircle(x, y, 3, Palette.BLACK);
            screen.fillRect(x - 2, y, 5, FRONT - y, Palette.BLACK);
            if (head % 5 == 1) screen.fillRect(x - 2, y - 6, 5, 4, Palette.BLACK);
        }
    }

    /** Words on a plate, centred on a column but kept inside the screen. */
    static void bubble(Screen screen, String text, int x, int y, int plate, int ink) {
        int width = screen.textWidth(text) + 4;
        int left = Math.max(0, Math.min(Screen.WIDTH - width, x - width / 2));
        screen.fillRect(left + 1, y, width - 2, 9, plate);
        screen.fillRect(left, y + 1, width, 7, plate);
        screen.text(text, left + 2, y, ink);
    }
}
