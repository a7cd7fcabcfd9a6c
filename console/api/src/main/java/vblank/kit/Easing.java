package vblank.kit;

/**
 * Ways to speed up and slow down on the way from one value to another.
 *
 * <pre>{@code
 * shown += console.elapsed();
 * int titleY = (int) Easing.BOUNCE.between(-20, 40, shown / 1.5);    // lands after 1.5 s, and stays
 * }</pre>
 */
public enum Easing {
    /** Keeps one speed. */
    LINEAR,
    /** Starts slowly. */
    IN,
    /** Ends slowly. */
    OUT,
    /** Starts and ends slowly. */
    IN_OUT,
    /** Goes a tenth too far and comes back. */
    BACK,
    /** Swings about the end like a spring. */
    ELASTIC,
    /** Falls to the end and bounces twice. */
    BOUNCE;

    /** How far along it is after this fraction of the time: exactly 0 up to the start, and exactly 1 from the end. */
    public double at(double fraction) {
        if (Double.isNaN(fraction))
            throw new IllegalArgumentException("An easing's fraction must be a number, not NaN");
        if (fraction <= 0) return 0;
        if (fraction >= 1) return 1;
        double left = 1 - fraction;
        return switch (this) {
            case LINEAR -> fraction;
            case IN -> fraction * fraction;
            case OUT -> 1 - left * left;
            case IN_OUT -> fraction * fraction * (3 - 2 * fraction);
            case BACK -> 1 - left * left * (2.7 * left - 1.7);
            case ELASTIC -> 1 - left * left * left * left * StrictMath.cos(6.5 * Math.PI * fraction);
            case BOUNCE -> bounce(2.5 * fraction);
        };
    }

    /** The value after this fraction of the time. */
    public double between(double from, double to, double fraction) {
        return Motion.blend(from, to, at(fraction));
    }

    /** Three parabolas: a fall that takes 1, a bounce that takes 1, and one that takes a half. */
    private static double bounce(double time) {
        if (time < 1) return time * time;
        return time < 2 ? 1 - (time - 1) * (2 - time) : 1 - (time - 2) * (2.5 - time);
    }
}
