package vblank.web.patch;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import vblank.web.PageFiles;

/** The exporter calls these in place of instructions that trap, or round differently, in TeaVM's WebAssembly. */
public final class Instructions {
    private Instructions() {}

    public static int divide(int a, int b) {
        return b == -1 ? -a : a / (b == 0 ? byZero() : b);
    }

    public static long divide(long a, long b) {
        return b == -1 ? -a : a / (b == 0 ? byZero() : b);
    }

    public static int remainder(int a, int b) {
        return a % (b == 0 ? byZero() : b);
    }

    public static long remainder(long a, long b) {
        return a % (b == 0 ? byZero() : b);
    }

    public static float remainder(float a, float b) {
        return (float) remainder((double) a, (double) b);
    }

    @JSBody(
            params = {"a", "b"},
            script = "return a % b;")
    public static native double remainder(double a, double b);

    /** For the count of a stream's {@code limit} or {@code skip}, which TeaVM keeps in an int. */
    public static int count(long count) {
        return (int) Math.min(count, Integer.MAX_VALUE);
    }

    /** Before an array is made. */
    public static int length(int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Integer.toString(length));
        }
        return length;
    }

    /** Before a cartridge uses an object. */
    public static void notNull(@Nullable Object object, int message) {
        if (object == null) {
            throw new NullPointerException(
                    PageFiles.lines(PageFiles.NULL_MESSAGES).get(message));
        }
    }

    /** Before a cartridge uses an element of an array. */
    public static void index(int length, int index) {
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException(outOfBounds(index, length));
        }
    }

    public static String outOfBounds(int index, int length) {
        return "Index " + index + " out of bounds for length " + length;
    }

    private static int byZero() {
        throw new ArithmeticException("/ by zero");
    }
}
