package vblank.games.testcard;

/** A bullet flown by an imaginary machine, whose every pass of the loop takes the same time. */
final class Bullet {
    /** Time is counted in these parts of a second, so that only the bullet's own arithmetic rounds. */
    static final int UNITS_PER_SECOND = 600;

    static final int FLIGHT = 2 * UNITS_PER_SECOND;
    static final int FAST_PASS = 5;
    static final int SLOW_PASS = 10 * FAST_PASS;

    private static final int FIXED_STEP = UNITS_PER_SECOND / 60;
    private static final double SPEED = 70;

    private final int pass;
    private final boolean fixed;
    private int clock;
    private int backlog;
    private double x;

    Bullet(int pass, boolean fixed) {
        this.pass = pass;
        this.fixed = fixed;
    }

    /** Runs the passes that end by this time, and gives the bullet's position. */
    double flyUntil(int time) {
        for (; clock + pass <= time; clock += pass) {
            if (fixed) {
                for (backlog += pass; backlog >= FIXED_STEP; backlog -= FIXED_STEP) move(FIXED_STEP);
            } else {
                move(pass);
            }
        }
        return x;
    }

    private void move(int units) {
        x += SPEED * ((double) units / UNITS_PER_SECOND);
    }
}
