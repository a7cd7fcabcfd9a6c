package vblank.machine.model;

/** The game loops, in the order of their numbers in the loop register. */
public enum Loop {
    UNCAPPED,
    NAP,
    VARIABLE,
    FIXED,
    ADAPTIVE;

    /** The name that users type. */
    @Override
    public String toString() {
        return Words.of(this);
    }
}
