package vblank.games.testcard;

import java.util.List;
import vblank.api.Console;
import vblank.api.Memory;

/** What the console's registers say, in words that the cards use. */
final class Registers {
    static final int LINES = 150;
    static final int DOTS_PER_LINE = 200;
    static final int REFRESHES_PER_SECOND = 60;

    private static final List<String> LOOPS = List.of("uncapped", "nap", "variable", "fixed", "adaptive");

    private Registers() {}

    static boolean singleBuffer(Console console) {
        return console.memory().peek(Memory.MODE) == 0;
    }

    static boolean vsync(Console console) {
        return console.memory().peek(Memory.VSYNC) != 0;
    }

    static String loop(Console console) {
        return LOOPS.get(console.memory().peek(Memory.LOOP));
    }

    static int line(Console console) {
        return console.memory().peek(Memory.BEAM_LINE);
    }

    static int refresh(Console console) {
        return console.memory().peekInt(Memory.REFRESH_COUNT);
    }

    /** The lines that the beam has begun since power-on. */
    static long linesSincePowerOn(Console console) {
        while (true) {
            int refresh = refresh(console);
            int line = line(console);
            // The two reads belong together only if no refresh began between them.
            if (refresh == refresh(console)) return (long) refresh * LINES + line;
        }
    }
}
