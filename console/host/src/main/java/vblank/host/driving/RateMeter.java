package vblank.host.driving;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.threads.ThreadedMachine;

/** Turns a machine's totals into the figures of its last second. */
final class RateMeter {
    private static final int READINGS_A_SECOND = 2;

    private final Deque<Counts> readings = new ArrayDeque<>();
    private long measuredIn;
    private final Rates earlier;
    Rates rates = Rates.NONE;
    Optional<String> busyAt = Optional.empty();

    /** @param earlier the figures from before a seek, which stand until there is enough to measure */
    RateMeter(Rates earlier) {
        this.earlier = earlier;
    }

    /** Takes a reading if one is due. Where time crawls that would be minutes away, so then each refresh counts. */
    void measure(ThreadedMachine machine, boolean crawling) {
        if (readings.isEmpty()) {
            readings.add(machine.counts());
            measuredIn = Beam.refresh(machine.dot());
        }
        boolean due = machine.dot() - readings.getLast().dots() >= Beam.DOTS_PER_SECOND / READINGS_A_SECOND;
        if (!due && !(crawling && Beam.refresh(machine.dot()) > measuredIn)) {
            return;
        }
        measuredIn = Beam.refresh(machine.dot());
        Counts now = machine.counts();
        if (due) {
            readings.add(now);
        }
        if (readings.size() > READINGS_A_SECOND + 1) {
            readings.remove();
        }
        boolean tooShort = now.dots() - readings.getFirst().dots() < Seek.LEAD_IN && !earlier.equals(Rates.NONE);
        rates = tooShort ? earlier.withTornInAll(now.torn()) : Rates.between(readings.getFirst(), now);
        busyAt = machine.stuckAt();
    }
}
