package vblank.desktop.lab;

/** How the user is looking at the machine. The Swing thread writes it, and the player's thread reads it. */
final class Viewpoint {
    static final long PRESENT = -1;

    /** Any faster, and a moving beam would be a flashing picture. */
    private static final double BEAM_VISIBLE = 1.0 / 30;

    /** Any faster, and there is no time to read about a refresh while it lasts. */
    private static final double READABLE = 1.0 / 300;

    /** Virtual time over wall time; 0 while paused. */
    volatile double speed = 1;

    /** The refresh that is being looked back at, or {@link #PRESENT}. */
    volatile long past = PRESENT;

    volatile boolean beamView;
    volatile boolean tearOverlay;

    /** Whether the eye can follow the beam. */
    boolean isSlow() {
        return speed <= BEAM_VISIBLE;
    }

    boolean isCrawling() {
        return speed <= READABLE;
    }

    /** The refreshes that pass in this much of the user's time: at least one. */
    long refreshesIn(double seconds) {
        return Math.max(1, Math.round(60 * speed * seconds));
    }
}
