package vblank.web.console;

import org.jspecify.annotations.Nullable;
import vblank.api.Sprite;
import vblank.web.patch.Substitutes;

/** The same as the rasteriser's, without {@code VarHandle}. */
@Substitutes("vblank.machine.raster.RawAccess")
final class WebRawAccess {
    private WebRawAccess() {}

    static long load(byte[] bytes, int at) {
        return (half(bytes, at) & 0xFFFFFFFFL) | (long) half(bytes, at + 4) << 32;
    }

    private static int half(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
    }

    static void store(byte[] bytes, int at, long word) {
        for (int i = 0; i < Long.BYTES; i++) {
            bytes[at + i] = (byte) (word >>> (8 * i));
        }
    }

    /** The exporter writes these two, since WebAssembly has no private fields. */
    static native @Nullable Object packed(Sprite sprite);

    static native void setPacked(Sprite sprite, Object packed);
}
