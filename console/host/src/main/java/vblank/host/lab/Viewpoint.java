package vblank.host.lab;

/** How the user is looking at the machine. The Swing thread writes it, and the player's thread reads it. */
public final class Viewpoint {
    public static final long PRESENT = -1;

    /** Any faster, and a moving beam would be a flashing picture. */
    private static final double BEAM_VISIBLE = 1.0 / 30;

    /** Any faster, and there is no time to read about a refresh while it lasts. */
    private static final double READABLE = 1.0 / 300;

    /** Virtual time over wall time; 0 while paused. */
    public volatile double speed = 1;

    /** The refresh that is being looked back at, or {@link #PRESENT}. */
    public volatile long past = PRESENT;

    public volatile boolean beamView;
    public volatile boolean tearOverlay;

    /** Whether the eye can follow the beam. */
    public boolean isSlow() {
        return speed <= BEAM_VISIBLE;
    }

    public boolean isCrawling() {
        return speed <= READABLE;
    }

    /** The refreshes that pass in this much of the user's time: at least one. */
    public long refreshesIn(double seconds) {
        return Math.max(1, Math.round(60 * speed * seconds));
    }
}
