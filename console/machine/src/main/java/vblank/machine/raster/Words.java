package vblank.machine.raster;

import static vblank.api.Screen.WIDTH;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import vblank.api.Sprite;

/**
 * The fast loops, which write a page eight bytes at a time. They run only under a granted claim, where the beam cannot
 * see the order of the writes. A word may reach seven bytes past its pixels, and puts those back as it found them.
 */
final class Words {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Below this length, setting up the JDK's vector loop takes longer than storing the words. */
    private static final int LONG_RUN = 256;

    private Words() {}

    static void fill(byte[] page, int address, int length, byte colour) {
        long word = spread(colour);
        if (length <= 8) {
            blend(page, address, word, firstBytes(length));
        } else if (length < LONG_RUN) {
            int last = address + length - 8;
            for (int at = address; at < last; at += 8) {
                WORD.set(page, at, word);
            }
            WORD.set(page, last, word);
        } else {
            Arrays.fill(page, address, address + length, colour);
        }
    }

    static void fillSpans(byte[] page, int[] addresses, int[] lengths, int count, byte colour) {
        for (int i = 0; i < count; i++) {
            fill(page, addresses[i], lengths[i], colour);
        }
    }

    static void fillBox(byte[] page, int address, int columns, int rows, byte colour) {
        if (columns == WIDTH) {
            fill(page, address, WIDTH * rows, colour);
            return;
        }
        for (int row = 0; row < rows; row++) {
            fill(page, address + row * WIDTH, columns, colour);
        }
    }

    /** Draws all of a stencil. */
    static void stamp(byte[] page, int address, Stencil stencil) {
        if (stencil.width == 8 && stencil.height == 8) {
            stampBlock(page, address, stencil.words, 0, stencil.opaque);
            return;
        }
        for (int x = 0; x < stencil.width; x += 8) {
            boolean solid = stencil.opaque && x + 8 <= stencil.width;
            int y = 0;
            for (; y + 8 <= stencil.height; y += 8) {
                stampBlock(page, address + Clip.address(x, y), stencil.words, stencil.index(x, y), solid);
            }
            for (; y < stencil.height; y++) {
                int index = stencil.index(x, y);
                blend(page, address + Clip.address(x, y), stencil.words[index], stencil.words[index + 1]);
            }
        }
    }

    /** Eight rows of a strip. The compiler unrolls a loop of fixed length. */
    private static void stampBlock(byte[] page, int address, long[] words, int index, boolean solid) {
        if (solid) {
            for (int row = 0; row < 8; row++) {
                WORD.set(page, address + row * WIDTH, words[index + 2 * row]);
            }
        } else {
            for (int row = 0; row < 8; row++) {
                blend(page, address + row * WIDTH, words[index + 2 * row], words[index + 2 * row + 1]);
            }
        }
    }

    /** Draws the part of a stencil that starts at (u, v). */
    static void stampPart(byte[] page, int address, Stencil stencil, int u, int v, int columns, int rows, byte tint) {
        long[] words = stencil.words;
        long tints = spread(tint);
        for (int x = u; x < u + columns; x = (x | 7) + 1) {
            int shift = Stencil.shift(x);
            long inside = firstBytes(Math.min(8, u + columns - x));
            int index = stencil.index(x, v);
            for (int row = 0; row < rows; row++) {
                long colours = words[index + 2 * row] >>> shift & tints;
                blend(page, address + Clip.address(x - u, row), colours, words[index + 2 * row + 1] >>> shift & inside);
            }
        }
    }

    /** Draws the part of an enlarged stencil that starts at (u, v), each pixel as a box. */
    static void stampEnlarged(
            byte[] page, int address, Stencil stencil, long u, long v, int columns, int rows, int scale, byte tint) {
        int firstX = (int) (u / scale);
        for (int y = (int) (v / scale), top = 0; top < rows; y++) {
            int bottom = (int) Math.min(rows, (y + 1L) * scale - v);
            for (int x = firstX, left = 0; left < columns; x++) {
                int right = (int) Math.min(columns, (x + 1L) * scale - u);
                int colour = stencil.pixel(x, y);
                if (colour != Sprite.TRANSPARENT) {
                    fillBox(page, address + Clip.address(left, top), right - left, bottom - top, (byte) (colour & tint));
                }
                left = right;
            }
            top = bottom;
        }
    }

    private static void blend(byte[] page, int address, long colours, long mask) {
        long old = (long) WORD.get(page, address);
        WORD.set(page, address, old ^ ((old ^ colours) & mask));
    }

    private static long spread(byte colour) {
        return (colour & 0xFFL) * 0x0101010101010101L;
    }

    /** A mask of the first one to eight bytes. */
    private static long firstBytes(int count) {
        return -1L >>> (64 - 8 * count);
    }
}
