package vblank.cartridge.runtime;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;

/**
 * Writes floating-point numbers as Java 19 and later do: the shortest decimal that reads back the same. Java 17
 * sometimes adds a digit, and writes {@code 2e23} as 1.9999999999999998E23. Jackson has the newer algorithm.
 */
public final class Decimals {

    private Decimals() {}

    @Replaces(value = Double.class, name = "toString")
    public static String of(double value) {
        return NumberOutput.toString(value, true);
    }

    @Replaces(value = Float.class, name = "toString")
    public static String of(float value) {
        return NumberOutput.toString(value, true);
    }

    @Replaces(BigDecimal.class)
    public static BigDecimal valueOf(double value) {
        return Double.isFinite(value) ? new BigDecimal(of(value)) : BigDecimal.valueOf(value);
    }
}
