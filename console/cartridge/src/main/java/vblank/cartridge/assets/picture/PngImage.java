package vblank.cartridge.assets.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;

/**
 * The colours that a PNG file stores, as an artist picked them. ImageIO unpacks the samples and no more: its own
 * colours pass through a colour space (grey 129 comes out near 189), and it misses some kinds of transparency.
 */
public final class PngImage {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] END = {0, 0, 0, 0, 'I', 'E', 'N', 'D', (byte) 0xAE, 'B', '`', (byte) 0x82};
    private static final int HEADER_END = 33;
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int INDEXED = 3;

    private final String name;
    private final int depth;
    private final int type;
    private final Raster samples;
    private byte[] table = {};
    private byte[] transparency = {};

    /** Decodes a file. The name is for messages. */
    public PngImage(byte[] file, String name) throws AssetException {
        if (!hasHeader(file)) {
            throw new AssetException(name + " is not a PNG picture. Export it as PNG; renaming it is not enough.");
        }
        checkSize(file, name);
        this.name = name;
        depth = file[24];
        type = file[25];
        samples = unpack(essentialChunks(file));
    }

    /** Refuses a picture whose header is over the limit, without decoding it. */
    public static void checkSize(byte[] file, String name) throws AssetException {
        if (!hasHeader(file)) {
            return;
        }
        long width = Integer.toUnsignedLong(ByteBuffer.wrap(file).getInt(16));
        long height = Integer.toUnsignedLong(ByteBuffer.wrap(file).getInt(20));
        ArgbImage.checkSize(width, height, name);
    }

    public int width() {
        return samples.getWidth();
    }

    public int height() {
        return samples.getHeight();
    }

    /** Every pixel as 0xAARRGGBB, row by row. */
    public int[] argb() {
        int[] argb = new int[width() * height()];
        int bands = samples.getNumBands();
        int[] row = new int[width() * bands];
        for (int y = 0; y < height(); y++) {
            samples.getPixels(0, y, width(), 1, row);
            for (int x = 0; x < width(); x++) {
                argb[y * width() + x] = colour(row, x * bands, bands);
            }
        }
        return argb;
    }

    public boolean indexed() {
        return type == INDEXED;
    }

    /** The colour table of an indexed picture, as 0xRRGGBB. */
    public int[] table() {
        int[] colours = new int[table.length / 3];
        Arrays.setAll(colours, this::entry);
        return colours;
    }

    public ArgbImage picture() throws AssetException {
        var picture = new ArgbImage(width(), height(), name);
        System.arraycopy(argb(), 0, picture.argb, 0, picture.argb.length);
        for (int i = 0; indexed() && i < picture.indices.length; i++) {
            picture.indices[i] = (byte) samples.getSample(i % width(), i / width(), 0);
        }
        return picture;
    }

    private int colour(int[] row, int at, int bands) {
        if (indexed()) {
            int index = row[at];
            return (index < transparency.length ? transparency[index] : 0xFF) << 24 | entry(index);
        }
        int colours = bands < 3 ? 1 : 3;
        int alpha = bands > colours ? eightBits(row[at + colours]) : isColourKey(row, at, colours) ? 0 : 0xFF;
        int rgb = colours == 1
                ? eightBits(row[at]) * 0x010101
                : eightBits(row[at]) << 16 | eightBits(row[at + 1]) << 8 | eightBits(row[at + 2]);
        return alpha << 24 | rgb;
    }

    /** An index past the table is black, as in web browsers. */
    private int entry(int index) {
        int at = 3 * index;
        return at + 2 < table.length
                ? (table[at] & 0xFF) << 16 | (table[at + 1] & 0xFF) << 8 | (table[at + 2] & 0xFF)
                : 0;
    }

    private boolean isColourKey(int[] row, int at, int colours) {
        if ((type != GREY && type != RGB) || transparency.length != 2 * colours) {
            return false;
        }
        for (int i = 0; i < colours; i++) {
            int key = (transparency[2 * i] & 0xFF) << 8 | (transparency[2 * i + 1] & 0xFF);
            if (row[at + i] != (key & ((1 << depth) - 1))) {
                return false;
            }
        }
        return true;
    }

    private int eightBits(int sample) {
        int most = (1 << depth) - 1;
        return (sample * 255 + most / 2) / most;
    }

    private static boolean hasHeader(byte[] file) {
        return file.length >= HEADER_END
                && Arrays.equals(file, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)
                && new String(file, 12, 4, ISO_8859_1).equals("IHDR");
    }

    /** The file without the chunks that would make ImageIO change samples, or inflate text of any length. */
    private byte[] essentialChunks(byte[] file) throws AssetException {
        var kept = new ByteArrayOutputStream(file.length);
        kept.writeBytes(SIGNATURE);
        int at = SIGNATURE.length;
        // A paint program needs no end mark after the pixels.
        while (file.length - at >= 12 && !Bytes.hasTag(file, at + 4, "IEND")) {
            int length = ByteBuffer.wrap(file).getInt(at);
            if (length < 0 || length > file.length - at - 12) {
                throw damaged("it ends too soon");
            }
            switch (new String(file, at + 4, 4, ISO_8859_1)) {
                case "tRNS" -> transparency = checkedData(file, at, length);
                case "PLTE" -> {
                    if (indexed()) {
                        table = checkedData(file, at, length);
                        kept.write(file, at, length + 12);
                    }
                }
                case "IHDR", "IDAT" -> {
                    checkedData(file, at, length);
                    kept.write(file, at, length + 12);
                }
                default -> {}
            }
            at += length + 12;
        }
        kept.writeBytes(END);
        return kept.toByteArray();
    }

    private byte[] checkedData(byte[] file, int at, int length) throws AssetException {
        var crc = new CRC32();
        crc.update(file, at + 4, length + 4);
        if ((int) crc.getValue() != ByteBuffer.wrap(file).getInt(at + 8 + length)) {
            throw damaged("a checksum is wrong");
        }
        return Arrays.copyOfRange(file, at + 8, at + 8 + length);
    }

    private Raster unpack(byte[] file) throws AssetException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            return reader.read(0).getRaster();
        } catch (IOException | RuntimeException e) {
            throw damaged("its pixels cannot be unpacked");
        } finally {
            reader.dispose();
        }
    }

    private AssetException damaged(String why) {
        return AssetException.damaged(name, why);
    }
}
