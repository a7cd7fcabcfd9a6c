package vblank.cartridge.assets.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.Deflater;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.TestPng;

/** Builds an Aseprite file of 2x2 pixels chunk by chunk. Index 0 is the transparent one. */
final class TestAseprite {
    private final int depth;
    private final ByteArrayOutputStream frames = new ByteArrayOutputStream();
    private final ByteArrayOutputStream chunks = new ByteArrayOutputStream();
    private int frameCount;
    private int chunkCount;

    TestAseprite(int depth) {
        this.depth = depth;
    }

    TestAseprite palette(int... rgb) {
        ByteBuffer out =
                buffer().putInt(rgb.length).putInt(0).putInt(rgb.length - 1).putLong(0);
        Arrays.stream(rgb).forEach(colour -> out.putShort((short) 0).putInt(Integer.reverseBytes(colour << 8 | 0xFF)));
        return chunk(0x2019, out);
    }

    /** The types are 0 for pixels, 1 for a group and 2 for a tilemap. */
    TestAseprite layer(int flags, int type, int level, int mode, int opacity) {
        return chunk(
                0x2004,
                words(flags, type, level, 0, 0, mode, opacity, 0, 1)
                        .put((byte) 'L')
                        .putInt(0));
    }

    TestAseprite cel(int layer, int x, int z, int width, int... bytes) {
        int height = bytes.length / (depth / 8) / width;
        return chunk(
                0x2005,
                head(layer, x, 2, z)
                        .putShort((short) width)
                        .putShort((short) height)
                        .put(deflate(bytes)));
    }

    TestAseprite link(int layer, int frame) {
        return chunk(0x2005, head(layer, 0, 1, 0).putShort((short) frame));
    }

    /** An empty tile, and then one of these four indices. */
    TestAseprite tileSet(int a, int b, int c, int d) {
        byte[] packed = deflate(0, 0, 0, 0, a, b, c, d);
        return chunk(
                0x2023,
                words(0, 0, 6, 0, 2, 0, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0)
                        .putInt(packed.length)
                        .put(packed));
    }

    /** One cell with tile 1. The flips are 4 for x, 2 for y and 1 for the diagonal. */
    TestAseprite tilemap(int layer, int flips) {
        ByteBuffer out =
                head(layer, 0, 3, 0).putShort((short) 1).putShort((short) 1).putShort((short) 32);
        out.putInt(0x1FFFFFFF).putInt(1 << 31).putInt(1 << 30).putInt(1 << 29).put(new byte[10]);
        return chunk(0x2005, out.put(deflate(1, 0, 0, flips << 5)));
    }

    TestAseprite tag(String name, int first, int last, int direction, int repeats) {
        ByteBuffer out = words(1, 0, 0, 0, 0, first, last).put((byte) direction).putShort((short) repeats);
        return chunk(
                0x2018, out.put(new byte[10]).putShort((short) name.length()).put(name.getBytes(UTF_8)));
    }

    TestAseprite endFrame(int millis) {
        frames.writeBytes(bytes(words(chunks.size() + 16, 0, 0xF1FA, chunkCount, millis, 0, 0, 0)));
        frames.writeBytes(chunks.toByteArray());
        chunks.reset();
        chunkCount = 0;
        frameCount++;
        return this;
    }

    byte[] file() {
        return bytes(words(128 + frames.size(), 0, 0xA5E0, frameCount, 2, 2, depth, 3)
                .position(128)
                .put(frames.toByteArray()));
    }

    private static ByteBuffer head(int layer, int x, int type, int z) {
        return words(layer, x, 0)
                .put((byte) 255)
                .putShort((short) type)
                .putShort((short) z)
                .put(new byte[5]);
    }

    private TestAseprite chunk(int type, ByteBuffer data) {
        chunks.writeBytes(bytes(words(data.position() + 6, 0, type).put(bytes(data))));
        chunkCount++;
        return this;
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(2048).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer words(int... words) {
        ByteBuffer out = buffer();
        Arrays.stream(words).forEach(word -> out.putShort((short) word));
        return out;
    }

    private static byte[] bytes(ByteBuffer written) {
        return Bytes.rest(written.duplicate().flip());
    }

    private static byte[] deflate(int... bytes) {
        var deflater = new Deflater();
        deflater.setInput(TestPng.bytes(bytes));
        deflater.finish();
        ByteBuffer out = buffer();
        deflater.deflate(out);
        deflater.end();
        return bytes(out);
    }
}
