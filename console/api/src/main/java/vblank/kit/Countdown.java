package vblank.kit;

/**
 * A timer that runs out once: a fuse, a reload, a moment of invulnerability. It is as exact as a {@link Metronome}.
 *
 * <pre>{@code
 * Countdown reload = new Countdown();
 *
 * reload.update(console.elapsed());
 * if (console.input().held(Button.A) && !reload.isRunning()) {
 *     fire();
 *     reload.start(0.25);
 * }
 * }</pre>
 */
public final class Countdown {
    private double length;
    private double passed;
    private boolean running;

    /** Makes a countdown that is not running. */
    public Countdown() {}

    /** Starts counting down from this many seconds, afresh if it was running. Returns this countdown. */
    public Countdown start(double seconds) {
        length = Require.seconds("A countdown", seconds);
        passed = 0;
        running = true;
        return this;
    }

    /** Stops it without its running out. */
    public void stop() {
        running = false;
    }

    /** Lets this many seconds pass, and returns true in the one update in which the time runs out. */
    public boolean update(double elapsed) {
        Require.seconds("A step", elapsed);
        if (!running) return false;
        passed += elapsed;
        running = passed < length && Periods.snap(passed / length) < 1;
        return !running;
    }

    /** Whether it has been started, and has neither run out nor been stopped. */
    public boolean isRunning() {
        return running;
    }

    /** The seconds left: 0 when it is not running. */
    public double remaining() {
        return running ? length - passed : 0;
    }

    /** From 0 at the start to 1 at the end, for a bar or a fade: 1 when it is not running. */
    public double progress() {
        return running && length > 0 ? passed / length : 1;
    }
}
