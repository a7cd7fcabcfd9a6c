package vblank.web.jdk;

import java.util.random.RandomGenerator;
import vblank.web.patch.Patches;

/** Numbers within bounds: a mask for a power of two, and otherwise a remainder, drawn again where it would be unfair. */
@Patches(RandomGenerator.class)
final class RandomPatches {
    private RandomPatches() {}

    static void check(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    public static int nextInt(RandomGenerator random, int bound) {
        check(bound > 0, "bound must be positive");
        return nextInt(random, 0, bound);
    }

    public static int nextInt(RandomGenerator random, int origin, int bound) {
        check(origin < bound, "bound must be greater than origin");
        int range = bound - origin;
        while (true) {
            int drawn = random.nextInt();
            int bits = drawn >>> 1;
            if (Integer.bitCount(range) == 1) {
                return origin + (drawn & (range - 1));
            } else if (range > 0 ? bits - bits % range + (range - 1) >= 0 : drawn >= origin && drawn < bound) {
                return range > 0 ? origin + bits % range : drawn;
            }
        }
    }

    public static long nextLong(RandomGenerator random, long bound) {
        check(bound > 0, "bound must be positive");
        return nextLong(random, 0, bound);
    }

    public static long nextLong(RandomGenerator random, long origin, long bound) {
        check(origin < bound, "bound must be greater than origin");
        long range = bound - origin;
        while (true) {
            long drawn = random.nextLong();
            long bits = drawn >>> 1;
            if (Long.bitCount(range) == 1) {
                return origin + (drawn & (range - 1));
            } else if (range > 0 ? bits - bits % range + (range - 1) >= 0 : drawn >= origin && drawn < bound) {
                return range > 0 ? origin + bits % range : drawn;
            }
        }
    }

    public static void nextBytes(RandomGenerator random, byte[] bytes) {
        long word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = i % Long.BYTES == 0 ? random.nextLong() : word >> 8;
            bytes[i] = (byte) word;
        }
    }
}
