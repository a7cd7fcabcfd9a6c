package vblank.machine.model;

/** What everything costs, in CPU cycles. A change here changes the hash of every recording. */
public final class Costs {
    /** One bytecode instruction of the cartridge. */
    public static final int INSTRUCTION = 1;

    /** One byte of a page drawn, passed over by a sprite or copied, after clipping. */
    public static final int BYTE = 1;

    /** A call to the screen, the memory, the sound chip, the assets, {@code burn} or {@code waitForLine}. */
    public static final int HARDWARE_CALL = 8;

    /** Any other call out of the cartridge: to the JDK, the kit or the rest of the API. */
    public static final int LIBRARY_CALL = 4;

    /** One element of an array that is allocated, or copied, filled or compared in bulk. */
    public static final int ELEMENT = 1;

    /** Joining strings with {@code +} is a bulk copy beyond this many characters: each further one is an element. */
    public static final int SHORT_TEXT = 1_024;

    /** Making a canvas, beyond a cycle for each of its pixels. */
    public static final int CANVAS = 1_000;

    /** One pass of the loop, paid as it reads the input. */
    public static final int PASS = 1_000;

    /** A call of {@code boot}, {@code update} or {@code draw} that lasts longer than this is a fault. */
    public static final long CALL_LIMIT = 200_000_000;

    private Costs() {}
}
