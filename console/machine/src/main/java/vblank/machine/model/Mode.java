package vblank.machine.model;

/** The buffering modes, in the order of their numbers in the mode register. */
public enum Mode {
    SINGLE(1),
    COPY(2),
    FLIP(2),
    TRIPLE(3);

    private final int pages;

    Mode(int pages) {
        this.pages = pages;
    }

    /** How many pages it uses. */
    public int pages() {
        return pages;
    }

    /** The name that users type. */
    @Override
    public String toString() {
        return Words.of(this);
    }
}
