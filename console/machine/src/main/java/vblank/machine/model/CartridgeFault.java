package vblank.machine.model;

/** The cartridge did what the hardware does not allow. The message is shown to its author as it stands. */
public final class CartridgeFault extends RuntimeException {
    public CartridgeFault(String message) {
        super(message);
    }
}
