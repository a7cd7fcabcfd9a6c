package vblank.games.testcard;

import vblank.api.Console;
import vblank.api.Screen;

/** One page of the test card. It is made afresh whenever it is turned to. */
interface Card {
    /** The first row below the title. */
    int TOP = 10;

    /** The first row of the hint. A card covers the rows from {@link #TOP} to just before this one. */
    int BOTTOM = 102;

    /** How long the beam takes over a line, at the default 18 MHz. */
    int CYCLES_PER_LINE = 2_000;

    String title();

    /** Two lines that say what to try. */
    String hint();

    void update(Console console);

    void draw(Screen screen, Console console);

    /** Whether clicks between the title and the hint are the card's own, and do not turn the page. */
    default boolean takesClicks() {
        return false;
    }
}
