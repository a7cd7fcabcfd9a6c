package vblank.cartridge.runtime;

import java.util.HashMap;
import java.util.Map;

/** Remembers which class each class gets one of {@code Object}'s methods from. */
final class Inherited {
    private final String method;
    private final Map<Class<?>, Class<?>> authors = new HashMap<>();

    Inherited(String method) {
        this.method = method;
    }

    /** Whether a class is the JDK's, or this machine's copy of one of its hash tables. */
    static boolean isJdk(Class<?> type) {
        return type.getName().startsWith("java.") || type.getName().startsWith("vblank.cartridge.runtime.");
    }

    Class<?> from(Class<?> type) {
        return authors.computeIfAbsent(type, this::find);
    }

    private Class<?> find(Class<?> type) {
        try {
            return type.getMethod(method).getDeclaringClass();
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException("Object has no method " + method, e);
        }
    }
}
