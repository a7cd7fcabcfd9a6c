package vblank.games.testcard;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;

/** A face of six pixels, enlarged, with a pause after its eyes. With one buffer the beam passes during the pause. */
final class FaceCard implements Card {
    static final int LEFT = 4;
    static final int UPPER = 14;
    static final int CELL = 14;

    private static final int SIDE = 6 * CELL;
    private static final int LONGEST_PAUSE = 100;

    /** Starting in the vertical blank gets the clear and the eyes done before the beam comes. */
    private static final int START_LINE = 140;

    private int pauseLines = 90;

    @Override
    public String title() {
        return "Half-drawn face";
    }

    @Override
    public String hint() {
        return "Key 1: the beam misses the mouth.\n3: it never does. ←→ set the pause.";
    }

    @Override
    public void update(Console console) {
        if (console.input().pressed(Button.LEFT)) pauseLines = Math.max(0, pauseLines - 10);
        if (console.input().pressed(Button.RIGHT)) pauseLines = Math.min(LONGEST_PAUSE, pauseLines + 10);
    }

    @Override
    public void draw(Screen screen, Console console) {
        console.waitForLine(START_LINE);
        screen.clear(Palette.BLACK);
        drawGridAndListing(screen);
        set(screen, 1, 1);
        set(screen, 4, 1);
        console.burn((long) pauseLines * CYCLES_PER_LINE);
        set(screen, 1, 3);
        set(screen, 2, 4);
        set(screen, 3, 4);
        set(screen, 4, 3);
    }

    private void drawGridAndListing(Screen screen) {
        for (int at = 0; at <= SIDE; at += CELL) {
            screen.fillRect(LEFT + at, UPPER, 1, SIDE + 1, Palette.SLATE);
            screen.fillRect(LEFT, UPPER + at, SIDE + 1, 1, Palette.SLATE);
        }
        screen.text("clear\nset 1,1\nset 4,1", 95, 20, Palette.GREY);
        screen.text("wait " + pauseLines + " lines", 95, 48, Palette.ORANGE);
        screen.text("set 1,3\nset 2,4\nset 3,4\nset 4,3", 95, 60, Palette.GREY);
    }

    private static void set(Screen screen, int x, int y) {
        screen.fillRect(LEFT + x * CELL + 1, UPPER + y * CELL + 1, CELL - 1, CELL - 1, Palette.YELLOW);
    }
}
