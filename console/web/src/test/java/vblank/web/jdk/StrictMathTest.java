package vblank.web.jdk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page's fdlibm against the JDK's, bit for bit. */
class StrictMathTest {
    private static final double[] EDGES = {
        0,
        1,
        2,
        0.5,
        3,
        22,
        709.9,
        710.4,
        745,
        1e-310,
        1e300,
        0x1p31,
        0x1p53,
        Math.PI,
        Math.PI / 2,
        Math.PI / 4,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };
    private static final int TRIALS = Integer.getInteger("trials", 20_000);

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sin", "cos", "tan", "asin", "acos", "atan", "exp", "expm1", "log", "log10", "log1p", "sinh", "cosh",
                "tanh", "cbrt"
            })
    void aFunctionOfOneNumberGivesTheSameBits(String name) throws ReflectiveOperationException {
        compare(name, double.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"atan2", "pow", "hypot"})
    void aFunctionOfTwoNumbersGivesTheSameBits(String name) throws ReflectiveOperationException {
        compare(name, double.class, double.class);
    }

    private void compare(String name, Class<?>... parameters) throws ReflectiveOperationException {
        Method theirs = StrictMath.class.getMethod(name, parameters);
        Method ours = (name.matches("a?(sin|cos|tan2?)") ? Trigonometry.class : Exponentials.class)
                .getMethod(name, parameters);
        for (int i = 0; i < TRIALS; i++) {
            Object[] arguments =
                    Stream.generate(this::number).limit(parameters.length).toArray();
            assertEquals(
                    theirs.invoke(null, arguments),
                    ours.invoke(null, arguments),
                    () -> name + Arrays.toString(arguments));
        }
    }

    private double number() {
        double size = switch (random.nextInt(8)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> Double.longBitsToDouble(random.nextLong());
            case 2 -> random.nextInt(1 << random.nextInt(30)) * (Math.PI / 2);
            case 3 -> 1 + Math.scalb(random.nextDouble() - 0.5, -random.nextInt(50));
            case 4 -> random.nextInt(800);
            case 5 -> Math.scalb(random.nextDouble(), random.nextInt(-60, 60));
            default -> random.nextDouble() * (1 << random.nextInt(7));
        };
        return random.nextBoolean() ? size : -size;
    }
}
