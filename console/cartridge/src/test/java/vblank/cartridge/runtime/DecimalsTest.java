package vblank.cartridge.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class DecimalsTest {
    @Test
    void theNumbersThatJava17WritesTooLongAreShort() {
        for (String shortest : new String[] {"2.0E23", "1.0E23", "2.82879384806159E17"}) {
            assertEquals(shortest, Decimals.of(Double.parseDouble(shortest)));
        }
        assertEquals("1.1754944E-38", Decimals.of(Float.MIN_NORMAL));
        assertEquals("9.9E-324", Decimals.of(2 * Double.MIN_VALUE));
    }

    @Test
    void everydayNumbersLookAsUsual() {
        assertEquals("0.30000000000000004", Decimals.of(0.1 + 0.2));
        assertEquals("-0.33333334", Decimals.of(-1 / 3f));
        assertEquals("9999999.0", Decimals.of(9999999f));
        assertEquals("-0.0", Decimals.of(-0.0));
        assertEquals("NaN", Decimals.of(Double.NaN));
    }

    /** Every JDK has to give the digest that Java 25's own methods give. */
    @Test
    void manyNumbersAreWrittenAsJava25WritesThem() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 3000; i++) {
            double any = Double.longBitsToDouble(random.nextLong());
            double power = Math.scalb(1.0, i % 2098 - 1074);
            double everyday = random.nextDouble() * (1L << i % 64);
            for (double value : new double[] {any, power, everyday}) {
                text.append(Decimals.of(value)).append(Decimals.of((float) value));
            }
        }
        assertEquals(-387126148, text.toString().hashCode());
    }
}
