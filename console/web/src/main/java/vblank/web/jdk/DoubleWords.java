package vblank.web.jdk;

/** fdlibm looks at a double as two words of 32 bits. */
final class DoubleWords {
    private DoubleWords() {}

    /** The upper word without the sign: the exponent and 20 bits of the fraction. */
    static int top(double x) {
        return (int) (Double.doubleToRawLongBits(x) >>> 32) & Integer.MAX_VALUE;
    }

    /** The number with its lower word cleared, so that a product of two is exact. */
    static double high(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & -1L << 32);
    }

    static double fromHigh(int word) {
        return Double.longBitsToDouble((long) word << 32);
    }

    static double withHigh(double x, int word) {
        return Double.longBitsToDouble((long) word << 32 | (Double.doubleToRawLongBits(x) & 0xFFFFFFFFL));
    }

    /** A polynomial by Horner's rule, lowest power first. */
    static double series(double x, double[] coefficients) {
        double sum = coefficients[coefficients.length - 1];
        for (int i = coefficients.length - 2; i >= 0; i--) {
            sum = coefficients[i] + x * sum;
        }
        return sum;
    }
}
