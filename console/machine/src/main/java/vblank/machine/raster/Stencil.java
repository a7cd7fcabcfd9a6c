package vblank.machine.raster;

import org.jspecify.annotations.Nullable;
import vblank.api.Sprite;

/**
 * A sprite packed for {@link WideWrites}: cut into upright strips eight pixels wide, with two words for each row of a strip.
 * The first holds the colours, leftmost in the lowest byte. The second is a mask, 0xFF where a pixel is drawn.
 *
 * <p>Machines that share a sprite share its stencils without a lock. What they hold is in final fields, so a
 * thread that sees any of the three forms sees all of it, and the worst that a race can do is to pack a sprite twice.
 */
final class Stencil {
    final int width;
    final int height;
    final long[] words;
    final boolean opaque;
    private final int ink;

    /** The eight ways to lay a sprite down: mirrored or not, then four turns. Each is packed when first drawn. */
    private final @Nullable Stencil[] poses = new Stencil[8];

    private @Nullable Bitmap bitmap;
    private @Nullable Texels texels;

    private Stencil(Sprite sprite) {
        width = sprite.width();
        height = sprite.height();
        words = new long[2 * height * ((width + 7) / 8)];
        int drawn = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                long colour = sprite.pixel(x, y);
                if (colour != Sprite.TRANSPARENT) {
                    drawn++;
                    words[index(x, y)] |= colour << shift(x);
                    words[index(x, y) + 1] |= 0xFFL << shift(x);
                }
            }
        }
        ink = drawn;
        opaque = drawn == width * height;
    }

    static Stencil of(Sprite sprite) {
        Object packed = RawAccess.packed(sprite);
        if (packed == null) {
            packed = new Stencil(sprite);
            RawAccess.setPacked(sprite, packed);
        }
        return (Stencil) packed;
    }

    static Stencil of(Sprite sprite, boolean flipX, boolean flipY, int quarterTurns) {
        // A flip from top to bottom is a flip from left to right and a half turn.
        boolean mirrored = flipX != flipY;
        int turns = (quarterTurns + (flipY ? 2 : 0)) & 3;
        int pose = (mirrored ? 4 : 0) + turns;
        Stencil upright = of(sprite);
        Stencil posed = pose == 0 ? upright : upright.poses[pose];
        if (posed == null) {
            posed = new Stencil(sprite.flipped(mirrored, false).turned(turns));
            upright.poses[pose] = posed;
        }
        return posed;
    }

    /** The same picture in the form that effects and canvases use. It is made when first needed. */
    Bitmap bitmap() {
        Bitmap made = bitmap;
        if (made == null) {
            made = new Bitmap(this);
            bitmap = made;
        }
        return made;
    }

    /** The same for turning and texturing. */
    Texels texels() {
        Texels made = texels;
        if (made == null) {
            made = new Texels(this);
            texels = made;
        }
        return made;
    }

    /** The colour of a pixel, or {@link Sprite#TRANSPARENT}. */
    int pixel(int x, int y) {
        int index = index(x, y);
        return (words[index + 1] >>> shift(x) & 1) == 0 ? Sprite.TRANSPARENT : (int) (words[index] >>> shift(x)) & 0xFF;
    }

    /** The pixels that are not transparent, in the part that starts at (u, v). */
    int ink(int u, int v, int columns, int rows) {
        if (columns == width && rows == height) {
            return ink;
        }
        int bits = 0;
        for (int x = u; x < u + columns; x = (x | 7) + 1) {
            long inside = WideWrites.firstBytes(Math.min(8, u + columns - x)) << shift(x);
            for (int y = v; y < v + rows; y++) {
                bits += Long.bitCount(words[index(x, y) + 1] & inside);
            }
        }
        return bits / 8;
    }

    /** Where the colours that include this pixel are in {@link #words}. Their mask comes next. */
    int index(int x, int y) {
        return 2 * ((x >> 3) * height + y);
    }

    /** The pixel's lowest bit in its word. */
    static int shift(int x) {
        return 8 * (x & 7);
    }
}
