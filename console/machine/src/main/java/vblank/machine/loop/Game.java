package vblank.machine.loop;

/** What a loop can do with the machine. Times are dots since power-on: 1,800,000 a second. */
public interface Game {
    long now();

    /** Starts a pass by reading the input. */
    void input();

    /**
     * Runs the cartridge's update.
     *
     * @param seconds the game time that it stands for
     * @param due when it was due: it gets the input stamped up to then
     */
    void update(double seconds, long due);

    /**
     * Runs the cartridge's draw and hands the frame over, which may wait for the vertical blank.
     *
     * @param blend how far the frame stands between the last update and the next
     */
    void draw(double blend);

    /** Idles until a time. If that has passed, it returns at once. */
    void napUntil(long time);

    /** Counts updates that were due and will never run. */
    void skipped(long updates);
}
