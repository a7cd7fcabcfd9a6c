package vblank.machine.rom;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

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

    static LoadException refused(String message) {
        return new LoadException(Kind.REFUSED, message);
    }

    /** Passes on a refusal whose message is already fit to show. */
    static LoadException refused(Exception cause) {
        LoadException refusal = refused(String.valueOf(cause.getMessage()));
        refusal.initCause(cause);
        return refusal;
    }

    static LoadException unreadable(String message) {
        return new LoadException(Kind.UNREADABLE, message);
    }

    static LoadException unreadable(Object file, IOException cause) {
        Object where = file;
        String why = cause.getMessage();
        if (cause instanceof FileSystemException failure) {
            where = Objects.requireNonNullElse(failure.getFile(), file);
            why = failure.getReason();
        }
        if (cause instanceof NoSuchFileException) {
            why = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            why = "permission is denied";
        }
        LoadException failure = unreadable("Cannot read " + where + (why == null ? "" : ": " + why) + ".");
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
