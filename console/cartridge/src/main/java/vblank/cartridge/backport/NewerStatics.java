package vblank.cartridge.backport;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.random.RandomGenerator;

/** Each method stands in for the JDK's static method with the same name and parameters. */
@SuppressWarnings("NonApiType") // The JDK chose the types.
public final class NewerStatics {
    private NewerStatics() {}

    public static int clamp(long value, int min, int max) {
        return (int) clamp(value, (long) min, (long) max);
    }

    public static long clamp(long value, long min, long max) {
        if (min > max) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return value < min ? min : value > max ? max : value;
    }

    public static float clamp(float value, float min, float max) {
        return (float) clamp((double) value, min, max);
    }

    public static double clamp(double value, double min, double max) {
        if (!(min < max) && (Double.isNaN(max) || Double.compare(min, max) > 0)) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return Math.min(max, Math.max(value, min));
    }

    public static int ceilDiv(int x, int y) {
        return (int) ceilDiv((long) x, (long) y);
    }

    public static long ceilDiv(long x, int y) {
        return ceilDiv(x, (long) y);
    }

    public static long ceilDiv(long x, long y) {
        return x / y + ((x ^ y) >= 0 && x % y != 0 ? 1 : 0);
    }

    public static int ceilMod(int x, int y) {
        return ceilMod((long) x, y);
    }

    public static int ceilMod(long x, int y) {
        return (int) ceilMod(x, (long) y);
    }

    public static long ceilMod(long x, long y) {
        return x - ceilDiv(x, y) * y;
    }

    public static void shuffle(List<?> list, RandomGenerator random) {
        for (int size = list.size(); size > 1; size--) {
            Collections.swap(list, size - 1, random.nextInt(size));
        }
    }

    public static <K, V> HashMap<K, V> newHashMap(int size) {
        return new HashMap<>(size);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int size) {
        return new LinkedHashMap<>(size);
    }

    public static <T> HashSet<T> newHashSet(int size) {
        return new HashSet<>(size);
    }

    public static <T> LinkedHashSet<T> newLinkedHashSet(int size) {
        return new LinkedHashSet<>(size);
    }

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }
}
