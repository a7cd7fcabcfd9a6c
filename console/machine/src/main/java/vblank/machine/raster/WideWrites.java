package vblank.machine.raster;

import static vblank.api.Screen.WIDTH;
import static vblank.machine.raster.RawAccess.load;
import static vblank.machine.raster.RawAccess.store;

import vblank.api.Sprite;

/**
 * The fast loops, which write a page eight bytes at a time. They run only under a granted claim, where the beam cannot
 * see the order of the writes. A word may reach seven bytes past its pixels, and puts those back as it found them.
 *
 * <p>Short loops count in a long. The compiler unrolls one that counts in an int, which costs more than it saves.
 */
final class WideWrites {
    private static final long ONES = 0x0101010101010101L;

    /** Below this length, setting up a copy takes longer than storing the words. */
    private static final int LONG_RUN = 256;

    private WideWrites() {}

    static void fill(byte[] page, int address, int length, byte colour) {
        long word = spread(colour);
        if (length <= 8) {
            blend(page, address, word, firstBytes(length));
        } else if (length < LONG_RUN) {
            int last = address + length - 8;
            for (long at = address; at < last; at += 8) {
                store(page, (int) at, word);
            }
            store(page, last, word);
        } else {
            // The window's quick JIT fills a byte at a time, but copies as fast as any.
            fill(page, address, LONG_RUN / 2, colour);
            for (int done = LONG_RUN / 2; done < length; done *= 2) {
                System.arraycopy(page, address, page, address + done, Math.min(done, length - done));
            }
        }
    }

    static void fillSpans(byte[] page, int[] addresses, int[] lengths, int count, byte colour) {
        for (int i = 0; i < count; i++) {
            fill(page, addresses[i], lengths[i], colour);
        }
    }

    static void fillBox(byte[] page, int address, int stride, int columns, int rows, byte colour) {
        if (columns == stride) {
            fill(page, address, stride * rows, colour);
            return;
        }
        long word = spread(colour);
        if (columns < 8) {
            long mask = firstBytes(columns);
            for (long left = rows; left != 0; left--, address += stride) {
                blend(page, address, word, mask);
            }
            return;
        }
        // Two words of each row at a time. At the right edge they overlap what is already filled.
        for (int x = 0; x < columns; x += 16) {
            int at = address + Math.min(x, columns - 8);
            int second = address + Math.min(x + 8, columns - 8) - at;
            for (long left = rows; left != 0; left--, at += stride) {
                store(page, at, word);
                store(page, at + second, word);
            }
        }
    }

    /** Draws a box from a plane of colours through a plane of masks, in which it starts at an index. */
    static void overlay(
            byte[] page,
            int address,
            int stride,
            byte[] colours,
            byte[] masks,
            int index,
            int sourceStride,
            int columns,
            int rows) {
        int last = (columns - 1) & ~7;
        long tail = firstBytes(columns - last);
        for (long left = rows; left != 0; left--, address += stride, index += sourceStride) {
            for (int x = 0; x < last; x += 8) {
                blend(page, address + x, load(colours, index + x), load(masks, index + x));
            }
            blend(page, address + last, load(colours, index + last), load(masks, index + last) & tail);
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
                paste(page, address + Clip.address(x, y), stencil.words, stencil.index(x, y));
            }
        }
    }

    /** Eight rows of a strip, written out so that the compiler checks the bounds once. */
    private static void stampBlock(byte[] page, int address, long[] words, int index, boolean solid) {
        if (solid) {
            store(page, address, words[index]);
            store(page, address + 7 * WIDTH, words[index + 14]);
            store(page, address + WIDTH, words[index + 2]);
            store(page, address + 2 * WIDTH, words[index + 4]);
            store(page, address + 3 * WIDTH, words[index + 6]);
            store(page, address + 4 * WIDTH, words[index + 8]);
            store(page, address + 5 * WIDTH, words[index + 10]);
            store(page, address + 6 * WIDTH, words[index + 12]);
        } else {
            paste(page, address, words, index);
            paste(page, address + 7 * WIDTH, words, index + 14);
            paste(page, address + WIDTH, words, index + 2);
            paste(page, address + 2 * WIDTH, words, index + 4);
            paste(page, address + 3 * WIDTH, words, index + 6);
            paste(page, address + 4 * WIDTH, words, index + 8);
            paste(page, address + 5 * WIDTH, words, index + 10);
            paste(page, address + 6 * WIDTH, words, index + 12);
        }
    }

    /** Draws some rows of a one-colour picture that has a byte for each column and a bit for each row. */
    static void stampBits(byte[] page, int address, byte[] bits, int u, int columns, int v, int rows, byte colour) {
        long colours = spread(colour);
        for (int x = 0; x < columns; x += 8) {
            long block = load(bits, u + x) >>> v;
            if (rows == 8) {
                blend(page, address + x + WIDTH, colours, lowBits(block >>> 1));
                blend(page, address + x + 7 * WIDTH, colours, lowBits(block >>> 7));
                blend(page, address + x + 2 * WIDTH, colours, lowBits(block >>> 2));
                blend(page, address + x + 3 * WIDTH, colours, lowBits(block >>> 3));
                blend(page, address + x + 4 * WIDTH, colours, lowBits(block >>> 4));
                blend(page, address + x + 5 * WIDTH, colours, lowBits(block >>> 5));
                blend(page, address + x + 6 * WIDTH, colours, lowBits(block >>> 6));
                if ((block & ONES) != 0) { // Only accents reach the top row.
                    blend(page, address + x, colours, lowBits(block));
                }
            } else {
                for (int row = 0; row < rows; row++) {
                    blend(page, address + x + row * WIDTH, colours, lowBits(block >>> row));
                }
            }
        }
    }

    /** Draws all of a stencil's ink in one colour, two strips at a time where it has them. */
    static void stampInk(byte[] page, int address, Stencil stencil, byte colour) {
        long[] words = stencil.words;
        long colours = spread(colour);
        int strip = 2 * stencil.height;
        for (int x = 0; x < stencil.width; x += 16) {
            int index = stencil.index(x, 0) + 1;
            int at = address + x;
            if (x + 8 < stencil.width) {
                for (long left = stencil.height; left != 0; left--, index += 2, at += WIDTH) {
                    blend(page, at, colours, words[index]);
                    blend(page, at + 8, colours, words[index + strip]);
                }
            } else {
                for (long left = stencil.height; left != 0; left--, index += 2, at += WIDTH) {
                    blend(page, at, colours, words[index]);
                }
            }
        }
    }

    /** Draws the part of a stencil that starts at (u, v). */
    static void stampPart(byte[] page, int address, Stencil stencil, int u, int v, int columns, int rows, int ink) {
        long[] words = stencil.words;
        long kept = ink == Pen.OWN_COLOURS ? -1 : 0;
        long inks = spread((byte) ink) & ~kept;
        for (int x = u; x < u + columns; x = (x | 7) + 1) {
            int shift = Stencil.shift(x);
            long inside = firstBytes(Math.min(8, u + columns - x));
            int index = stencil.index(x, v);
            int at = address + x - u;
            for (long left = rows; left != 0; left--, index += 2, at += WIDTH) {
                blend(page, at, (words[index] >>> shift & kept) | inks, words[index + 1] >>> shift & inside);
            }
        }
    }

    /** Draws the part of an enlarged stencil that starts at (u, v), each pixel as a box. */
    static void stampEnlarged(
            byte[] page, int address, Stencil stencil, long u, long v, int columns, int rows, int scale, int ink) {
        int firstX = (int) (u / scale);
        for (int y = (int) (v / scale), top = 0; top < rows; y++) {
            int bottom = (int) Math.min(rows, (y + 1L) * scale - v);
            for (int x = firstX, left = 0; left < columns; x++) {
                int right = (int) Math.min(columns, (x + 1L) * scale - u);
                int colour = stencil.pixel(x, y);
                if (colour != Sprite.TRANSPARENT) {
                    fillBox(page, address + Clip.address(left, top), WIDTH, right - left, bottom - top, (byte)
                            (ink == Pen.OWN_COLOURS ? colour : ink));
                }
                left = right;
            }
            top = bottom;
        }
    }

    /** Blends in a stencil's word, whose colours are already zero outside its mask. */
    private static void paste(byte[] page, int address, long[] words, int index) {
        store(page, address, (load(page, address) & ~words[index + 1]) | words[index]);
    }

    /** A mask of the bytes whose lowest bit is set. */
    private static long lowBits(long word) {
        return (word & ONES) * 0xFF;
    }

    static void blend(byte[] page, int address, long colours, long mask) {
        long old = load(page, address);
        store(page, address, old ^ ((old ^ colours) & mask));
    }

    static long spread(byte colour) {
        return (colour & 0xFFL) * ONES;
    }

    /** A mask of the first one to eight bytes. */
    static long firstBytes(int count) {
        return -1L >>> (64 - 8 * count);
    }
}
