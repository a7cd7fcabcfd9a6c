package vblank.kit;

import java.util.function.Supplier;

/**
 * Double-buffered state that changes all at once. During a step everyone reads the current state and writes the next,
 * so the order in which they update cannot matter; then one {@link #swap} makes all the writes visible.
 *
 * <pre>{@code
 * BufferGroup stage = new BufferGroup();
 * BufferedValue<Boolean> slapped = stage.signal(false);
 * Buffered<Body> body = stage.pair(Body::new);
 *
 * for (Comedian comedian : comedians) comedian.update();
 * stage.swap();
 * }</pre>
 *
 * <p>The group is only a step counter. A swap copies nothing and costs the same for any number of members, and a member
 * that is no longer wanted can simply be dropped.
 */
public final class BufferGroup {
    private long swaps;

    /** Makes a group with no members. */
    public BufferGroup() {}

    /** Two changeable objects, each from a call of {@code blank}, that trade places at every swap. */
    public <T> Buffered<T> pair(Supplier<T> blank) {
        return new Buffered<>(this, blank.get(), blank.get());
    }

    /** A value that stays as it is until it is set, such as a score. */
    public <T> BufferedValue<T> value(T initial) {
        return new BufferedValue<>(this, initial, false);
    }

    /** A value that is {@code resting} except in the one step after it is set, such as "has been slapped". */
    public <T> BufferedValue<T> signal(T resting) {
        return new BufferedValue<>(this, resting, true);
    }

    /** Ends the step: every member's next state becomes its current one. */
    public void swap() {
        swaps++;
    }

    /** How many swaps there have been. */
    public long swaps() {
        return swaps;
    }
}
