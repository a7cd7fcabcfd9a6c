package vblank.cartridge.runtime;

/** What the JVM does about a static initialiser that throws, for classes that initialise themselves. */
public final class Initialisers {
    private Initialisers() {}

    public static void refuseIf(boolean failedBefore, String className) {
        if (failedBefore) {
            throw new NoClassDefFoundError("Could not initialize class " + className);
        }
    }

    public static Error failure(Throwable thrown) {
        return thrown instanceof Error error ? error : new ExceptionInInitializerError(thrown);
    }
}
