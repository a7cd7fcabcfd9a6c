package vblank.cartridge.rewrite;

/** The console will not load a cartridge. The message is shown to its author as it stands. */
public final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    public RefusedException(String message) {
        super(message);
    }

    public RefusedException(String message, Throwable cause) {
        super(message, cause);
    }
}
