package vblank.kit;

/**
 * Sums for moving things that stay right however long the step is.
 *
 * <pre>{@code
 * walked += 30 * elapsed;
 * x = Motion.patrol(0, 100, walked);
 * speed = Motion.towards(speed, 0, friction * elapsed);
 * cameraX = Motion.clamp(heroX - 80, 0, mapWidth - 160);
 * }</pre>
 */
public final class Motion {
    private Motion() {}

    /** The value, or the nearer limit if it is outside them. If the limits cross, {@code least} wins. */
    public static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }

    /** The value, or the nearer limit if it is outside them. If the limits cross, {@code least} wins. */
    public static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    /** The place a fraction of the way along: {@code blend(before, now, console.blend())} glides between updates. */
    public static double blend(double from, double to, double fraction) {
        return fraction == 1 ? to : from + (to - from) * fraction;
    }

    /** The value moved by {@code step} in the direction of the target, stopping there rather than passing it. */
    public static double towards(double value, double target, double step) {
        return value < target ? Math.min(target, value + step) : Math.max(target, value - step);
    }

    /** Where something stands after walking this distance from {@code from} to {@code to} and back, again and again. */
    public static double patrol(double from, double to, double distance) {
        double length = Math.abs(to - from);
        if (length == 0) return from;
        double lap = intoLap(length, distance);
        return towards(from, to, lap < length ? lap : 2 * length - lap);
    }

    /** Which way that {@link #patrol} faces: 1 towards higher values, -1 towards lower, 0 if it has nowhere to go. */
    public static int patrolDirection(double from, double to, double distance) {
        double length = Math.abs(to - from);
        int outward = (int) Math.signum(to - from);
        return intoLap(length, distance) < length ? outward : -outward;
    }

    private static double intoLap(double length, double distance) {
        double lap = distance % (2 * length);
        return lap < 0 ? lap + 2 * length : lap;
    }
}
