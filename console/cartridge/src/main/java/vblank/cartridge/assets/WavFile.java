package vblank.cartridge.assets;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import vblank.api.Sound;

/**
 * Reads WAV files. Java Sound is not used here: its readers vary with the JDK and the class path, and a cartridge must
 * get the same samples everywhere.
 */
public final class WavFile {
    private static final int INTEGER = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int HIGHEST_RATE = 48_000;
    private static final String MEND = ". Export it again as a 16-bit PCM WAV file";

    private record Format(boolean floating, int channels, int rate, int bytes) {}

    private WavFile() {}

    /**
     * The recording in a WAV file of 8, 16, 24 or 32-bit integers or of floats, mixed down to one channel.
     *
     * @param name what to call the file in an error
     * @throws IllegalArgumentException with a message for the cartridge's author, if it cannot be played
     */
    public static Sound decode(byte[] file, String name) {
        if (!hasTag(file, 0, "RIFF") || !hasTag(file, 8, "WAVE")) {
            throw new IllegalArgumentException(name + " is " + describe(file) + MEND);
        }
        Format format = format(chunk(file, "fmt ", name), name);
        ByteBuffer data = chunk(file, "data", name);
        int frames = data.remaining() / (format.channels * format.bytes);
        if (frames > (long) Sound.MAX_LENGTH * format.rate) {
            throw new IllegalArgumentException(name + " lasts " + ((frames - 1) / format.rate + 1)
                    + " seconds, and a sound can last " + Sound.MAX_LENGTH + ". Shorten it, or write a Tune");
        }
        // Studio rates are thinned by averaging, which also takes out what the chip could not play.
        int thinning = (format.rate - 1) / HIGHEST_RATE + 1;
        int rate = (format.rate - 1) / thinning + 1;
        int group = thinning * format.channels;
        short[] samples = new short[frames / thinning];
        for (int i = 0; i < samples.length; i++) {
            double sum = 0;
            for (int j = 0; j < group; j++) sum += next(data, format);
            samples[i] = (short) Math.min(Short.MAX_VALUE, Math.round(sum / group * 32_768));
        }
        return Sound.samples(samples, rate);
    }

    private static ByteBuffer chunk(byte[] file, String tag, String name) {
        ByteBuffer all = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (long at = 12; at + 8 <= file.length; ) {
            long size = Integer.toUnsignedLong(all.getInt((int) at + 4));
            int start = (int) at + 8;
            if (hasTag(file, (int) at, tag)) {
                // A program that writes to a pipe cannot know the size, and states a huge one.
                boolean streamed = size >= 0x7FFF_0000L;
                if (size > file.length - start && !streamed) {
                    throw new IllegalArgumentException(name + " is cut short" + MEND);
                }
                return all.slice(start, (int) Math.min(size, file.length - start))
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
            at = start + size + size % 2;
        }
        throw new IllegalArgumentException(name + " is damaged: it has no \"" + tag.strip() + "\" part" + MEND);
    }

    private static Format format(ByteBuffer chunk, String name) {
        if (chunk.limit() < 16) throw new IllegalArgumentException(name + " has a damaged header" + MEND);
        int encoding = chunk.getChar(0);
        if (encoding == EXTENSIBLE && chunk.limit() >= 26) encoding = chunk.getChar(24);
        int channels = chunk.getChar(2);
        int rate = chunk.getInt(4);
        int bits = chunk.getChar(14);
        if (encoding != INTEGER && encoding != FLOAT) {
            throw new IllegalArgumentException(name + " is compressed (WAV encoding " + encoding + ")" + MEND);
        }
        if (encoding == FLOAT ? bits != 32 && bits != 64 : bits < 8 || bits > 32) {
            throw new IllegalArgumentException(name + " has " + bits + "-bit samples" + MEND);
        }
        if (channels == 0 || rate <= 0) {
            throw new IllegalArgumentException(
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

    private static String describe(byte[] file) {
        if (file.length == 0) return "empty";
        if (hasTag(file, 0, "OggS")) return "an Ogg file, not a WAV file";
        if (hasTag(file, 0, "ID3")) return "an MP3 file, not a WAV file";
        if (hasTag(file, 0, "fLaC")) return "a FLAC file, not a WAV file";
        return "not a WAV file";
    }

    private static boolean hasTag(byte[] file, int at, String tag) {
        return at + tag.length() <= file.length
                && new String(file, at, tag.length(), StandardCharsets.ISO_8859_1).equals(tag);
    }
}
