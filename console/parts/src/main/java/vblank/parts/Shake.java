package vblank.parts;

import vblank.kit.Countdown;

/**
 * A shaking of the screen that dies away. Add it to the camera.
 *
 * <pre>{@code
 * shake.start(3, 0.3);                                // when something explodes
 * shake.update(console.elapsed());
 *
 * screen.camera(cameraX + shake.x(), cameraY + shake.y());
 * }</pre>
 */
public final class Shake {
    private final Countdown time = new Countdown();
    private double pixels;

    /** Makes one that is still. */
    public Shake() {}

    /** Shakes by up to this many pixels, for this many seconds. A stronger shake that is under way carries on. */
    public void start(double pixels, double seconds) {
        if (pixels < strength()) return;
        this.pixels = pixels;
        time.start(seconds);
    }

    /** Lets this many seconds pass. */
    public void update(double elapsed) {
        time.update(elapsed);
    }

    /** How far the camera is thrown across. */
    public int x() {
        return (int) Math.round(strength() * Math.cos(70 * time.remaining()));
    }

    /** How far the camera is thrown down. */
    public int y() {
        return (int) Math.round(strength() * Math.sin(53 * time.remaining()) / 2);
    }

    private double strength() {
        return pixels * (1 - time.progress());
    }
}
