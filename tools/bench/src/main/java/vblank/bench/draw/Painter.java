package vblank.bench.draw;

import vblank.bench.scenes.DrawScene;

/** One library's way to draw the pictures. */
interface Painter extends AutoCloseable {
    /** Draws a scene this many times. A map scrolls from one picture to the next. */
    void paint(DrawScene scene, int pictures);

    /** A pixel of the last picture, as 0xRRGGBB. */
    int colour(int x, int y);

    @Override
    void close();
}
