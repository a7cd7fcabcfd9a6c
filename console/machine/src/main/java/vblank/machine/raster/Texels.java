package vblank.machine.raster;

/**
 * A sprite packed for fetching one pixel at a time, row by row. A drawn pixel is its colour, and a transparent one is
 * 0xFF00, so that the high byte is a mask of what to keep of the pixel below.
 */
final class Texels {
    static final short CLEAR = (short) 0xFF00;

    final int width;
    final int height;
    final boolean opaque;
    final short[] pixels;

    Texels(Stencil stencil) {
        width = stencil.width;
        height = stencil.height;
        opaque = stencil.opaque;
        pixels = new short[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int colour = stencil.pixel(i % width, i / width);
            pixels[i] = colour < 0 ? CLEAR : (short) colour;
        }
    }

    /** A pixel of the page with a texel on top. */
    static byte over(byte below, short texel) {
        return (byte) ((below & texel >> 8) | texel);
    }
}
