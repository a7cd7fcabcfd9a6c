package vblank.kit;

import org.jspecify.annotations.Nullable;

/**
 * The events that a later equal one would merge into. Unlike a {@code HashSet} it allocates nothing as it fills, and
 * empties in time proportional to what it holds. It is never iterated, so hash codes decide no order.
 */
final class MergeSet {
    private final @Nullable Object[] events;
    private final int[] hashes;
    private final int[] filled;
    private int size;

    MergeSet(int capacity) {
        // A power of two that is never more than half full, so that a search soon meets an empty slot.
        int slots = 2 * Integer.highestOneBit(2 * capacity - 1);
        events = new Object[slots];
        hashes = new int[slots];
        filled = new int[capacity];
    }

    boolean contains(Object event, int hash) {
        for (int slot = home(hash); events[slot] != null; slot = after(slot)) {
            if (hashes[slot] == hash && event.equals(events[slot])) return true;
        }
        return false;
    }

    void add(Object event, int hash) {
        int slot = home(hash);
        while (events[slot] != null) slot = after(slot);
        events[slot] = event;
        hashes[slot] = hash;
        filled[size++] = slot;
    }

    void clear() {
        while (size > 0) events[filled[--size]] = null;
    }

    /** Multiplying by 2^32 over the golden ratio scatters hashes that differ only a little, as those of records do. */
    private int home(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(events.length - 1);
    }

    private int after(int slot) {
        return (slot + 1) & (events.length - 1);
    }
}
