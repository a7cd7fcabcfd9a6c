package vblank.kit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The events that a later equal one would merge into. Unlike a {@code HashSet}, once warm it allocates nothing, and it
 * empties in time proportional to what it holds. It is never iterated, so hash codes decide no order.
 */
final class MergeSet {
    // Entries are numbered from 1 as they arrive, so that 0 can end a bucket's chain.
    private @Nullable Object[] events = new Object[8];
    private int[] hashes = new int[8];
    private int[] earlier = new int[8];
    private int[] buckets = new int[16];
    private int size;

    boolean contains(Object event, int hash) {
        for (int entry = buckets[bucket(hash)]; entry != 0; entry = earlier[entry]) {
            if (hashes[entry] == hash && event.equals(events[entry])) return true;
        }
        return false;
    }

    void add(Object event, int hash) {
        if (size + 1 == events.length) grow();
        size++;
        events[size] = event;
        hashes[size] = hash;
        chain(size);
    }

    void clear() {
        for (; size > 0; size--) {
            buckets[bucket(hashes[size])] = 0;
            events[size] = null;
        }
    }

    private void grow() {
        events = Arrays.copyOf(events, 2 * events.length);
        hashes = Arrays.copyOf(hashes, events.length);
        earlier = new int[events.length];
        buckets = new int[2 * events.length];
        for (int entry = 1; entry <= size; entry++) chain(entry);
    }

    private void chain(int entry) {
        int bucket = bucket(hashes[entry]);
        earlier[entry] = buckets[bucket];
        buckets[bucket] = entry;
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (buckets.length - 1);
    }
}
