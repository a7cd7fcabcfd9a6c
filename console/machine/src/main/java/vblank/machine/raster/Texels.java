package vblank.machine.raster;

/** A sprite for fetching one pixel at a time, row by row, without the checks of {@code Sprite.pixel}. */
final class Texels {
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
            pixels[i] = (short) stencil.pixel(i % width, i / width);
        }
    }
}
