package vblank.machine.model;

/** What the CPU is doing. */
public enum Activity {
    BOOT,
    /** The start of a pass of the loop. */
    INPUT,
    UPDATE,
    DRAW,
    COPY,
    /** The cartridge's own loop, between its calls to the hardware. */
    LOOP,
    /** Idle: for the vertical blank, for a line, in a nap, or after a fault. */
    WAIT
}
