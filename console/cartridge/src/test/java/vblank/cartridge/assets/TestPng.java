package vblank.cartridge.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Builds PNG files chunk by chunk, so that a test says exactly what is stored. */
public final class TestPng {
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    public TestPng(int width, int height, int depth, int type, boolean interlaced) {
        file.writeBytes(bytes(0x89, 'P', 'N', 'G', 13, 10, 26, 10));
        byte[] rest = bytes(depth, type, 0, 0, interlaced ? 1 : 0);
        chunk(
                "IHDR",
                ByteBuffer.allocate(13).putInt(width).putInt(height).put(rest).array());
    }

    /** One row of 0xAARRGGBB pixels. */
    public static byte[] row(int... argb) {
        ByteBuffer line = ByteBuffer.allocate(1 + 4 * argb.length).put((byte) 0);
        Arrays.stream(argb).forEach(pixel -> line.putInt(Integer.rotateLeft(pixel, 8)));
        return new TestPng(argb.length, 1, 8, 6, false).end(line.array());
    }

    public static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    public TestPng chunk(String name, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(name.getBytes(US_ASCII)).put(data);
        var crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) crc.getValue()).array());
        return this;
    }

    /** Takes the rows, each after its filter byte. */
    public byte[] end(byte[] rows) {
        var deflater = new Deflater();
        deflater.setInput(rows);
        deflater.finish();
        byte[] packed = new byte[rows.length + 64];
        int length = deflater.deflate(packed);
        deflater.end();
        return chunk("IDAT", Arrays.copyOf(packed, length))
                .chunk("IEND", new byte[0])
                .file
                .toByteArray();
    }
}
