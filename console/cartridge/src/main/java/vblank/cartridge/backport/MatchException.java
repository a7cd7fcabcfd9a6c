package vblank.cartridge.backport;

import org.jspecify.annotations.Nullable;

/** Stands in for Java 21's class of this name, which javac throws when a pattern cannot be matched. */
public final class MatchException extends RuntimeException {
    public MatchException(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
