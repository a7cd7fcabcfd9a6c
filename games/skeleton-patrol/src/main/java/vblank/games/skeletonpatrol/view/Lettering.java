package vblank.games.skeletonpatrol.view;

import vblank.api.Palette;
import vblank.api.Screen;

/** Text and panels that can be read over anything. */
public final class Lettering {
    public static final int MIDDLE = Screen.WIDTH / 2;

    private Lettering() {}

    /** Centred text with a black edge. */
    public static void outlined(Screen screen, String text, int x, int y, int colour) {
        screen.centredText(text, x - 1, y, Palette.BLACK);
        screen.centredText(text, x + 1, y, Palette.BLACK);
        screen.centredText(text, x, y - 1, Palette.BLACK);
        screen.centredText(text, x, y + 1, Palette.BLACK);
        screen.centredText(text, x, y, colour);
    }

    /** Large text in the middle of the screen, with a shadow. */
    public static void heading(Screen screen, String text, int y, int colour) {
        screen.centredText(text, MIDDLE + 1, y + 1, Palette.PURPLE, 2);
        screen.centredText(text, MIDDLE, y, colour, 2);
    }

    /** A framed box in the middle of the screen. */
    public static void panel(Screen screen, int y, int width, int height) {
        int x = MIDDLE - width / 2;
        screen.fillRect(x, y, width, height, Palette.BLACK);
        screen.rect(x + 1, y + 1, width - 2, height - 2, Palette.SLATE);
    }

    /** A centred line of keys and what each does, given in pairs. */
    public static void keys(Screen screen, int y, String... keysAndUses) {
        int keyGap = 3;
        int useGap = 9;
        int width = keysAndUses.length / 2 * (keyGap + useGap) - useGap;
        for (String word : keysAndUses) width += screen.textWidth(word);
        int x = MIDDLE - width / 2;
        for (int index = 0; index < keysAndUses.length; index++) {
            boolean isKey = index % 2 == 0;
            screen.text(keysAndUses[index], x, y, isKey ? Palette.YELLOW : Palette.GREY);
            x += screen.textWidth(keysAndUses[index]) + (isKey ? keyGap : useGap);
        }
    }

    /** A label and a number, as a line of a table. */
    public static void tally(Screen screen, int y, String label, int number, int colour) {
        String digits = Integer.toString(number);
        screen.text(label, MIDDLE - 42, y, Palette.GREY);
        screen.text(digits, MIDDLE + 42 - screen.textWidth(digits), y, colour);
    }
}
