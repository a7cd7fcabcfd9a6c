package vblank.cartridge.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** What the readers of binary files share. */
public final class Bytes {
    private Bytes() {}

    public static boolean hasTag(byte[] file, int at, String tag) {
        return at + tag.length() <= file.length && new String(file, at, tag.length(), ISO_8859_1).equals(tag);
    }

    public static ByteBuffer littleEndian(byte[] file) {
        return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The next bytes as a buffer of their own. */
    public static ByteBuffer take(ByteBuffer from, int length) {
        ByteBuffer part = from.slice(from.position(), length).order(ByteOrder.LITTLE_ENDIAN);
        from.position(from.position() + length);
        return part;
    }

    public static byte[] rest(ByteBuffer from) {
        byte[] rest = new byte[from.remaining()];
        from.duplicate().get(rest);
        return rest;
    }

    /** Unpacks zlib or gzip data, which must come to exactly this size. */
    public static byte[] inflate(byte[] packed, boolean gzip, int size, String name) throws AssetException {
        var source = new ByteArrayInputStream(packed);
        try (InputStream in = gzip ? new GZIPInputStream(source) : new InflaterInputStream(source)) {
            byte[] bytes = in.readNBytes(size);
            if (bytes.length == size && in.read() < 0) {
                return bytes;
            }
        } catch (IOException e) {
            throw AssetException.damaged(name, "its compressed data cannot be unpacked");
        }
        throw AssetException.damaged(name, "its compressed data is not of the size that it states");
    }
}
