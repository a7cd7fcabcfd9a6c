package vblank.machine.raster;

import java.util.Arrays;
import vblank.api.Sprite;

/** A picture as two planes of bytes, row by row: its colours, and a mask that is 0xFF where a pixel is drawn. */
final class Bitmap {
    final int width;
    final int height;
    final byte[] colours;
    final byte[] masks;

    /** A black picture if it is opaque, and otherwise a transparent one. */
    Bitmap(int width, int height, boolean opaque) {
        this.width = width;
        this.height = height;
        colours = new byte[width * height + PageWriter.PADDING];
        masks = new byte[colours.length];
        if (opaque) {
            Arrays.fill(masks, (byte) 0xFF);
        }
    }

    Bitmap(Stencil stencil) {
        width = stencil.width;
        height = stencil.height;
        colours = new byte[width * height + PageWriter.PADDING];
        masks = new byte[colours.length];
        for (int i = 0; i < width * height; i++) {
            set(i, stencil.pixel(i % width, i / width));
        }
    }

    /** The colour at an index, or {@link Sprite#TRANSPARENT}. */
    int get(int index) {
        return masks[index] == 0 ? Sprite.TRANSPARENT : colours[index] & 0xFF;
    }

    /** Any negative colour is transparent. */
    void set(int index, int colour) {
        colours[index] = (byte) colour;
        masks[index] = (byte) (~colour >> 31);
    }
}
