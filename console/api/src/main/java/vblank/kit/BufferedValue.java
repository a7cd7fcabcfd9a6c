package vblank.kit;

import java.util.Objects;

/**
 * A number, flag or record whose changes show only after its {@link BufferGroup} has swapped.
 *
 * <pre>{@code
 * BufferedValue<Boolean> slapped = stage.signal(false);
 *
 * slapped.set(true);
 * slapped.current(); // false
 * stage.swap();
 * slapped.current(); // true
 * stage.swap();
 * slapped.current(); // false: a signal lasts one step, where stage.value(false) would have stayed true
 * }</pre>
 *
 * @param <T> a value that is replaced rather than changed in place
 */
public final class BufferedValue<T> {
    private final BufferGroup group;
    private final T initial;
    private final boolean signal;

    // The last write, the step that made it, and what was current during that step. A swap need not visit us.
    private T written;
    private long writtenIn = -1;
    private T beforeWrite;

    BufferedValue(BufferGroup group, T initial, boolean signal) {
        this.group = group;
        this.initial = Objects.requireNonNull(initial, "A buffered value cannot be null");
        this.signal = signal;
        this.written = initial;
        this.beforeWrite = initial;
    }

    /** The value during this step, whatever has been set since the last swap. */
    public T current() {
        return writtenIn == group.swaps() ? beforeWrite : valueAfter(group.swaps() - 1);
    }

    /** What the value will be after the swap, as things stand. To add to it, {@code force.set(force.next() + push)}. */
    public T next() {
        return valueAfter(group.swaps());
    }

    /** Sets what the value will be after the swap. The last call in a step wins. */
    public void set(T next) {
        Objects.requireNonNull(next, "A buffered value cannot be null");
        beforeWrite = current();
        written = next;
        writtenIn = group.swaps();
    }

    private T valueAfter(long step) {
        return signal && writtenIn != step ? initial : written;
    }
}
