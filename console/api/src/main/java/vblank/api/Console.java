package vblank.api;

import java.util.Random;

/**
 * Everything in the console but the screen.
 *
 * <pre>{@code
 * x += speed * console.elapsed();
 * if (console.input().pressed(Button.A)) dice = 1 + console.random().nextInt(6);
 * }</pre>
 */
public interface Console {
    /** The pads that the console has. */
    int PLAYERS = 4;

    /** Player 1's pad and the mouse, as the current update sees them. */
    Input input();

    /**
     * The pad, pointer and typed text of a player from 1 to {@value #PLAYERS}. With {@code players=2} in
     * {@code cartridge.properties}, players 1 and 2 share the keyboard. The mouse and typing at one console are player
     * 1's; a friend who joins over the network has their own.
     */
    Input input(int player);

    /** The memory map: pages, palette, registers and save RAM. */
    Memory memory();

    /** The colours in use: to read, change and search. */
    LivePalette palette();

    /** A new transparent canvas, with sides from 1 to 4,096. It costs 1,000 cycles and one a pixel, so make it once, in {@code boot}. */
    Canvas canvas(int width, int height);

    /** The sound chip. */
    Audio audio();

    /** The pictures and sounds that came with the cartridge. */
    Assets assets();

    /**
     * Random numbers from the console's seed. During {@code draw} they come from a second stream, so the number of
     * frames drawn never changes what the updates get.
     */
    Random random();

    /** The seconds of game time that the current update stands for: 1/60 unless the loop or tick rate says otherwise. */
    double elapsed();

    /**
     * How far this frame stands between the last update and the next, from 0 to 1. Draw a moving thing at
     * {@code before + (now - before) * blend()} and it glides at any tick rate. Loops that draw once per update give 1.
     */
    double blend();

    /** The CPU cycles since power-on, waiting included. */
    long cycles();

    /** Keeps the CPU busy for this many cycles, as heavy work would. */
    void burn(long cycles);

    /** Idles until the beam next starts this line: 0 to 119 are visible, 120 to 149 are the vertical blank. */
    void waitForLine(int line);

    /** Shows something in the lab under a name, such as an event queue. A second use of a name replaces the first. */
    void watch(String name, Watchable subject);
}
