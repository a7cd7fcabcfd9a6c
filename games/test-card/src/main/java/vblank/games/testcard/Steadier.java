package vblank.games.testcard;

import vblank.api.Console;

/**
 * Makes each new frame start at the moment of its tick, so that the tick rate alone decides where a tear falls.
 *
 * <p>The fixed loop draws again at once when no update is due. Left alone, the next tick would come in the middle of
 * such a repeat, and the tear would jump about by the length of a frame.
 */
final class Steadier {
    /** A pass that begins by this line counts as beginning with the refresh. */
    private static final int PROMPT_LINE = 1;

    private boolean drawn;

    void updated() {
        drawn = false;
    }

    /** Whether the last update has been drawn already. */
    boolean isRepeat() {
        return drawn;
    }

    /** The nap loop counts from wherever it was switched on. At 60 a second, put it on the fixed loop's timetable. */
    void beginFrame(Console console) {
        drawn = true;
        boolean canTear = Registers.singleBuffer(console) || !Registers.vsync(console);
        boolean sixty = Math.round(1 / console.elapsed()) == Registers.REFRESHES_PER_SECOND;
        if (canTear && sixty && Registers.loop(console).equals("nap") && Registers.line(console) > PROMPT_LINE) {
            console.waitForLine(0);
        }
    }

    /** Draws the same frame again, if this page may lack it, and then idles until the next tick or for a refresh. */
    void repeat(Console console, Runnable redraw) {
        double linesPerTick = console.elapsed() * Registers.REFRESHES_PER_SECOND * Registers.LINES;
        long tick = Registers.linesSincePowerOn(console) + (long) Math.ceil((1 - console.blend()) * linesPerTick);
        if (!Registers.singleBuffer(console)) redraw.run();
        // To ask for a line that has just begun would cost a whole refresh.
        if (Registers.linesSincePowerOn(console) + 1 < tick) console.waitForLine((int) (tick % Registers.LINES));
    }
}
