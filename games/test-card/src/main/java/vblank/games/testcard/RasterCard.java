package vblank.games.testcard;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;

/** Raster bars: the page holds one flat colour, whose palette entry changes as the beam starts each line. */
final class RasterCard implements Card {
    static final int INK = Palette.cube(1, 1, 2);

    /** The CPU writes the new colour while the beam crosses this many dots. */
    private static final int MARGIN = 12;

    private static final int HALF_BAR = 8;

    /** A bar's brightest colour over {@link #HALF_BAR}, so that a multiple of it is a shade. */
    private static final int[] TINTS = {0x1F0608, 0x1F1A04, 0x061F0C, 0x08121F};

    private double seconds;
    private boolean on = true;

    @Override
    public String title() {
        return "Raster bars";
    }

    @Override
    public String hint() {
        return "One colour, changed on every line.\n"
                + (on ? "Z shows what the page holds." : "Z brings the bars back.");
    }

    @Override
    public void update(Console console) {
        if (console.input().pressed(Button.A)) on = !on;
        seconds += console.elapsed();
    }

    @Override
    public void draw(Screen screen, Console console) {
        screen.clear(Palette.BLACK);
        screen.fillRect(MARGIN, TOP, Screen.WIDTH - 2 * MARGIN, BOTTOM - TOP, INK);
        screen.centredText("waitForLine(y)\npoke(PALETTE + …)", 81, 49, Palette.BLACK);
        screen.centredText("waitForLine(y)\npoke(PALETTE + …)", 80, 48, Palette.WHITE);
        if (!on) return;
        int[] colours = colours();
        console.waitForLine(TOP - 1);
        for (int y = TOP; y <= BOTTOM; y++) {
            // A slow CPU lets a line go, rather than wait a whole refresh for it to come round again.
            if (Registers.line(console) < y) console.waitForLine(y);
            setInk(console.memory(), colours[y]);
        }
    }

    /** A colour for each line. The last is the entry's own, so that the other cards find the palette unchanged. */
    private int[] colours() {
        int[] colours = new int[BOTTOM + 1];
        for (int bar = 0; bar < TINTS.length; bar++) {
            int middle = (TOP + BOTTOM) / 2 + (int) (36 * StrictMath.sin(1.5 * seconds + 0.7 * bar));
            for (int away = 1 - HALF_BAR; away < HALF_BAR; away++) {
                colours[middle + away] = TINTS[bar] * (HALF_BAR - Math.abs(away));
            }
        }
        colours[BOTTOM] = Palette.rgb(INK);
        return colours;
    }

    private static void setInk(Memory memory, int rgb) {
        int entry = Memory.PALETTE + 3 * INK;
        memory.poke(entry, rgb >> 16);
        memory.poke(entry + 1, rgb >> 8);
        memory.poke(entry + 2, rgb);
    }
}
