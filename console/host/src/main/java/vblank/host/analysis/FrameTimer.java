package vblank.host.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import vblank.host.analysis.FrameTimes.Fate;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;

/**
 * Follows each frame from its pass of the loop until it has left the screen, then reports it and forgets it. So it holds
 * the frames of the last few refreshes, however long the run. Attach it at power-on.
 */
public final class FrameTimer implements Probe {
    private static final long NEVER = Long.MAX_VALUE;

    /** What is known of a frame so far. */
    private static final class Entry {
        long start;
        long updates;
        long busy;
        long waiting;
        long input = NEVER;
        long shown = NEVER;
        long replaced = NEVER;
        long successor = NEVER;
        boolean dropped;
    }

    private final Consumer<FrameTimes> report;

    /** The frames not yet reported, in order. The last is the pass under way. */
    private final List<Entry> open = new ArrayList<>();

    /** Takes what happens to frames that get no report: the blank page, and those reported already. */
    private final Entry nobody = new Entry();

    private long reported;
    private long finished;
    private long lastLanded;
    private long lastShown;
    private long unseenInput = NEVER;
    private boolean waiting;
    private long since;

    /** The frames are reported in order, at the ends of refreshes. */
    public FrameTimer(Consumer<FrameTimes> report) {
        this.report = report;
    }

    /** Reports the finished frames that are left, with their times cut short at the dot where the run ended. */
    public void finish(long dot) {
        count(dot);
        report((int) (finished - reported), dot);
    }

    @Override
    public void activity(Activity activity, long dot) {
        count(dot);
        waiting = activity == Activity.WAIT;
        // A cartridge's own loop may draw any number of frames in a pass.
        if ((activity == Activity.INPUT || activity == Activity.DRAW) && reported + open.size() == finished) {
            open.add(new Entry());
            pass().start = dot;
        }
    }

    @Override
    public void inputDelivered(Stamped event) {
        pass().input = Math.min(pass().input, event.refresh() * Beam.DOTS_PER_REFRESH);
    }

    @Override
    public void updateEnded(long dot) {
        pass().updates++;
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        finished = frame;
    }

    @Override
    public void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {
        entry(lastLanded).replaced = dot;
        lastLanded = frame;
    }

    @Override
    public void frameShown(long frame, long dot) {
        entry(lastShown).successor = dot;
        entry(frame).shown = dot;
        lastShown = frame;
    }

    @Override
    public void frameDropped(long frame) {
        entry(frame).dropped = true;
    }

    @Override
    public void refreshEnded(long refresh) {
        long now = (refresh + 1) * Beam.DOTS_PER_REFRESH;
        int done = 0;
        while (done < open.size() - 1 && isOver(open.get(done), now)) {
            done++;
        }
        report(done, now);
    }

    private static boolean isOver(Entry entry, long now) {
        return entry.dropped || (entry.shown != NEVER && leftScreen(entry) <= now);
    }

    private static long leftScreen(Entry entry) {
        if (entry.successor <= entry.shown) {
            // In a single buffer the beam can meet the new frame at the top, and only then the old one further down.
            return entry.replaced;
        }
        // Even if no later frame is ever shown, the beam has painted over this one a refresh after it was replaced.
        return entry.replaced == NEVER
                ? entry.successor
                : Math.min(entry.successor, entry.replaced + Beam.DOTS_PER_REFRESH);
    }

    private void report(int count, long now) {
        List<Entry> done = open.subList(0, count);
        for (Entry entry : done) {
            boolean shown = entry.shown != NEVER;
            long input = Math.min(unseenInput, entry.input);
            unseenInput = shown ? NEVER : input;
            report.accept(new FrameTimes(
                    ++reported,
                    entry.start,
                    entry.updates,
                    entry.busy,
                    entry.waiting,
                    shown ? Fate.SHOWN : entry.dropped ? Fate.DROPPED : Fate.PENDING,
                    when(shown, entry.shown - entry.start),
                    when(shown, Math.min(now, leftScreen(entry)) - entry.shown),
                    when(shown && input != NEVER, entry.shown - input)));
        }
        done.clear();
    }

    private static OptionalLong when(boolean known, long dots) {
        return known ? OptionalLong.of(dots) : OptionalLong.empty();
    }

    private void count(long dot) {
        long dots = Math.max(0, dot - since);
        since += dots;
        if (waiting) {
            pass().waiting += dots;
        } else {
            pass().busy += dots;
        }
    }

    private Entry pass() {
        return entry(reported + open.size());
    }

    private Entry entry(long frame) {
        return frame > reported ? open.get((int) (frame - reported - 1)) : nobody;
    }
}
