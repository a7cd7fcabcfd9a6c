package vblank.web.patch;

import org.teavm.jso.JSBody;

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

    private static int byZero() {
        throw new ArithmeticException("/ by zero");
    }
}
