package vblank.machine.raster;

/**
 * The rasteriser's way into the draw page. A write takes a cycle, and the beam or the horizon may arrive between any
 * two. So a shape first tries to {@link #claim} all of itself, then a row at a time, and only then goes byte by byte.
 * All three ways must cost the same and write the same bytes.
 */
public interface PageWriter {
    /** The spare bytes after a page's 19,200, so that eight bytes can be read and written at any address. */
    int PADDING = 8;

    /** Pays for one call to the screen. */
    void call();

    /** The draw page. It stays the same array throughout a call to the screen. */
    byte[] page();

    /**
     * Asks to do some cycles of writing at once, anywhere from the first address to the last. If true, the cycles are
     * paid for and the caller writes to {@link #page} before it calls anything else here. Bytes outside the range may
     * be rewritten with the values they have. If false, nothing has happened.
     */
    boolean claim(int first, int last, int cycles);

    /** Writes one byte, in one cycle. */
    void put(int address, byte colour);

    /** Spends the cycle of one transparent pixel. */
    void skip();

    /** Spends cycles on work that does not touch the page, such as drawing on a canvas. */
    default void pay(int cycles) {
        for (int i = 0; i < cycles; i++) {
            skip();
        }
    }

    /** Gives the frame being drawn its fade. A page that no beam reads has no use for one. */
    default void fade(Fade fade) {}
}
