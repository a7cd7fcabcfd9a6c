package vblank.machine.loop;

import vblank.machine.model.Beam;

/** The timetable of updates: tick {@code n} is due {@code n / rate} seconds after power-on, so no error adds up. */
final class Ticks {
    private final int rate;
    private long next;

    Ticks(int rate, long now) {
        this.rate = rate;
        this.next = now * rate / Beam.DOTS_PER_SECOND;
    }

    /** One step, in seconds. */
    double seconds() {
        return 1.0 / rate;
    }

    /** One step, in dots. */
    long dots() {
        return Beam.DOTS_PER_SECOND / rate;
    }

    /** The ticks that are due by now and not yet taken. */
    long backlog(long now) {
        return now * rate / Beam.DOTS_PER_SECOND + 1 - next;
    }

    /** A quarter of a second, in ticks: never less than one. */
    long allowedBacklog() {
        return Math.max(1, rate / 4);
    }

    /** Takes some ticks off the backlog, and gives the time at which the last of them was due. */
    long take(long count) {
        next += count;
        return (next - 1) * Beam.DOTS_PER_SECOND / rate;
    }

    /** How far this time lies between a tick and the next. */
    double blend(long now) {
        return (double) (now * rate % Beam.DOTS_PER_SECOND) / Beam.DOTS_PER_SECOND;
    }
}
