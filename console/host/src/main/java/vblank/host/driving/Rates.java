package vblank.host.driving;

import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;

/**
 * The status bar's figures: each a second of virtual time, except the total.
 *
 * @param load the share of the time in which the CPU was not waiting, in per cent
 * @param overload what the frames that needed more than a refresh needed on average, in per cent of one; 0 if none did
 */
public record Rates(
        long frames, long updates, long load, long torn, long tornInAll, long dropped, long skipped, long overload) {
    static final Rates NONE = new Rates(0, 0, 0, 0, 0, 0, 0, 0);

    /** The rates between two readings of different times. */
    public static Rates between(Counts from, Counts to) {
        long dots = to.dots() - from.dots();
        double perSecond = (double) Beam.DOTS_PER_SECOND / dots;
        return new Rates(
                Math.round((to.frames() - from.frames()) * perSecond),
                Math.round((to.updates() - from.updates()) * perSecond),
                Math.round(100.0 * (to.busyDots() - from.busyDots()) / dots),
                Math.max(0, Math.round((to.torn() - from.torn()) * perSecond)),
                to.torn(),
                Math.round((to.dropped() - from.dropped()) * perSecond),
                Math.round((to.skippedUpdates() - from.skippedUpdates()) * perSecond),
                Math.round(100.0
                        * (to.longFrameDots() - from.longFrameDots())
                        / Beam.DOTS_PER_REFRESH
                        / Math.max(1, to.longFrames() - from.longFrames())));
    }

    Rates withTornInAll(long total) {
        return new Rates(frames, updates, load, torn, total, dropped, skipped, overload);
    }
}
