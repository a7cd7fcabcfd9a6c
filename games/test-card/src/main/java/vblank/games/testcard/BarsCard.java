package vblank.games.testcard;

import java.util.Arrays;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;

/**
 * The two kinds of tear. The bars move right, and every row carries the number of its frame, so the older and the newer
 * part of a torn picture can be told apart. Nothing here draws a tear: each frame is whole, and only its timing is set.
 */
final class BarsCard implements Card {
    /** How far the bars move in an update. */
    static final int SPEED = 4;

    /** The width of a bar and the gap after it. */
    static final int PITCH = 40;

    /** The width of the column of frame numbers. */
    static final int GUTTER = 14;

    private static final int[] COLOURS = {Palette.WHITE, Palette.YELLOW, Palette.CYAN, Palette.ORANGE, Palette.PINK};
    private static final int LAP = PITCH * COLOURS.length;

    /** The fast writer lets the beam get this far ahead, and then overtakes it. */
    private static final int FAST_DELAY = 28 * CYCLES_PER_LINE;

    /** The slow writer starts above the first row, ahead of the beam, but takes longer over a row than the beam does. */
    private static final int SLOW_ROW = CYCLES_PER_LINE * 5 / 4;

    private final Steadier steadier = new Steadier();
    private int step;
    private boolean slow;

    @Override
    public String title() {
        return slow ? "Tear: slow writer" : "Tear: fast writer";
    }

    @Override
    public String hint() {
        return slow
                ? "Key 1: the newer frame is on top.\n3 heals it. Z: the fast writer."
                : "Key 1: the older frame is on top.\n3 heals it. Z: the slow writer.";
    }

    @Override
    public void update(Console console) {
        if (console.input().pressed(Button.A)) slow = !slow;
        step = (step + 1) % 100;
        steadier.updated();
    }

    @Override
    public void draw(Screen screen, Console console) {
        if (steadier.isRepeat()) {
            steadier.repeat(console, () -> drawRows(screen, console, 0));
            return;
        }
        steadier.beginFrame(console);
        if (!slow) console.burn(FAST_DELAY);
        drawRows(screen, console, slow ? SLOW_ROW : 0);
    }

    /** Goes a row at a time with no clear, so the beam finds each row either old or new, and never blank. */
    private void drawRows(Screen screen, Console console, int cyclesPerRow) {
        String label = (step < 10 ? "0" : "") + step;
        Sprite row = row();
        long due = console.cycles();
        for (int y = TOP; y < BOTTOM; y++) {
            screen.clip(0, y, Screen.WIDTH, 1);
            screen.sprite(row, 0, y);
            screen.text(label, 2, y - (y - TOP) % 9 + 1, Palette.WHITE);
            due += cyclesPerRow;
            long early = due - console.cycles();
            if (early > 0) console.burn(early);
        }
    }

    private Sprite row() {
        int[] pixels = new int[Screen.WIDTH];
        Arrays.fill(pixels, GUTTER, Screen.WIDTH, Palette.SLATE);
        for (int bar = 0; bar < COLOURS.length; bar++) {
            int left = (bar * PITCH + step * SPEED) % LAP - PITCH / 2;
            int from = Math.max(left, GUTTER);
            int to = Math.min(left + PITCH / 2, Screen.WIDTH);
            if (from < to) Arrays.fill(pixels, from, to, COLOURS[bar]);
        }
        return Sprite.of(Screen.WIDTH, 1, pixels);
    }
}
