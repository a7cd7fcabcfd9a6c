package vblank.api;

/**
 * A picture off the screen that takes every drawing call, at the same cost. It starts transparent. It has no frames, so
 * it keeps its pixels, clip, camera, remapping, dither and font until you change them. Drawing on it in the colour
 * {@link Sprite#TRANSPARENT} erases.
 *
 * <pre>{@code
 * dark = console.canvas(160, 120);                  // once, in boot
 *
 * dark.clear(Palette.BLACK);
 * dark.fillCircle(x, y, 30, Sprite.TRANSPARENT);
 * screen.canvas(dark, 0, 0);
 * }</pre>
 */
public interface Canvas extends Screen {
    /** The width in pixels. */
    int width();

    /** The height in pixels. */
    int height();

    /** A copy of the pixels as they are now, to turn, stretch or use as a texture. It costs a cycle a pixel. */
    Sprite toSprite();
}
