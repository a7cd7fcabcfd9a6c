package vblank.cartridge.rom;

import java.io.IOException;
import java.nio.file.AccessDeniedException;

/** A cartridge cannot be loaded. The message says what, where and how to mend it, and is shown as it stands. */
public final class LoadException extends Exception {
    /** Whose fault it is. */
    public enum Kind {
        /** It was read, and will not do: a compile error, forbidden code, a newer format, over a limit. */
        REFUSED,
        /** There is nothing to judge: a missing file, not a zip, damaged. */
        UNREADABLE
    }

    private final Kind kind;

    private LoadException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public static LoadException refused(String message) {
        return new LoadException(Kind.REFUSED, message);
    }

    /** Passes on a refusal whose message is already fit to show. */
    public static LoadException refused(Exception cause) {
        LoadException refusal = refused(String.valueOf(cause.getMessage()));
        refusal.initCause(cause);
        return refusal;
    }

    public static LoadException unreadable(String message) {
        return new LoadException(Kind.UNREADABLE, message);
    }

    public static LoadException unreadable(Object file, IOException cause) {
        String why = cause instanceof AccessDeniedException ? "permission is denied" : FileTrouble.reason(cause);
        LoadException failure = unreadable("Cannot read " + file + ": " + why + ".");
        failure.initCause(cause);
        return failure;
    }

    public Kind kind() {
        return kind;
    }

    /** What the {@code vblank} command exits with: 1 if refused, 2 if unreadable. */
    public int exitStatus() {
        return kind == Kind.REFUSED ? 1 : 2;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
