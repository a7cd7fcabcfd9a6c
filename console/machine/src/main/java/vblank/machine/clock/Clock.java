package vblank.machine.clock;

import vblank.machine.model.Beam;

/**
 * Converts between cycles and dots, exactly. It counts from an anchor at which a cycle and a dot begin together, and
 * moves the anchor on by whole seconds, so nothing is rounded and nothing overflows.
 */
final class Clock {
    private long hertz;
    private long anchorCycle;
    private long anchorDot;

    Clock(int hertz) {
        this.hertz = hertz;
    }

    /** The dot during which this cycle begins. */
    long dotDuring(long cycle) {
        return anchorDot + Math.floorDiv((cycle - anchorCycle) * Beam.DOTS_PER_SECOND, hertz);
    }

    /** The first dot that sees a byte written in this cycle. */
    long firstDotSeeing(long cycle) {
        return anchorDot - Math.floorDiv((anchorCycle - cycle) * Beam.DOTS_PER_SECOND, hertz);
    }

    /** The first cycle that begins no earlier than this dot. */
    long firstCycleFrom(long dot) {
        return anchorCycle - Math.floorDiv((anchorDot - dot) * hertz, Beam.DOTS_PER_SECOND);
    }

    /** Starts a new clock with this cycle, on the next whole dot. */
    void change(int newHertz, long cycle) {
        anchorDot = firstDotSeeing(cycle);
        anchorCycle = cycle;
        hertz = newHertz;
    }

    /** Keeps the anchor within a second of this dot. */
    void follow(long dot) {
        if (dot - anchorDot >= Beam.DOTS_PER_SECOND) {
            anchorDot += Beam.DOTS_PER_SECOND;
            anchorCycle += hertz;
        }
    }
}
