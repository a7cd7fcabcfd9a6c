package vblank.web.jdk;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import vblank.web.patch.Patches;
import vblank.web.patch.Substitutes;

/** With one thread, every memory order is the same. */
final class AtomicPatches {
    private AtomicPatches() {}

    @Patches(AtomicInteger.class)
    static final class OfInteger {
        public static void setRelease(AtomicInteger atomic, int value) {
            atomic.set(value);
        }
    }

    @Patches(AtomicLong.class)
    static final class OfLong {
        public static long getPlain(AtomicLong atomic) {
            return atomic.get();
        }

        public static void setRelease(AtomicLong atomic, long value) {
            atomic.set(value);
        }
    }

    @Substitutes("java.util.concurrent.atomic.AtomicLongArray")
    static final class LongArray {
        private final long[] values;

        LongArray(int length) {
            values = new long[length];
        }

        long get(int index) {
            return values[index];
        }

        long getPlain(int index) {
            return values[index];
        }

        long getAcquire(int index) {
            return values[index];
        }

        void setRelease(int index, long value) {
            values[index] = value;
        }

        void setPlain(int index, long value) {
            values[index] = value;
        }
    }
}
