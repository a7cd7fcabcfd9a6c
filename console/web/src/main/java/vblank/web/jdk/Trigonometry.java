package vblank.web.jdk;

import static vblank.web.jdk.DoubleWords.high;
import static vblank.web.jdk.DoubleWords.series;
import static vblank.web.jdk.DoubleWords.top;

import vblank.web.patch.Patches;

/**
 * {@code StrictMath} is specified as the algorithms of Sun's fdlibm 5.3, down to the last bit, while each browser has its
 * own. The thresholds, coefficients and order of operations here and in {@link Exponentials} are therefore fixed.
 */
@Patches({StrictMath.class, Math.class})
@SuppressWarnings("FloatingPointLiteralPrecision") // The digits are as published.
final class Trigonometry {
    private static final double HALF_PI = Math.PI / 2;
    private static final double HALF_PI_LOW = 6.12323399573676603587e-17;
    private static final double QUARTER_PI = Math.PI / 4;

    private static final double[] SINE = {
        8.33333333332248946124e-03,
        -1.98412698298579493134e-04,
        2.75573137070700676789e-06,
        -2.50507602534068634195e-08,
        1.58969099521155010221e-10
    };
    private static final double[] COSINE = {
        4.16666666666666019037e-02,
        -1.38888888888741095749e-03,
        2.48015872894767294178e-05,
        -2.75573143513906633035e-07,
        2.08757232129817482790e-09,
        -1.13596475577881948265e-11
    };
    private static final double[] TANGENT_ODD = {
        1.33333333333201242699e-01,
        2.18694882948595424599e-02,
        3.59207910759131235356e-03,
        5.88041240820264096874e-04,
        7.81794442939557092300e-05,
        -1.85586374855275456654e-05
    };
    private static final double[] TANGENT_EVEN = {
        5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
        2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05
    };
    private static final double[] ARCSINE_ABOVE = {
        1.66666666666666657415e-01,
        -3.25565818622400915405e-01,
        2.01212532134862925881e-01,
        -4.00555345006794114027e-02,
        7.91534994289814532176e-04,
        3.47933107596021167570e-05
    };
    private static final double[] ARCSINE_BELOW = {
        1,
        -2.40339491173441421878e+00,
        2.02094576023350569471e+00,
        -6.88283971605453293030e-01,
        7.70381505559019352791e-02
    };
    private static final double[] ARCTANGENT_EVEN = {
        3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
        6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02
    };
    private static final double[] ARCTANGENT_ODD = {
        -1.99999999998764832476e-01,
        -1.11111104054623557880e-01,
        -7.69187620504482999495e-02,
        -5.83357013379057348645e-02,
        -3.65315727442169155270e-02
    };

    private Trigonometry() {}

    public static double sin(double x) {
        return top(x) < 0x3e400000 ? x : sine(x, 0);
    }

    public static double cos(double x) {
        return sine(x, 1);
    }

    /** The sine of an angle and some quarter turns more. */
    private static double sine(double x, int quarters) {
        QuarterTurns angle = QuarterTurns.of(x);
        int turns = angle.turns() + quarters;
        double result = (turns & 1) == 0
                ? smallSine(angle.head(), angle.tail(), top(x) > QuarterTurns.EIGHTH)
                : smallCosine(angle.head(), angle.tail());
        return (turns & 2) == 0 ? result : -result;
    }

    private static double smallSine(double x, double tail, boolean reduced) {
        if (top(x) < 0x3e400000) {
            return x;
        }
        double first = -1.66666666666666324348e-01;
        double z = x * x;
        double cube = z * x;
        double r = series(z, SINE);
        return reduced ? x - ((z * (0.5 * tail - cube * r) - tail) - cube * first) : x + cube * (first + z * r);
    }

    private static double smallCosine(double x, double tail) {
        int size = top(x);
        if (size < 0x3e400000) {
            return 1;
        }
        double z = x * x;
        double r = z * series(z, COSINE);
        double part = size < 0x3fd33333 ? 0 : size > 0x3fe90000 ? 0.28125 : DoubleWords.fromHigh(size - 0x00200000);
        return (1 - part) - ((0.5 * z - part) - (z * r - x * tail));
    }

    public static double tan(double angle) {
        QuarterTurns reduced = QuarterTurns.of(angle);
        double x = reduced.head();
        double y = reduced.tail();
        boolean odd = (reduced.turns() & 1) == 1;
        if (top(x) < 0x3e300000) {
            return odd ? minusOneOver(x, y) : x;
        }
        double sign = x < 0 ? -1 : 1;
        boolean large = top(x) >= 0x3fe59428;
        if (large) {
            x = (QUARTER_PI - sign * x) + (HALF_PI_LOW / 2 - sign * y);
            y = 0;
        }
        double z = x * x;
        double cube = z * x;
        double r = y + z * (cube * (series(z * z, TANGENT_ODD) + z * series(z * z, TANGENT_EVEN)) + y);
        r += 3.33333333333334091986e-01 * cube;
        double w = x + r;
        if (large) {
            double v = odd ? -1 : 1;
            return sign * (v - 2 * (x - (w * w / (w + v) - r)));
        }
        return odd ? minusOneOver(x, r) : w;
    }

    private static double minusOneOver(double head, double tail) {
        double z = high(head + tail);
        double rough = -1 / (head + tail);
        double t = high(rough);
        return t + rough * ((1 + t * z) + t * (tail - (z - head)));
    }

    public static double asin(double x) {
        int size = top(x);
        if (Math.abs(x) == 1) {
            return x * HALF_PI;
        } else if (size < 0x3fe00000) {
            return size < 0x3e400000 ? x : x + x * arcsineRatio(x * x);
        }
        double t = (1 - Math.abs(x)) * 0.5;
        double s = Math.sqrt(t);
        if (size >= 0x3fef3333) {
            return Math.copySign(HALF_PI - (2 * (s + s * arcsineRatio(t)) - HALF_PI_LOW), x);
        }
        double w = high(s);
        double p = 2 * s * arcsineRatio(t) - (HALF_PI_LOW - 2 * ((t - w * w) / (s + w)));
        return Math.copySign(QUARTER_PI - (p - (QUARTER_PI - 2 * w)), x);
    }

    public static double acos(double x) {
        if (Math.abs(x) == 1) {
            return x > 0 ? 0 : Math.PI;
        } else if (top(x) < 0x3fe00000) {
            return HALF_PI - (x - (HALF_PI_LOW - x * arcsineRatio(x * x)));
        }
        double z = (1 - Math.abs(x)) * 0.5;
        double s = Math.sqrt(z);
        if (x < 0) {
            return Math.PI - 2 * (s + (arcsineRatio(z) * s - HALF_PI_LOW));
        }
        double w = high(s);
        return 2 * (w + (arcsineRatio(z) * s + (z - w * w) / (s + w)));
    }

    private static double arcsineRatio(double t) {
        return t * series(t, ARCSINE_ABOVE) / series(t, ARCSINE_BELOW);
    }

    public static double atan(double x) {
        int size = top(x);
        double a = Math.abs(x);
        double angle;
        if (size < 0x3e200000 || Double.isNaN(x)) {
            return x;
        } else if (size < 0x3fdc0000) {
            angle = a - arctangentRest(a);
        } else if (size < 0x3fe60000) {
            angle = arctangent(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * a - 1) / (2 + a));
        } else if (size < 0x3ff30000) {
            angle = arctangent(QUARTER_PI, HALF_PI_LOW / 2, (a - 1) / (a + 1));
        } else if (size < 0x40038000) {
            angle = arctangent(9.82793723247329054082e-01, 1.39033110312309984516e-17, (a - 1.5) / (1 + 1.5 * a));
        } else {
            angle = arctangent(HALF_PI, HALF_PI_LOW, -1 / a);
        }
        return Math.copySign(angle, x);
    }

    private static double arctangent(double known, double knownLow, double x) {
        return known - ((arctangentRest(x) - knownLow) - x);
    }

    private static double arctangentRest(double x) {
        double z = x * x;
        double w = z * z;
        return x * (z * series(w, ARCTANGENT_EVEN) + w * series(w, ARCTANGENT_ODD));
    }

    public static double atan2(double y, double x) {
        boolean left = Math.copySign(1, x) < 0;
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        } else if (x == 1) {
            return atan(y);
        } else if (y == 0 || (Double.isInfinite(x) && Double.isFinite(y))) {
            return Math.copySign(left ? Math.PI : 0, y);
        } else if (Double.isInfinite(x)) {
            return Math.copySign(left ? 3 * QUARTER_PI : QUARTER_PI, y);
        } else if (x == 0 || Double.isInfinite(y)) {
            return Math.copySign(HALF_PI, y);
        }
        int steepness = (top(y) - top(x)) >> 20;
        double angle = steepness > 60 ? HALF_PI : left && steepness < -60 ? 0 : atan(Math.abs(y / x));
        return Math.copySign(left ? Math.PI - (angle - 2 * HALF_PI_LOW) : angle, y);
    }
}
