package vblank.games.testcard;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;

/** All 256 colours of the default palette, and every character of the font. */
final class SpecimenCard implements Card {
    private static final String SYMBOLS = "–—‘’“”•…€←↑→↓▲▶▼◀★♥♪";

    private boolean beyondAscii;

    @Override
    public String title() {
        return "Colours and font";
    }

    @Override
    public String hint() {
        return beyondAscii
                ? "Latin-1, and twenty symbols.\nZ: the colours and ASCII."
                : "16 named, a 6x6x6 cube, 24 greys.\nZ: Latin-1 and the symbols.";
    }

    @Override
    public void update(Console console) {
        if (console.input().pressed(Button.A)) beyondAscii = !beyondAscii;
    }

    @Override
    public void draw(Screen screen, Console console) {
        screen.clear(Palette.BLACK);
        if (beyondAscii) {
            drawCharacters(screen, range('¡', 'ÿ') + SYMBOLS, 15, 10, 14, 11);
            return;
        }
        drawColours(screen);
        drawCharacters(screen, range('!', '~'), 22, 7, 52, 8);
        screen.centredText("Jackdaws love my big quartz sphinx", 80, 93, Palette.CYAN);
    }

    private static void drawColours(Screen screen) {
        for (int colour = 0; colour < 16; colour++) {
            screen.fillRect(8 + 9 * colour, 12, 9, 10, colour);
            int ink = colour <= Palette.SLATE ? Palette.WHITE : Palette.BLACK;
            screen.centredText(Integer.toHexString(colour), 12 + 9 * colour, 13, ink);
        }
        for (int cell = 0; cell < 216; cell++) {
            screen.fillRect(8 + cell / 36 * 24 + cell % 6 * 4, 24 + cell / 6 % 6 * 3, 4, 3, 16 + cell);
        }
        for (int level = 0; level < 24; level++) screen.fillRect(8 + 6 * level, 44, 6, 5, Palette.grey(level));
    }

    private static void drawCharacters(Screen screen, String characters, int columns, int width, int top, int height) {
        int left = (Screen.WIDTH - (columns - 1) * width) / 2;
        for (int i = 0; i < characters.length(); i++) {
            screen.centredText(
                    characters.substring(i, i + 1),
                    left + i % columns * width,
                    top + i / columns * height,
                    Palette.WHITE);
        }
    }

    private static String range(char first, char last) {
        StringBuilder characters = new StringBuilder();
        for (char c = first; c <= last; c++) characters.append(c);
        return characters.toString();
    }
}
