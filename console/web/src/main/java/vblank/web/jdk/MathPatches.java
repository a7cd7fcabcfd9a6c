package vblank.web.jdk;

import vblank.web.patch.Patches;

/** The exact operations of {@code Math}, where TeaVM's are off at halves, signs or the ends of the range. */
@Patches({Math.class, StrictMath.class})
final class MathPatches {
    private MathPatches() {}

    public static long round(double x) {
        double floor = Math.floor(x);
        return (long) (x - floor >= 0.5 ? floor + 1 : floor);
    }

    public static int round(float x) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, round((double) x)));
    }

    public static double rint(double x) {
        return Math.abs(x) < 0x1p52 ? Math.copySign((Math.abs(x) + 0x1p52) - 0x1p52, x) : x;
    }

    public static double toRadians(double degrees) {
        return degrees * 0.017453292519943295;
    }

    public static double toDegrees(double radians) {
        return radians * 57.29577951308232;
    }

    public static double IEEEremainder(double x, double y) {
        double size = Math.abs(y);
        double rest = Math.abs(x % (2 * size));
        if (rest > size - rest) {
            rest -= size;
            rest -= rest >= size - rest ? size : 0;
        }
        return Math.copySign(1, x) * rest;
    }

    public static double ulp(double x) {
        return Double.isFinite(x) ? scalb(1.0, Math.max(Math.getExponent(x), Double.MIN_EXPONENT) - 52) : Math.abs(x);
    }

    public static double nextAfter(double start, double direction) {
        return direction > start
                ? Math.nextUp(start)
                : direction < start ? Math.nextDown(start) : Double.isNaN(start) ? start : direction;
    }

    public static float nextAfter(float start, double direction) {
        return direction > start
                ? Math.nextUp(start)
                : direction < start ? Math.nextDown(start) : Float.isNaN(start) ? start : (float) direction;
    }

    /** The odd part of the scale comes first, so that only the last product can round. */
    public static double scalb(double x, int scale) {
        int left = Math.max(-2500, Math.min(scale, 2500));
        double result = x * powerOfTwo(left % 500);
        for (int steps = Math.abs(left / 500); steps > 0; steps--) {
            result *= powerOfTwo(left < 0 ? -500 : 500);
        }
        return result;
    }

    public static float scalb(float x, int scale) {
        return (float) (x * powerOfTwo(Math.max(-300, Math.min(scale, 300))));
    }

    private static double powerOfTwo(int exponent) {
        return DoubleWords.fromHigh((exponent + 1023) << 20);
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static long multiplyHigh(long a, long b) {
        long middle = (a >> 32) * (b & 0xFFFFFFFFL) + (((a & 0xFFFFFFFFL) * (b & 0xFFFFFFFFL)) >>> 32);
        long other = (a & 0xFFFFFFFFL) * (b >> 32) + (middle & 0xFFFFFFFFL);
        return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
    }
}
