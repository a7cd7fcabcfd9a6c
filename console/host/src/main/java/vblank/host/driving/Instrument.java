package vblank.host.driving;

import vblank.machine.Machine;

/** Looks at the player's machine. Every call is on the player's thread, while the machine stands still. */
public interface Instrument {
    /** A machine has been powered on, or the instrument has been added while one runs. */
    default void attach(Machine machine) {}

    /** The machine has moved, or the instrument has just been attached. */
    default void sample(Machine machine) {}

    /**
     * After a {@link #detach} for a seek: the machine stands a few refreshes before the place sought, and will run there.
     * What the instrument saw before this dot is still true.
     */
    default void leadIn(Machine machine) {
        attach(machine);
    }

    /** The seek has ended. */
    default void arrive(Machine machine) {}

    /** The machine is about to seek or be powered off, or the instrument removed. */
    default void detach(Machine machine) {}
}
