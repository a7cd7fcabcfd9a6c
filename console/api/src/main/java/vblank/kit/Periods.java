package vblank.kit;

/**
 * Keeps timers exact although 1/60 is not a {@code double}. Ninety steps of 1/60 s add up to a hair under 1.5 s, which
 * would make a timer one update late; so a count of periods within a billionth of a whole number is that number. The
 * error is discarded each time, and cannot build up.
 */
final class Periods {
    private static final double TOLERANCE = 1e-9;

    private Periods() {}

    static double snap(double periods) {
        double whole = Math.rint(periods);
        return Math.abs(periods - whole) <= TOLERANCE * whole ? whole : periods;
    }
}
