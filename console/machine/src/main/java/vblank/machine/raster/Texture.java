package vblank.machine.raster;

import java.util.Arrays;
import vblank.api.Sprite;
import vblank.api.TileMap;

/**
 * A picture that repeats in every direction. A place in it is kept as a fraction of its width or height that fills a
 * {@code long}, so that it wraps round by overflowing, whatever the size.
 */
sealed interface Texture {
    /** Fills the start of a run with the texels at (u, v), (u + du, v + dv) and so on. */
    void sample(double u, double v, double du, double dv, Bitmap run, int count);

    record OfSprite(Texels picture) implements Texture {
        @Override
        public void sample(double u, double v, double du, double dv, Bitmap run, int count) {
            int width = picture.width;
            int height = picture.height;
            long x = fraction(u, width);
            long y = fraction(v, height);
            long dx = fraction(du, width);
            long dy = fraction(dv, height);
            short[] pixels = picture.pixels;
            if (picture.opaque && width > 1 && Integer.bitCount(pixels.length) == 1) {
                // Both sides are powers of two, so a texel is the top bits of each fraction.
                int shiftX = Long.SIZE - Integer.numberOfTrailingZeros(width);
                int shiftY = shiftX - Integer.numberOfTrailingZeros(height);
                int rows = pixels.length - width;
                byte[] colours = run.colours;
                for (int i = 0; i < count; i++, x += dx, y += dy) {
                    colours[i] =
                            (byte) pixels[(((int) (y >>> shiftY) & rows) | (int) (x >>> shiftX)) & (pixels.length - 1)];
                }
                Arrays.fill(run.masks, 0, count, (byte) 0xFF);
                return;
            }
            for (int i = 0; i < count; i++, x += dx, y += dy) {
                run.set(i, pixels[texel(y, height) * width + texel(x, width)]);
            }
        }
    }

    record OfMap(TileMap map) implements Texture {
        @Override
        public void sample(double u, double v, double du, double dv, Bitmap run, int count) {
            int tileWidth = map.tileWidth();
            int tileHeight = map.tileHeight();
            int width = map.columns() * tileWidth;
            int height = map.rows() * tileHeight;
            long x = fraction(u, width);
            long y = fraction(v, height);
            long dx = fraction(du, width);
            long dy = fraction(dv, height);
            for (int i = 0; i < count; i++, x += dx, y += dy) {
                int column = texel(x, map.columns());
                int row = texel(y, map.rows());
                Sprite tile = map.sprite(column, row);
                int tileX = texel(x, width) - column * tileWidth;
                int tileY = texel(y, height) - row * tileHeight;
                run.set(i, tile == null ? Sprite.TRANSPARENT : tile.pixel(tileX, tileY));
            }
        }
    }

    /**
     * A number of texels as a fraction of a size of up to 2<sup>24</sup>, in the top 40 bits. It is rounded up, so that
     * three steps of a third do not fall short of the next texel.
     */
    private static long fraction(double texels, int size) {
        double inverse = 1.0 / size;
        double part = (texels - size * Math.floor(texels * inverse)) * inverse;
        return Math.abs(part) < 2 ? ((long) (part * 0x1p40) + 2) << 24 : 0;
    }

    private static int texel(long fraction, int size) {
        return (int) (((fraction >>> 24) * size) >>> 40);
    }
}
