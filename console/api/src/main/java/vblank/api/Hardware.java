package vblank.api;

/** What an {@link OwnLoop} works with: the clock, the input, and three pages numbered 0, 1 and 2. */
public interface Hardware {
    /** The seconds of virtual time since power-on. */
    double now();

    /** Idles for some seconds. Zero or less returns at once. */
    void sleep(double seconds);

    /** Takes the input that has arrived so far, for the next {@link #update} to see. */
    void input();

    /** Calls the cartridge's {@code update}, with these seconds as {@link Console#elapsed()}. */
    void update(double seconds);

    /** Calls the cartridge's {@code draw} on a page. What that leaves there is a finished frame. */
    void draw(int page);

    /** Points the beam at a page, at once, wherever the beam is. */
    void show(int page);

    /** The page that the beam reads: 0 at power-on. */
    int shown();

    /** Copies one page to another, at a cycle a byte from the top left, while the beam runs on. */
    void copy(int from, int to);

    /** Idles until the beam next starts line 120. */
    void waitForVblank();
}
