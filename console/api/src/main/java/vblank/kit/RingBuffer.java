package vblank.kit;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;
import vblank.api.Watchable;

/**
 * A first-in, first-out queue of fixed size that carries requests to one reader. One thread may offer while one other
 * polls; neither ever waits. A full buffer refuses the new item and counts it.
 *
 * <pre>{@code
 * RingBuffer<Order> orders = new RingBuffer<>(16);
 *
 * if (!orders.offer(order)) complain();
 *
 * for (Order next = orders.poll(); next != null; next = orders.poll()) obey(next);
 * }</pre>
 *
 * @param <T> what it carries
 */
public final class RingBuffer<T> implements Watchable {
    /** The largest capacity. */
    public static final int MAX_CAPACITY = 1 << 20;

    // Places in `counters`. Each thread writes only its own, 128 bytes from the other's, so they share no cache line.
    // A thread keeps what it last saw of the other's counter, and looks again only when the ring seems full or empty.
    private static final int TAIL = 16; // items ever offered; the producer writes these three
    private static final int HEAD_SEEN = 17;
    private static final int REFUSED = 18;
    private static final int HEAD = 40; // items ever polled; the consumer writes these two
    private static final int TAIL_SEEN = 41;

    private final AtomicLongArray counters = new AtomicLongArray(58);
    private final @Nullable Object[] slots;
    private final int capacity;

    /** Makes a buffer that holds exactly this many items, from 1 to {@link #MAX_CAPACITY}. */
    public RingBuffer(int capacity) {
        this.capacity = Require.between("A ring buffer's capacity", capacity, 1, MAX_CAPACITY);
        // A power of two, so that a mask does the wrapping.
        this.slots = new Object[Integer.highestOneBit(2 * capacity - 1)];
    }

    /** Adds an item at the back, or returns false if the buffer is full. For the producer alone. */
    public boolean offer(T item) {
        Objects.requireNonNull(item, "A ring buffer cannot carry null");
        long tail = counters.getPlain(TAIL);
        if (tail - counters.getPlain(HEAD_SEEN) == capacity) {
            long head = counters.getAcquire(HEAD);
            if (tail - head == capacity) {
                counters.setRelease(REFUSED, counters.getPlain(REFUSED) + 1);
                return false;
            }
            counters.setPlain(HEAD_SEEN, head);
        }
        slots[slot(tail)] = item;
        counters.setRelease(TAIL, tail + 1); // Release: whoever sees the new tail sees the item.
        return true;
    }

    /** Takes the item at the front, or returns null if the buffer is empty. For the consumer alone. */
    public @Nullable T poll() {
        T item = peek();
        if (item == null) return null;
        long head = counters.getPlain(HEAD);
        slots[slot(head)] = null;
        counters.setRelease(HEAD, head + 1); // Release: the slot is reused only after we have done with it.
        return item;
    }

    /** The item that {@link #poll} would take, left in place. For the consumer alone. */
    @SuppressWarnings("unchecked") // Only offer fills a slot, and it takes a T.
    public @Nullable T peek() {
        long head = counters.getPlain(HEAD);
        if (head == counters.getPlain(TAIL_SEEN)) {
            long tail = counters.getAcquire(TAIL);
            if (head == tail) return null;
            counters.setPlain(TAIL_SEEN, tail);
        }
        return (T) slots[slot(head)];
    }

    /** How many items are waiting. Any thread may ask; a third thread gets an estimate from 0 to the capacity. */
    public int size() {
        long head = counters.getAcquire(HEAD);
        return (int) Math.min(capacity, counters.getAcquire(TAIL) - head);
    }

    /** Whether nothing is waiting. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** The most items that can wait. */
    public int capacity() {
        return capacity;
    }

    /** How many offers have found the buffer full. */
    public long refused() {
        return counters.getAcquire(REFUSED);
    }

    @Override
    public String status() {
        return size() + " of " + capacity + " waiting\n" + refused() + " refused";
    }

    private int slot(long count) {
        return (int) count & (slots.length - 1);
    }
}
