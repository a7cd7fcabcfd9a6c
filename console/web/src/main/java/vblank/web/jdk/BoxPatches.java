package vblank.web.jdk;

import java.util.HashMap;
import java.util.Map;
import vblank.web.patch.Patches;

/** Boxing the same small number twice gives the same object, which a careless {@code ==} relies on. */
final class BoxPatches {
    private static final Map<Object, Object> SMALL = new HashMap<>();

    private BoxPatches() {}

    private static Object shared(Number box) {
        return box.longValue() == box.byteValue() ? SMALL.computeIfAbsent(box, first -> first) : box;
    }

    @Patches(Long.class)
    static final class OfLong {
        public static Long valueOf(long value) {
            return (Long) shared(Long.valueOf(value));
        }
    }

    @Patches(Short.class)
    static final class OfShort {
        public static Short valueOf(short value) {
            return (Short) shared(Short.valueOf(value));
        }
    }

    @Patches(Byte.class)
    static final class OfByte {
        public static Byte valueOf(byte value) {
            return (Byte) shared(Byte.valueOf(value));
        }
    }
}
