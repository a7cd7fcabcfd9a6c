package vblank.web.jdk;

import static vblank.web.jdk.DoubleWords.fromHigh;
import static vblank.web.jdk.DoubleWords.high;
import static vblank.web.jdk.DoubleWords.series;
import static vblank.web.jdk.DoubleWords.top;
import static vblank.web.jdk.DoubleWords.withHigh;

import vblank.web.patch.Patches;

/** The rest of fdlibm's functions. See {@link Trigonometry}. */
@Patches({StrictMath.class, Math.class})
@SuppressWarnings("FloatingPointLiteralPrecision") // The digits are as published.
final class Exponentials {
    private static final double LN2_HIGH = 6.93147180369123816490e-01;
    private static final double LN2_LOW = 1.90821492927058770002e-10;
    private static final double OVERFLOW = 7.09782712893383973096e+02;

    private static final double[] EXP = {
        1.66666666666666019037e-01,
        -2.77777777770155933842e-03,
        6.61375632143793436117e-05,
        -1.65339022054652515390e-06,
        4.13813679705723846039e-08
    };
    private static final double[] EXPM1 = {
        1,
        -3.33333333333331316428e-02,
        1.58730158725481460165e-03,
        -7.93650757867487942473e-05,
        4.00821782732936239552e-06,
        -2.01099218183624371326e-07
    };
    private static final double[] LOG = {
        6.666666666666735130e-01,
        3.999999999940941908e-01,
        2.857142874366239149e-01,
        2.222219843214978396e-01,
        1.818357216161805012e-01,
        1.531383769920937332e-01,
        1.479819860511658591e-01
    };
    private static final double[] POW = {
        5.99999999999994648725e-01, 4.28571428578550184252e-01, 3.33333329818377432918e-01,
        2.72728123808534006489e-01, 2.30660745775561754067e-01, 2.06975017800338417784e-01
    };

    private Exponentials() {}

    public static double exp(double x) {
        if (x > OVERFLOW || x < -7.45133219101941108420e+02) {
            return x > 0 ? Double.POSITIVE_INFINITY : 0;
        } else if (top(x) < 0x3e300000 || Double.isNaN(x)) {
            return 1 + x;
        }
        int k = doublings(x);
        double high = x - k * LN2_HIGH;
        double low = k * LN2_LOW;
        double r = high - low;
        double c = r - r * r * series(r * r, EXP);
        return k == 0 ? 1 - (r * c / (c - 2) - r) : Math.scalb(1 - ((low - r * c / (2 - c)) - high), k);
    }

    /** About x / ln 2. */
    private static int doublings(double x) {
        int sign = x < 0 ? -1 : 1;
        return top(x) <= 0x3fd62e42 ? 0 : top(x) < 0x3ff0a2b2 ? sign : (int) (1.44269504088896338700 * x + sign * 0.5);
    }

    public static double expm1(double x) {
        if (top(x) < 0x3c900000 || Double.isNaN(x)) {
            return x;
        } else if (x > OVERFLOW || (x < 0 && top(x) >= 0x4043687a)) {
            return x > 0 ? Double.POSITIVE_INFINITY : -1;
        }
        int k = doublings(x);
        double high = x - k * LN2_HIGH;
        double r = high - k * LN2_LOW;
        double c = (high - r) - k * LN2_LOW;
        double halfSquare = r * (0.5 * r);
        double sum = series(halfSquare, EXPM1);
        double t = 3 - sum * (0.5 * r);
        double e = halfSquare * ((sum - t) / (6 - r * t));
        if (k == 0) {
            return r - (r * e - halfSquare);
        }
        e = (r * (e - c) - c) - halfSquare;
        if (k == -1) {
            return 0.5 * (r - e) - 0.5;
        } else if (k == 1) {
            return r < -0.25 ? -2 * (e - (r + 0.5)) : 1 + 2 * (r - e);
        } else if (k < 0 || k > 56) {
            return Math.scalb(1 - (e - r), k) - 1;
        }
        double unit = Math.scalb(1.0, -k);
        return Math.scalb(k < 20 ? (1 - unit) - (e - r) : (r - (e + unit)) + 1, k);
    }

    private static int exponent(double x) {
        return x < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p54) - 54 : Math.getExponent(x);
    }

    /** The number scaled to lie from 1 up to 2. */
    private static double fraction(double x) {
        double normal = x < Double.MIN_NORMAL ? x * 0x1p54 : x;
        return withHigh(normal, (top(normal) & 0xfffff) | 0x3ff00000);
    }

    public static double log(double x) {
        if (!(x > 0 && Double.isFinite(x))) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
        }
        int bits = top(fraction(x)) & 0xfffff;
        boolean halved = bits + 0x95f64 >= 0x100000;
        int k = exponent(x) + (halved ? 1 : 0);
        double f = fraction(x) / (halved ? 2 : 1) - 1;
        if (((bits + 2) & 0xfffff) < 3) {
            return k * LN2_HIGH - ((f * f * (0.5 - 0.33333333333333333 * f) - k * LN2_LOW) - f);
        }
        double s = f / (2 + f);
        double z = s * s;
        double w = z * z;
        double r = z * (LOG[0] + w * (LOG[2] + w * (LOG[4] + w * LOG[6]))) + w * (LOG[1] + w * (LOG[3] + w * LOG[5]));
        if (bits >= 0x6147a && bits <= 0x6b851) {
            double halfSquare = 0.5 * f * f;
            return k * LN2_HIGH - ((halfSquare - (s * (halfSquare + r) + k * LN2_LOW)) - f);
        }
        return k * LN2_HIGH - ((s * (f - r) - k * LN2_LOW) - f);
    }

    public static double log10(double x) {
        if (!(x > 0 && Double.isFinite(x))) {
            return log(x);
        }
        int halved = exponent(x) < 0 ? 1 : 0;
        double k = exponent(x) + halved;
        double rest = k * 3.69423907715893078616e-13 + 4.34294481903251816668e-01 * log(fraction(x) / (1 + halved));
        return rest + k * 3.01029995663611771306e-01;
    }

    public static double log1p(double x) {
        if (!(x > -1 && Double.isFinite(x))) {
            return log(1 + x);
        } else if (top(x) < 0x3e200000) {
            return top(x) < 0x3c900000 ? x : x - x * x * 0.5;
        }
        int k = 0;
        double f = x;
        double c = 0;
        boolean nearPower = false;
        if (top(x) >= (x > 0 ? 0x3fda827a : 0x3fd2bec4)) {
            double u = x < 0x1p53 ? 1 + x : x;
            k = exponent(u);
            c = x < 0x1p53 ? (k > 0 ? 1 - (u - x) : x - (u - 1)) / u : 0;
            int bits = top(u) & 0xfffff;
            boolean halved = bits >= 0x6a09e;
            k += halved ? 1 : 0;
            f = fraction(u) / (halved ? 2 : 1) - 1;
            nearPower = bits == 0 || bits > 0xffffc;
        }
        double halfSquare = 0.5 * f * f;
        if (nearPower) {
            return k * LN2_HIGH - ((halfSquare * (1 - 0.66666666666666666 * f) - (k * LN2_LOW + c)) - f);
        }
        double s = f / (2 + f);
        double r = s * (halfSquare + s * s * series(s * s, LOG));
        return k == 0 ? f - (halfSquare - r) : k * LN2_HIGH - ((halfSquare - (r + (k * LN2_LOW + c))) - f);
    }

    public static double sinh(double x) {
        if (top(x) < 0x3e300000 || !Double.isFinite(x)) {
            return x;
        } else if (Math.abs(x) >= 22) {
            return Math.copySign(halfExp(Math.abs(x)), x);
        }
        double t = expm1(Math.abs(x));
        return Math.copySign(0.5, x) * (Math.abs(x) < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
    }

    public static double cosh(double x) {
        double a = Math.abs(x);
        if (top(x) < 0x3fd62e43) {
            double t = expm1(a);
            return 1 + t * t / ((1 + t) + (1 + t));
        }
        return a < 22 ? 0.5 * exp(a) + 0.5 / exp(a) : halfExp(a);
    }

    private static double halfExp(double x) {
        return top(x) < 0x40862e42 ? 0.5 * exp(x) : 0.5 * exp(0.5 * x) * exp(0.5 * x);
    }

    public static double tanh(double x) {
        double a = Math.abs(x);
        if (top(x) < 0x3c800000 || Double.isNaN(x)) {
            return x;
        }
        double t = expm1(a >= 1 ? 2 * a : -2 * a);
        return Math.copySign(a >= 22 ? 1 : a >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2), x);
    }

    public static double cbrt(double x) {
        double a = Math.abs(x);
        if (a == 0 || !Double.isFinite(x)) {
            return x;
        }
        double t = fromHigh(a < Double.MIN_NORMAL ? top(a * 0x1p54) / 3 + 696219795 : top(a) / 3 + 715094163);
        double s = 5.42857142857142815906e-01 + t * t / a * t;
        t *= 3.57142857142857150787e-01
                + 1.60714285714285720630 / (s + 1.41428571428571436819 + -7.05306122448979611050e-01 / s);
        t = fromHigh(top(t) + 1);
        double r = a / (t * t);
        return Math.copySign(t + t * ((r - t) / (t + t + r)), x);
    }

    public static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        double a = Math.max(Math.abs(x), Math.abs(y));
        double b = Math.min(Math.abs(x), Math.abs(y));
        if (top(a) - top(b) > 0x3c00000 || b == 0 || Double.isNaN(a)) {
            return a + b;
        }
        double scale =
                a > 0x1.00000ffffffffp500 ? 0x1p-600 : b < Double.MIN_NORMAL ? 0x1p1022 : b < 0x1p-500 ? 0x1p600 : 1;
        a *= scale;
        b *= scale;
        double w = a - b;
        double square = w > b
                ? high(a) * high(a) - (b * -b - (a - high(a)) * (a + high(a)))
                : high(2 * a) * high(b) - (w * -w - (high(2 * a) * (b - high(b)) + (2 * a - high(2 * a)) * b));
        return Math.sqrt(square) / scale;
    }

    public static double pow(double x, double y) {
        double a = Math.abs(x);
        if (y == 0) {
            return 1;
        } else if (Double.isNaN(x) || Double.isNaN(y) || (a == 1 && Double.isInfinite(y))) {
            return Double.NaN;
        } else if (y == 2 || Math.abs(y) == 1) {
            return y == 2 ? x * x : y == 1 ? x : 1 / x;
        } else if (y == 0.5 && x >= 0) {
            return Math.sqrt(a);
        }
        boolean whole = y == Math.floor(y);
        double sign = whole && y / 2 != Math.floor(y / 2) ? Math.copySign(1, x) : 1;
        if (x < 0 && !whole && Double.isFinite(x)) {
            return Double.NaN;
        } else if (a == 1) {
            return sign;
        } else if (a == 0
                || Double.isInfinite(a)
                || Double.isInfinite(y)
                || (top(y) > 0x41e00000 && (top(a) < 0x3fefffff || top(a) > 0x3ff00000))) {
            return sign * ((a > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0);
        }
        double[] log = top(y) > 0x41e00000 ? log2NearOne(a - 1) : log2(a);
        return sign * powerOfTwo(high(y) * log[0], (y - high(y)) * log[0] + y * log[1]);
    }

    private static double[] log2NearOne(double t) {
        double u = 1.44269502162933349609 * t;
        double v = t * 1.92596299112661746887e-08
                - t * t * (0.5 - t * (0.3333333333333333333333 - t * 0.25)) * 1.44269504088896338700;
        return new double[] {high(u + v), v - (high(u + v) - u)};
    }

    /** The logarithm to base 2, as a short head and a tail. */
    private static double[] log2(double x) {
        int bits = top(fraction(x)) & 0xfffff;
        boolean halved = bits >= 0xbb67a;
        int k = bits > 0x3988e && !halved ? 1 : 0;
        double n = exponent(x) + (halved ? 1 : 0);
        double a = fraction(x) / (halved ? 2 : 1);
        double centre = 1 + 0.5 * k;
        double inverse = 1 / (a + centre);
        double s = (a - centre) * inverse;
        double sHigh = high(s);
        double sumHigh = fromHigh((top(a) >> 1 | 0x20000000) + 0x80000 + (k << 18));
        double sLow = inverse * (((a - centre) - sHigh * sumHigh) - sHigh * (a - (sumHigh - centre)));
        double r = (s * s) * (s * s) * series(s * s, POW) + sLow * (sHigh + s);
        double tHigh = high(3 + sHigh * sHigh + r);
        double u = sHigh * tHigh;
        double v = sLow * tHigh + (r - ((tHigh - 3) - sHigh * sHigh)) * s;
        double p = high(u + v);
        double zHigh = 9.61796700954437255859e-01 * p;
        double zLow = -7.02846165095275826516e-09 * p
                + (v - (p - u)) * 9.61796693925975554329e-01
                + k * 1.35003920212974897128e-08;
        double known = k * 5.84962487220764160156e-01;
        double head = high(((zHigh + zLow) + known) + n);
        return new double[] {head, zLow - (((head - n) - known) - zHigh)};
    }

    private static double powerOfTwo(double head, double tail) {
        double z = tail + head;
        if (z > 1024 || (z == 1024 && tail + 8.0085662595372944372e-17 > z - head)) {
            return Double.POSITIVE_INFINITY;
        } else if (z < -1075 || (z == -1075 && tail <= z - head)) {
            return 0;
        }
        int n = top(z) > 0x3fe00000 ? (int) (z + Math.copySign(0.5, z)) : 0;
        double t = high(tail + (head - n));
        double u = t * 6.93147182464599609375e-01;
        double v = (tail - (t - (head - n))) * 6.93147180559945286227e-01 + t * -1.90465429995776804525e-09;
        double r = u + v;
        double w = v - (r - u);
        double c = r - r * r * series(r * r, EXP);
        return Math.scalb(1 - ((r * c / (c - 2) - (w + r * w)) - r), n);
    }
}
