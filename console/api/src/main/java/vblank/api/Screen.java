package vblank.api;

/**
 * Draws into the draw page. (0, 0) is the top left, and a colour is a palette index, of which the low eight bits count.
 * Any {@code int} is a valid coordinate: what falls outside the clip is not drawn and costs nothing.
 *
 * <p>A shape or a sprite writes each of its pixels once, left to right and top to bottom, at one cycle a pixel. Text
 * goes glyph by glyph and a map tile by tile, each like a sprite. With a single buffer, the beam can catch any of them
 * half drawn.
 *
 * <pre>{@code
 * screen.clear(Palette.NAVY);
 * screen.camera(heroX - 80, 0);
 * screen.sprite(hero, heroX, heroY);
 * screen.camera(0, 0);
 * screen.text("Score " + score, 2, 2, Palette.WHITE);
 * }</pre>
 */
public interface Screen {
    int WIDTH = 160;
    int HEIGHT = 120;

    /** The distance from one line of text to the next, at scale 1. */
    int LINE_HEIGHT = 8;

    /** Fills all of the clip, which is the whole screen unless {@link #clip} has narrowed it. */
    void clear(int colour);

    /** Sets one pixel. */
    void pixel(int x, int y, int colour);

    /** Draws a line that includes both of its ends, and is the same whichever comes first. */
    void line(int x0, int y0, int x1, int y1, int colour);

    /** Draws the outermost pixels of {@link #fillRect}. */
    void rect(int x, int y, int width, int height, int colour);

    /** Fills a rectangle from its top left corner. A width or height below 1 draws nothing. */
    void fillRect(int x, int y, int width, int height, int colour);

    /** Draws the outermost pixels of {@link #fillCircle}. */
    void circle(int x, int y, int radius, int colour);

    /** Fills a circle {@code 2 * radius + 1} pixels across, centred on (x, y). A negative radius draws nothing. */
    void fillCircle(int x, int y, int radius, int colour);

    /** Draws the three lines between three corners. */
    void triangle(int x0, int y0, int x1, int y1, int x2, int y2, int colour);

    /** Fills a triangle, its three lines included. */
    void fillTriangle(int x0, int y0, int x1, int y1, int x2, int y2, int colour);

    /** Draws a sprite from its top left corner. Its transparent pixels cost a cycle too. */
    void sprite(Sprite sprite, int x, int y);

    /** Draws a sprite mirrored left to right, top to bottom, or both. */
    void sprite(Sprite sprite, int x, int y, boolean flipX, boolean flipY);

    /**
     * Draws a sprite flipped, then turned clockwise by quarter turns, then enlarged by a whole number from 1. The top
     * left corner of the result is at (x, y).
     */
    void sprite(Sprite sprite, int x, int y, boolean flipX, boolean flipY, int quarterTurns, int scale);

    /** Draws a tile map with its top left corner here. Empty cells and tiles out of view cost nothing. */
    void map(TileMap map, int x, int y);

    /**
     * Writes text from its top left corner. {@code \n} starts a new line. The font has ASCII, Latin-1 and these, and
     * shows a box for anything else: – — ‘ ’ “ ” • … € ← ↑ → ↓ ▲ ▶ ▼ ◀ ★ ♥ ♪.
     *
     * <p>Letters differ in width, and about 35 fit across the screen; every digit takes five columns. Capitals stand on
     * rows {@code y + 1} to {@code y + 6}. A glyph, even a space, costs its width times {@link #LINE_HEIGHT} in cycles.
     * The column between two glyphs is free.
     */
    void text(String text, int x, int y, int colour);

    /** Writes text enlarged by a whole number from 1. */
    void text(String text, int x, int y, int colour, int scale);

    /** Writes text with each line centred on column {@code x}. */
    void centredText(String text, int x, int y, int colour);

    /** Writes enlarged text with each line centred on column {@code x}. */
    void centredText(String text, int x, int y, int colour, int scale);

    /** The width in pixels of the text's longest line, at scale 1, with no gap after the last glyph. */
    int textWidth(String text);

    /** Confines drawing to a rectangle of the screen, whatever the camera. Each frame starts with the whole screen. */
    void clip(int x, int y, int width, int height);

    /** Puts this point of the game's world at the screen's top left. Each frame starts at (0, 0). */
    void camera(int x, int y);
}
