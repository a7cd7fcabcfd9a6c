package vblank.machine.model;

/** Unwinds the cartridge's stack when it has to stop. No handler in a cartridge may run for it. */
public final class Halt extends Error {
    public Halt() {
        super("the cartridge was stopped");
    }
}
