package vblank.desktop.app;

/** There is nowhere to open a window. The message is ready for the user. */
public final class NoDisplayException extends Exception {
    NoDisplayException(String why) {
        super("Cannot open a window: " + why + ". Use 'vblank run CART' to run a cartridge without one.");
    }
}
