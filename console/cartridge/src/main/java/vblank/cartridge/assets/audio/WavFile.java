package vblank.cartridge.assets.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.machine.sound.Recording;

/**
 * Reads WAV files. Java Sound is not used here: its readers vary with the JDK and the class path, and a cartridge must
 * get the same samples everywhere.
 */
final class WavFile implements Recording {
    private static final int INTEGER = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int HIGHEST_RATE = 48_000;
    private static final String MEND = ". Export it again as a 16-bit PCM WAV file";

    private record Format(boolean floating, int channels, int rate, int bytes) {}

    private final Format format;
    private final ByteBuffer data;
    private final int thinning;

    /** Takes 8, 16, 24 or 32-bit integers, or floats. */
    WavFile(byte[] file, String name) throws AssetException {
        format = format(chunk(file, "fmt ", name), name);
        data = chunk(file, "data", name);
        thinning = thinning(format.rate);
    }

    /** Studio rates are thinned by averaging this many samples, which also takes out what the chip could not play. */
    static int thinning(int rate) {
        return (rate - 1) / HIGHEST_RATE + 1;
    }

    @Override
    public int rate() {
        return (format.rate - 1) / thinning + 1;
    }

    @Override
    public int samples() {
        return data.remaining() / (format.channels * format.bytes) / thinning;
    }

    @Override
    public Decoder open() {
        ByteBuffer own = data.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        int group = thinning * format.channels;
        return (first, into, count) -> {
            own.position(first * group * format.bytes);
            for (int i = 0; i < count; i++) {
                double sum = 0;
                for (int j = 0; j < group; j++) sum += next(own, format);
                into[i] = (short) Math.min(Short.MAX_VALUE, Math.round(sum / group * 32_768));
            }
        };
    }

    private static ByteBuffer chunk(byte[] file, String tag, String name) throws AssetException {
        ByteBuffer all = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (long at = 12; at + 8 <= file.length; ) {
            long size = Integer.toUnsignedLong(all.getInt((int) at + 4));
            int start = (int) at + 8;
            if (Bytes.hasTag(file, (int) at, tag)) {
                int left = file.length - start;
                // A recorder writes the size last. If it could not, the size is still 0 or a huge one.
                boolean unfinished = size >= 0x7FFF_0000L || (size == 0 && !Bytes.hasTag(file, start, "LIST"));
                // Some count the header too. A file that has the length stated at its start was not cut.
                boolean miscounted = size <= file.length || all.getInt(4) == file.length - 8;
                if (size > left && !unfinished && !miscounted) {
                    throw new AssetException(name + " is cut short" + MEND);
                }
                return all.slice(start, unfinished ? left : (int) Math.min(size, left))
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
            at = start + size + size % 2;
        }
        throw new AssetException(name + " is damaged: it has no \"" + tag.strip() + "\" part" + MEND);
    }

    private static Format format(ByteBuffer chunk, String name) throws AssetException {
        if (chunk.limit() < 16) throw new AssetException(name + " has a damaged header" + MEND);
        int encoding = chunk.getChar(0);
        if (encoding == EXTENSIBLE && chunk.limit() >= 26) encoding = chunk.getChar(24);
        int channels = chunk.getChar(2);
        int rate = chunk.getInt(4);
        int bits = chunk.getChar(14);
        if (encoding != INTEGER && encoding != FLOAT) {
            throw new AssetException(name + " is compressed (WAV encoding " + encoding + ")" + MEND);
        }
        if (encoding == FLOAT ? bits != 32 && bits != 64 : bits < 8 || bits > 32) {
            throw new AssetException(name + " has " + bits + "-bit samples" + MEND);
        }
        if (channels == 0 || rate <= 0) {
            throw new AssetException(
                    name + " claims " + channels + " channels at " + rate + " samples a second" + MEND);
        }
        return new Format(encoding == FLOAT, channels, rate, (bits + 7) / 8);
    }

    /** The next sample, from -1 to 1. */
    private static double next(ByteBuffer data, Format format) {
        if (format.floating) {
            double value = format.bytes == 4 ? data.getFloat() : data.getDouble();
            return Double.isNaN(value) ? 0 : Math.max(-1, Math.min(1, value));
        }
        if (format.bytes == 1) return (Byte.toUnsignedInt(data.get()) - 128) / 128.0;
        int value = 0;
        for (int i = 0; i < format.bytes; i++) value = (value >>> 8) | (data.get() << 24);
        return value / 0x1p31;
    }
}
