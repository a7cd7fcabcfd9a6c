package vblank.host.driving;

import java.util.List;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** A move to another moment of a run. It goes in short stretches, so that the player takes commands meanwhile. */
final class Seek {
    /** The instruments watch this much before the target, so that they have something to show of it. */
    static final long LEAD_IN = 12L * Beam.DOTS_PER_REFRESH;

    private static final long STRETCH = 2L * Beam.DOTS_PER_SECOND;

    final Timeline timeline;
    final long target;
    private final long leadIn;
    private final long from;

    /** No instrument may be attached to the machine. */
    Seek(Timeline timeline, long target) {
        this(timeline, target, 0);
    }

    /** The lead-in starts no earlier than this. */
    Seek(Timeline timeline, long target, long earliest) {
        this.timeline = timeline;
        this.target = target;
        leadIn = Math.max(
                Math.min(target, Math.max(earliest, Beam.DOTS_PER_REFRESH)),
                Beam.refresh(target - LEAD_IN) * Beam.DOTS_PER_REFRESH);
        timeline.beginSeek(leadIn);
        from = timeline.dot();
    }

    /** Runs a stretch. True when only the lead-in is left, or the machine can go no further. */
    boolean advance() {
        long next = Math.min(leadIn, timeline.dot() + STRETCH);
        timeline.advance(next);
        return next == leadIn || timeline.dot() < next;
    }

    void finish(List<Instrument> instruments) {
        Machine machine = timeline.machine();
        instruments.forEach(instrument -> instrument.leadIn(machine));
        timeline.advance(target);
        timeline.endSeek();
        instruments.forEach(instrument -> instrument.arrive(machine));
    }

    int percent() {
        return (int) (100 * (timeline.dot() - from) / Math.max(1, target - from));
    }
}
