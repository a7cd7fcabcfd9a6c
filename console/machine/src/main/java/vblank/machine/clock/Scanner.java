package vblank.machine.clock;

/** The video chip as the CPU's time drives it. Each call returns when the scanning is done, or false after power-off. */
public interface Scanner {
    /** Reads every dot before this one. */
    boolean readTo(long dot);

    /** Reads up to this start of line 120, and lets the picture go to its listeners. */
    boolean finishPicture(long dot);

    /** As {@link #readTo}, and the listeners are done too. */
    default boolean settleAt(long dot) {
        return readTo(dot);
    }
}
