package vblank.cartridge.runtime;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;
import vblank.api.Sprite;
import vblank.machine.model.Costs;

/**
 * Charges for arrays and limits memory. The limit on one array or string is exact. The JVM cannot say how much one
 * cartridge holds in all, so that limit watches the whole heap and is only a backstop.
 */
public final class Heap {
    /** The most elements in one array (all its dimensions together), string or requested capacity. */
    public static final int MAX_ELEMENTS = 1 << 24;

    private static final long MAX_GROWTH = 256L << 20;
    private static final int ELEMENTS_BETWEEN_LOOKS = 1 << 18;
    private static final int ELEMENTS_PER_OBJECT = 64;

    private static long untilLook = ELEMENTS_BETWEEN_LOOKS;
    private static long leastUsed = used();

    /** What the console holds of the heap for rewinding.  */
    private static long snapshotBytes;

    private Heap() {}

    public static void doNotCount(long bytes) {
        snapshotBytes = bytes;
    }

    /** Before an array is made. A negative length is left for the JVM to throw at. */
    public static void array(int length) {
        allocate(length);
    }

    /** Before an array of arrays is made. */
    public static void grid(int[] lengths) {
        long elements = 0;
        long level = 1;
        for (int length : lengths) {
            level *= Math.max(length, 0);
            elements += level;
            if (elements > MAX_ELEMENTS) {
                break;
            }
        }
        allocate(elements);
    }

    private static void allocate(long elements) {
        reserve(elements);
        Hooks.METER.spend(Math.max(elements, 0) * Costs.ELEMENT);
    }

    /** Before the JDK is asked to make room. */
    public static void capacity(int elements) {
        reserve(elements);
    }

    /** After elements have been copied, filled, sorted or compared. */
    public static void bulk(int elements) {
        Hooks.METER.spend((long) elements * Costs.ELEMENT);
    }

    public static int length(@Nullable Object array) {
        return array == null ? 0 : Array.getLength(array);
    }

    /** After the JDK has made or grown some text. */
    public static void text(@Nullable CharSequence text) {
        if (text != null) {
            limit(text.length());
            grow(text instanceof String ? text.length() : ELEMENTS_PER_OBJECT);
        }
    }

    /** After strings have been joined. At a flat cost, an endless {@code s += "x"} would take days to be stopped. */
    public static void joined(String text) {
        reserve(text.length());
        if (text.length() > Costs.SHORT_TEXT) {
            bulk(text.length() - Costs.SHORT_TEXT);
        }
    }

    /** After a sprite or a canvas has been made. Asking a canvas for its size would cost cycles, so each counts as large. */
    public static void picture(@Nullable Object picture) {
        grow(picture instanceof Sprite sprite ? (long) sprite.width() * sprite.height() : MAX_ELEMENTS);
    }

    /** With each object made, and each call to a library that may have made one. */
    public static void object() {
        grow(ELEMENTS_PER_OBJECT);
    }

    @Replaces(String.class)
    public static String repeat(String text, int count) {
        limit((long) text.length() * count);
        return text.repeat(count);
    }

    private static void reserve(long elements) {
        limit(elements);
        grow(Math.max(elements, 0));
    }

    private static void limit(long elements) {
        if (elements > MAX_ELEMENTS) {
            throw Hooks.stop(
                    "out of memory: an array, string or collection of %,d elements is over the limit of %,d",
                    elements, MAX_ELEMENTS);
        }
    }

    private static void grow(long elements) {
        untilLook -= elements;
        if (untilLook < 0) {
            look();
        }
    }

    /** The gap between the two thresholds keeps a cartridge just under the limit from collecting at every look. */
    private static void look() {
        untilLook = ELEMENTS_BETWEEN_LOOKS;
        long used = used();
        leastUsed = Math.min(leastUsed, used);
        long allowed = Math.min(MAX_GROWTH, (Runtime.getRuntime().maxMemory() - leastUsed) / 2);
        if (used - leastUsed > allowed + allowed / 8) {
            System.gc();
            if (used() - leastUsed > allowed) {
                throw Hooks.stop(
                        "out of memory: the cartridge holds more than %,d MB; look for a list or a map that grows for ever",
                        allowed >> 20);
            }
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() - snapshotBytes;
    }
}
