package vblank.kit;

import java.util.Objects;

/**
 * A pair of states, picked by the parity of a {@link BufferGroup}'s step counter: the old is read, the new is written,
 * and nothing is copied. For a number, a flag or a record, see {@link BufferedValue}.
 *
 * <pre>{@code
 * Buffered<Body> ball = physics.pair(Body::new);
 *
 * ball.next().x = ball.current().x + ball.current().speed;
 * ball.next().speed = ball.current().speed;
 * physics.swap();
 * }</pre>
 *
 * @param <T> a changeable state
 */
public final class Buffered<T> {
    private final BufferGroup group;
    private final T even;
    private final T odd;

    Buffered(BufferGroup group, T even, T odd) {
        this.group = group;
        this.even = Objects.requireNonNull(even, "The supplier of states gave null");
        this.odd = Objects.requireNonNull(odd, "The supplier of states gave null");
        if (even == odd) {
            throw new IllegalArgumentException("The supplier of states gave the same object twice: make a new one on"
                    + " each call, or use value(...) for something that never changes in place");
        }
    }

    /** The state that the last step left. Everyone reads it during this step, so do not change it. */
    public T current() {
        return group.swaps() % 2 == 0 ? even : odd;
    }

    /** The state to fill in this step. It holds stale values from the step before last, so write all of it. */
    public T next() {
        return group.swaps() % 2 == 0 ? odd : even;
    }
}
