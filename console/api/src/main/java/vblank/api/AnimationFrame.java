package vblank.api;

import java.util.Objects;

/**
 * One picture of an animation, as {@link Assets#frames} gives it.
 *
 * @param sprite what is shown
 * @param seconds for how long; above 0
 */
public record AnimationFrame(Sprite sprite, double seconds) {
    /** Checks the time. */
    public AnimationFrame {
        Objects.requireNonNull(sprite, "The sprite of an animation frame is null");
        if (!(seconds > 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("An animation frame lasts more than 0 seconds, not " + seconds);
        }
    }

    /** Leaves out the sprite, whose own hash differs from run to run. */
    @Override
    public int hashCode() {
        return Double.hashCode(seconds);
    }
}
