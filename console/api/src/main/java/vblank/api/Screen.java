package vblank.api;

import org.jspecify.annotations.Nullable;

/**
 * Draws into the draw page. (0, 0) is the top left, and a colour is a palette index, of which the low eight bits count.
 * Any {@code int} is a valid coordinate: what falls outside the clip is not drawn and costs nothing.
 *
 * <p>A shape or a sprite writes each of its pixels once, left to right and top to bottom, at one cycle a pixel. Text
 * goes glyph by glyph and a map tile by tile, each like a sprite. With a single buffer, the beam can catch any of them
 * half drawn. A {@code double} that is NaN is a fault, and so is an infinite angle, scale or texture coordinate.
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
     * Draws a level's visible tile and image layers from back to front, each like a {@link #map} but with its offset,
     * parallax and opacity. For its objects too, draw {@link Level#withObjects}. Animated tiles keep the time of the
     * updates, and on a canvas stay still.
     */
    void level(Level level, int x, int y);

    /**
     * Writes text from its top left corner. {@code \n} starts a new line. The font has ASCII, Latin-1 and these, and
     * shows a box for most others: – — ‘ ’ “ ” • … € ← ↑ → ↓ ▲ ▶ ▼ ◀ ★ ♥ ♪. Pasted text is respelt: a tab is four
     * spaces, œ is oe, a combining accent joins its letter, and characters of no width are left out.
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

    /** Draws the outermost pixels of {@link #fillEllipse}. */
    void ellipse(int x, int y, int width, int height, int colour);

    /** Fills the ellipse that touches all four sides of a rectangle. */
    void fillEllipse(int x, int y, int width, int height, int colour);

    /** Draws the lines from corner to corner and back to the first. It takes up to 1,024 corners, at a cycle each. */
    void polygon(int[] xs, int[] ys, int colour);

    /** Fills a polygon, its lines included. Where it overlaps itself an even number of times, it has a hole. */
    void fillPolygon(int[] xs, int[] ys, int colour);

    /**
     * Draws a sprite turned clockwise and scaled about its centre. At scale 1 and whole quarter turns, it is {@link
     * #sprite} at {@code (centreX - width / 2, centreY - height / 2)} of the turned picture. A scale of 0 or less draws
     * nothing.
     */
    void spriteRotated(Sprite sprite, int centreX, int centreY, double radians, double scale);

    /** Draws a sprite stretched or shrunk to fill a rectangle. A width or height below 1 draws nothing. */
    void spriteStretched(Sprite sprite, int x, int y, int width, int height);

    /**
     * Draws the pixels of {@link #line} in the colours of a texture, which repeats. The pixel at (x0, y0) shows the
     * texture's pixel at (u, v), and each further one moves on by (du, dv). One for each row makes a floor in
     * perspective, and one for each column a wall.
     */
    void texturedLine(Sprite texture, int x0, int y0, int x1, int y1, double u, double v, double du, double dv);

    /** The same with a whole tile map as the texture. Its empty cells are transparent. */
    void texturedLine(TileMap texture, int x0, int y0, int x1, int y1, double u, double v, double du, double dv);

    /**
     * Fills a triangle with a texture, which repeats. Each corner is the top left of a pixel (x, y), and is pinned to
     * the point (u, v) of the texture. Only pixels whose centres are inside are drawn, so triangles that share a side
     * neither overlap nor leave a gap.
     */
    void texturedTriangle(
            Sprite texture,
            int x0,
            int y0,
            double u0,
            double v0,
            int x1,
            int y1,
            double u1,
            double v1,
            int x2,
            int y2,
            double u2,
            double v2);

    /** Draws a canvas like a sprite. Drawing a canvas on itself is a fault. */
    default void canvas(Canvas canvas, int x, int y) {
        sprite(canvas.toSprite(), x, y);
    }

    /**
     * Replaces each colour {@code c} that is already in a rectangle with {@code table[c]}, for shadows, water and
     * glass. Colours beyond the table's end stay. {@link LivePalette#shades} makes a table.
     */
    void shade(int x, int y, int width, int height, int[] table);

    /**
     * The colour drawn at a place, through the camera but whatever the clip. Beyond the edges it is {@link
     * Sprite#TRANSPARENT}.
     */
    int pixelAt(int x, int y);

    /**
     * The text with line breaks added between words, so that no line is wider than this. It costs a cycle a character.
     */
    String wrap(String text, int width);

    /** Writes text as {@link #wrap} breaks it, and gives its height in pixels. */
    int wrappedText(String text, int x, int y, int width, int colour);

    /**
     * Writes and measures text in this font from now on, or in the built-in one if it is null. A small letter that the
     * font lacks is written as a capital, and anything else in the built-in font. Each frame starts with the built-in
     * one.
     */
    void font(@Nullable Font font);

    /**
     * Draws one colour as another from now on, in every call, or leaves it out if the other is {@link
     * Sprite#TRANSPARENT}. What is already drawn stays. Each frame starts with no colour remapped.
     */
    void remap(int from, int to);

    /** Undoes every {@link #remap}. */
    void resetRemap();

    /**
     * Draws only this share of the pixels from now on, from 0 to 1 in sixteenths, in a 4x4 pattern that is fixed to the
     * screen. The others cost a cycle too. Each frame starts at 1.
     */
    void dither(double coverage);

    /** Undoes {@link #remap}, {@link #dither} and {@link #font}, as the start of a frame does. It costs nothing. */
    void resetEffects();

    /**
     * Mixes a colour, as 0xRRGGBB, into the whole of this frame by an amount from 0 to 1. Call it anywhere in {@code
     * draw}. It changes no pixel's index: the fade goes to the beam with the frame. Each frame starts with none.
     */
    void fade(int rgb, double amount);
}
