package vblank.host.driving;

import vblank.machine.Machine;

/** Looks at the player's machine. Every call is on the player's thread, while the machine stands still. */
public interface Instrument {
    /** A machine has been powered on, or the instrument has been added while one runs. */
    default void attach(Machine machine) {}

    /** The machine has moved, or the instrument has just been attached. */
    default void sample(Machine machine) {}

    /** The machine is about to be powered off, or the instrument removed. */
    default void detach(Machine machine) {}
}
