package vblank.author;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

/** Stands in for Maven, which would need the network, and runs the tests of one class. */
final class Runner {
    static final String PASSED = "passed ";

    private Runner() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        Constructor<?> tests = Class.forName(args[0]).getDeclaredConstructor();
        tests.setAccessible(true);
        for (Method method : tests.getDeclaringClass().getDeclaredMethods()) {
            if (method.isAnnotationPresent(Test.class)) {
                method.setAccessible(true);
                method.invoke(tests.newInstance());
                System.out.println(PASSED + method.getName());
            }
        }
    }
}
