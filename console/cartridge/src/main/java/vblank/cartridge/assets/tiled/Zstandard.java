package vblank.cartridge.assets.tiled;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import vblank.cartridge.assets.AssetException;

/** Unpacks cells that Tiled compressed with Zstandard. */
public final class Zstandard {
    /** Four for each cell that a level may have. */
    private static final int MAX_BYTES = 4 << 22;

    private Zstandard() {}

    public static byte[] unpack(byte[] packed, String name) throws AssetException {
        try (var in = new ZstdInputStream(new ByteArrayInputStream(packed))) {
            return in.readNBytes(MAX_BYTES + 1);
        } catch (IOException | RuntimeException e) {
            throw AssetException.damaged(name, "its compressed data cannot be unpacked");
        }
    }
}
