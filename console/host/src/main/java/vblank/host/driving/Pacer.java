package vblank.host.driving;

import vblank.machine.model.Beam;

/**
 * Ties virtual time to the wall clock: sixty ticks a second, whatever the monitor does. Time is passed in, as from
 * {@link System#nanoTime}.
 */
public final class Pacer {
    private static final long SECOND = 1_000_000_000;

    /** A hiccup this short is made up for. After a longer one, such as a laptop's sleep, the game just carries on. */
    private static final long FORGIVEN = SECOND / 10;

    private long start;
    private long ticks;
    private double spareDots;

    public Pacer(long now) {
        restart(now);
    }

    /** Makes the next tick due now. */
    public void restart(long now) {
        start = now;
        ticks = 0;
    }

    /** The nanoseconds until the next tick; 0 or less when it is due. */
    public long untilTick(long now) {
        return start + ticks * SECOND / Beam.REFRESHES_PER_SECOND - now;
    }

    /** Takes the tick that is due, and gives the dot to run to from this one. At full speed that ends a refresh. */
    public long tick(long now, long dot, double speed) {
        if (untilTick(now) < -FORGIVEN) {
            restart(now);
        }
        if (++ticks == Beam.REFRESHES_PER_SECOND) {
            restart(start + SECOND);
        }
        if (speed >= 1) {
            return (Beam.refresh(dot) + Math.round(speed)) * Beam.DOTS_PER_REFRESH;
        }
        double dots = spareDots + speed * Beam.DOTS_PER_REFRESH;
        spareDots = dots % 1;
        return dot + (long) dots;
    }
}
