package vblank.machine.judges;

/**
 * The totals of a run.
 *
 * @param torn refreshes whose bytes equal no one finished frame
 * @param dropped finished frames of which nothing was shown
 * @param skippedUpdates updates that a fixed loop gave up because it was too far behind
 * @param dots the virtual time so far
 * @param busyDots the part of it in which the CPU was not waiting
 * @param longestFrameDots the most busy time that one pass of the loop has taken
 * @param longFrames finished passes whose busy time was over a refresh
 * @param longFrameDots the busy time of those
 */
public record Counts(
        long refreshes,
        long frames,
        long updates,
        long torn,
        long dropped,
        long skippedUpdates,
        long dots,
        long busyDots,
        long longestFrameDots,
        long longFrames,
        long longFrameDots) {}
