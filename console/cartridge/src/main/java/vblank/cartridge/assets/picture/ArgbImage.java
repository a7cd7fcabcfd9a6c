package vblank.cartridge.assets.picture;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.machine.model.BlendMode;

/** A picture in true colour, on its way to becoming a sprite. */
public final class ArgbImage {
    /** The most pixels in a picture. */
    public static final int MAX_PIXELS = 2048 * 2048;

    public final int width;
    public final int height;

    /** Each pixel as 0xAARRGGBB, row by row. */
    public final int[] argb;

    /** Where each pixel points in the file's colour table; 0 if there is none. */
    public final byte[] indices;

    /** A transparent picture. */
    public ArgbImage(int width, int height, String name) throws AssetException {
        checkSize(width, height, name);
        if (width < 1 || height < 1) {
            throw AssetException.damaged(name, "it has a picture of " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        argb = new int[width * height];
        indices = new byte[argb.length];
    }

    public static void checkSize(long width, long height, String name) throws AssetException {
        if (Math.max(width, height) > Sprite.MAX_SIDE || width * height > MAX_PIXELS) {
            throw new AssetException(name + " is " + width + "x" + height + ". The limit is " + Sprite.MAX_SIDE
                    + " a side and as many pixels as 2048x2048. Scale it down: the screen is 160x120.");
        }
    }

    /** A part of this picture, transparent where it lies outside. */
    public ArgbImage region(int x, int y, int width, int height, String name) throws AssetException {
        var part = new ArgbImage(width, height, name);
        part.draw(this, -x, -y, 255, BlendMode.NORMAL);
        return part;
    }

    /** This picture with its axes swapped or not, and then flipped. */
    public ArgbImage flipped(boolean diagonal, boolean flipX, boolean flipY, String name) throws AssetException {
        var out = new ArgbImage(diagonal ? height : width, diagonal ? width : height, name);
        for (int i = 0; i < argb.length; i++) {
            int x = flipX ? out.width - 1 - i % out.width : i % out.width;
            int y = flipY ? out.height - 1 - i / out.width : i / out.width;
            int from = diagonal ? x * width + y : y * width + x;
            out.argb[i] = argb[from];
            out.indices[i] = indices[from];
        }
        return out;
    }

    public void recolour(IntUnaryOperator change) {
        Arrays.setAll(argb, i -> change.applyAsInt(argb[i]));
    }

    /** Lays another picture over this one, at an opacity to 255. */
    public void draw(ArgbImage top, long x, long y, int opacity, BlendMode mode) {
        for (long row = Math.max(0, y); row < Math.min(height, y + top.height); row++) {
            for (long column = Math.max(0, x); column < Math.min(width, x + top.width); column++) {
                int to = (int) (row * width + column);
                int from = (int) ((row - y) * top.width + column - x);
                int alpha = BlendMode.times(top.argb[from] >>> 24, opacity);
                if (alpha > 0) {
                    argb[to] = blend(argb[to], top.argb[from], alpha, mode);
                    indices[to] = top.indices[from];
                }
            }
        }
    }

    /** Aseprite's way: a blend mode counts for less where what lies below is translucent. */
    private static int blend(int under, int over, int alpha, BlendMode mode) {
        int below = under >>> 24;
        int both = alpha + below - BlendMode.times(alpha, below);
        int blended = mode.blend(under, over);
        int result = both << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int lower = under >> shift & 0xFF;
            int channel = lower + ((over >> shift & 0xFF) - lower) * alpha / both;
            int withMode = lower + ((blended >> shift & 0xFF) - lower) * alpha / both;
            channel += BlendMode.times(withMode - channel, below);
            channel += BlendMode.times(withMode - channel, BlendMode.times(below, alpha));
            result |= channel << shift;
        }
        return result;
    }
}
