package vblank.host.driving;

import vblank.machine.model.Beam;

/** The key that runs the game backwards went down at this time and this refresh. */
record HeldRewind(long nanos, long refresh) {
    /** The game runs backwards at its own speed at first, and after three seconds at four times that. */
    private static final int FAST = 4;

    private static final long SECOND = 1_000_000_000;
    private static final long FAST_AFTER = 3 * SECOND;

    long dotAt(long now) {
        long held = now - nanos;
        long nanosBack = held + (FAST - 1) * Math.max(0, held - FAST_AFTER);
        return Math.max(1, refresh - 1 - nanosBack * Beam.REFRESHES_PER_SECOND / SECOND) * Beam.DOTS_PER_REFRESH;
    }
}
