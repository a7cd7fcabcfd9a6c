package vblank.cartridge.runtime;

import org.jspecify.annotations.Nullable;

/** What a cartridge gets when it makes one of the JVM's errors itself. Unlike the JVM's, these can be caught. */
@SuppressWarnings("JavaLangClash") // A cartridge may ask for the simple name.
public final class OwnErrors {
    private OwnErrors() {}

    /** Stands in for the class of the same name. */
    public static class OutOfMemoryError extends java.lang.OutOfMemoryError {
        public OutOfMemoryError() {}

        public OutOfMemoryError(@Nullable String message) {
            super(message);
        }

        @Override
        @SuppressWarnings("OverrideThrowableToString") // It is the class's name that has to change.
        public String toString() {
            return asInJava(super.toString());
        }
    }

    /** Stands in for the class of the same name. */
    public static class StackOverflowError extends java.lang.StackOverflowError {
        public StackOverflowError() {}

        public StackOverflowError(@Nullable String message) {
            super(message);
        }

        @Override
        @SuppressWarnings("OverrideThrowableToString") // It is the class's name that has to change.
        public String toString() {
            return asInJava(super.toString());
        }
    }

    static boolean isOwn(Throwable thrown) {
        return thrown instanceof OutOfMemoryError || thrown instanceof StackOverflowError;
    }

    private static String asInJava(String text) {
        return text.replace(OwnErrors.class.getName() + "$", "java.lang.");
    }
}
