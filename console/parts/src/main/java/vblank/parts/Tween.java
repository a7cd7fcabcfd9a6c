package vblank.parts;

import vblank.kit.Countdown;
import vblank.kit.Easing;

/**
 * A number that glides to wherever it is sent: a sliding door, a health bar, a score that counts up.
 *
 * <pre>{@code
 * Tween titleY = new Tween(-20).to(30, 1.5, Easing.BOUNCE);
 *
 * titleY.update(console.elapsed());
 *
 * screen.centredText("Hello", 80, titleY.rounded(), Palette.WHITE);
 * }</pre>
 */
public final class Tween {
    private final Countdown time = new Countdown();
    private Easing easing = Easing.LINEAR;
    private double from;
    private double to;

    /** Makes a tween that rests at this value. */
    public Tween(double value) {
        from = value;
        to = value;
    }

    /** Sets off from the present value, to arrive after this many seconds. Returns this tween. */
    public Tween to(double target, double seconds, Easing easing) {
        from = value();
        to = target;
        this.easing = easing;
        time.start(seconds);
        return this;
    }

    /** Lets this many seconds pass, and returns true in the one update in which it arrives. */
    public boolean update(double elapsed) {
        return time.update(elapsed);
    }

    /** The value now. */
    public double value() {
        return easing.between(from, to, time.progress());
    }

    /** The value now, to the nearest pixel. */
    public int rounded() {
        return (int) Math.round(value());
    }

    /** Whether it is still on its way. */
    public boolean isMoving() {
        return time.isRunning();
    }
}
