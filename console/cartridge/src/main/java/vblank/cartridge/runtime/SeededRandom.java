package vblank.cartridge.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Draws the JDK's unseeded randomness from the console's seed. */
public final class SeededRandom {
    private SeededRandom() {}

    /** The seed of a generator that was made without one. */
    public static long seed() {
        return Hooks.SOCKET.random().nextLong();
    }

    @Replaces({Math.class, StrictMath.class})
    public static double random() {
        return Hooks.SOCKET.random().nextDouble();
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Hooks.SOCKET.random());
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator getDefault() {
        return new Random(seed());
    }
}
