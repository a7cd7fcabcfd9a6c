package vblank.machine.judges;

import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/** Keeps the totals of a run. */
public final class Tally implements Probe {
    private long refreshes;
    private long frames;
    private long updates;
    private long torn;
    private long dropped;
    private long skipped;
    private long busy;
    private long busyBeforePass = -1;
    private long longestPass;
    private long longPasses;
    private long longPassDots;
    private boolean waiting;
    private long since;

    /** The totals at a dot, with some refreshes still to be judged. */
    public Counts counts(long dot, long undecided) {
        long busyNow = busyAt(dot);
        return new Counts(
                refreshes,
                frames,
                updates,
                torn + undecided,
                dropped,
                skipped,
                dot,
                busyNow,
                longestPass(busyNow),
                longPasses,
                longPassDots);
    }

    private long busyAt(long dot) {
        return waiting ? busy : busy + Math.max(0, dot - since);
    }

    private long longestPass(long busyNow) {
        return busyBeforePass < 0 ? 0 : Math.max(longestPass, busyNow - busyBeforePass);
    }

    @Override
    public void activity(Activity activity, long dot) {
        busy = busyAt(dot);
        since = dot;
        waiting = activity == Activity.WAIT;
        if (activity == Activity.INPUT) {
            longestPass = longestPass(busy);
            if (busyBeforePass >= 0 && busy - busyBeforePass > Beam.DOTS_PER_REFRESH) {
                longPasses++;
                longPassDots += busy - busyBeforePass;
            }
            busyBeforePass = busy;
        }
    }

    @Override
    public void refreshEnded(long refresh) {
        refreshes++;
    }

    @Override
    public void updateEnded(long dot) {
        updates++;
    }

    @Override
    public void updatesSkipped(long count) {
        skipped += count;
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        frames++;
    }

    @Override
    public void frameDropped(long frame) {
        dropped++;
    }

    @Override
    public void refreshJudged(long refresh, boolean isTorn) {
        torn += isTorn ? 1 : 0;
    }
}
