package vblank.machine.raster;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import vblank.api.Sprite;

/** All of the rasteriser's use of {@code VarHandle}, which the browser lacks: its player replaces this class. */
public final class RawAccess {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The sprite's private slot for its stencil, which keeps the packing out of the API. */
    private static final VarHandle PACKED = slot();

    private RawAccess() {}

    /** Eight bytes as one word, the first in its lowest bits. */
    public static long load(byte[] bytes, int index) {
        return (long) WORD.get(bytes, index);
    }

    public static void store(byte[] bytes, int index, long word) {
        WORD.set(bytes, index, word);
    }

    static @Nullable Object packed(Sprite sprite) {
        return PACKED.get(sprite);
    }

    static void setPacked(Sprite sprite, Object packed) {
        PACKED.set(sprite, packed);
    }

    private static VarHandle slot() {
        try {
            return MethodHandles.privateLookupIn(Sprite.class, MethodHandles.lookup())
                    .findVarHandle(Sprite.class, "packed", Object.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The machine and the API are of different versions", e);
        }
    }
}
