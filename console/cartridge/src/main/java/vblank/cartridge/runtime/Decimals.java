package vblank.cartridge.runtime;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Predicate;

/**
 * Writes floating-point numbers as Java 19 and later do: the shortest decimal that reads back the same. Java 17
 * sometimes adds a digit, and writes {@code 2e23} as 1.9999999999999998E23.
 */
public final class Decimals {
    /** No two decimals of this many digits stand for the same normal double, so one that reads back is the answer. */
    private static final int SURE_DOUBLE_DIGITS = 15;

    private static final int SURE_FLOAT_DIGITS = 6;
    private static final int FEWEST_DIGITS = 2;
    private static final List<RoundingMode> NEAREST_FIRST =
            List.of(RoundingMode.HALF_EVEN, RoundingMode.DOWN, RoundingMode.UP);

    private Decimals() {}

    @Replaces(value = Double.class, name = "toString")
    public static String of(double value) {
        int digits = Math.abs(value) < Double.MIN_NORMAL ? FEWEST_DIGITS : SURE_DOUBLE_DIGITS;
        return shortest(value, Double.toString(value), digits, text -> Double.parseDouble(text) == value);
    }

    @Replaces(value = Float.class, name = "toString")
    public static String of(float value) {
        int digits = Math.abs(value) < Float.MIN_NORMAL ? FEWEST_DIGITS : SURE_FLOAT_DIGITS;
        return shortest(value, Float.toString(value), digits, text -> Float.parseFloat(text) == value);
    }

    @Replaces(BigDecimal.class)
    public static BigDecimal valueOf(double value) {
        return Double.isFinite(value) ? new BigDecimal(of(value)) : BigDecimal.valueOf(value);
    }

    private static String shortest(double value, String jdk, int sureDigits, Predicate<String> readsBack) {
        if (value == 0 || !Double.isFinite(value) || jdk.length() <= sureDigits + 1) {
            return jdk;
        }
        BigDecimal exact = new BigDecimal(value);
        for (int digits = sureDigits; ; digits++) {
            for (RoundingMode mode : NEAREST_FIRST) {
                BigDecimal rounded = exact.round(new MathContext(digits, mode));
                if (readsBack.test(rounded.toString())) {
                    return write(rounded.stripTrailingZeros());
                }
            }
        }
    }

    private static String write(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        if (exponent >= -3 && exponent < 7) {
            return withPoint(number);
        }
        return withPoint(number.scaleByPowerOfTen(-exponent)) + "E" + exponent;
    }

    private static String withPoint(BigDecimal number) {
        return number.setScale(Math.max(number.scale(), 1)).toPlainString();
    }
}
