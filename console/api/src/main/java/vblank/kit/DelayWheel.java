package vblank.kit;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Events that wait for a later turn. Each hangs on the spoke for its turn, in order of sending, so a turn looks at one
 * spoke rather than at every event. One that is due in more than a revolution is passed over until then.
 */
final class DelayWheel {
    private static final int SPOKES = 256;
    private static final int NONE = 0;

    // An event hangs from a hook, which is an index into these three. Hook 0 is never used, so it can mean NONE.
    private @Nullable Object[] events = new Object[8];
    private long[] dues = new long[8];
    private int[] nexts = new int[8];

    private final int[] firsts = new int[SPOKES];
    private final int[] lasts = new int[SPOKES];

    /** The first of a chain of used hooks, kept so that a warm queue allocates nothing. */
    private int spare = NONE;

    private int hooksMade;
    private long now;
    private int size;

    void add(int turns, Object event) {
        int hook = spare == NONE ? newHook() : spare;
        spare = nexts[hook];
        events[hook] = event;
        dues[hook] = now + turns;
        hang(hook);
        size++;
    }

    /** Moves the events whose turn has come into the ring, where the caller has kept room for them. */
    void turn(RingBuffer<Object> ring) {
        int spoke = (int) (++now % SPOKES);
        int hook = firsts[spoke];
        firsts[spoke] = NONE;
        while (hook != NONE) {
            int following = nexts[hook];
            if (dues[hook] == now) release(hook, ring);
            else hang(hook);
            hook = following;
        }
    }

    void clear() {
        Arrays.fill(firsts, NONE);
        Arrays.fill(events, 0, hooksMade + 1, null);
        spare = NONE;
        hooksMade = 0;
        size = 0;
    }

    int size() {
        return size;
    }

    private int newHook() {
        int hook = ++hooksMade;
        if (hook == events.length) {
            events = Arrays.copyOf(events, 2 * hook);
            dues = Arrays.copyOf(dues, 2 * hook);
            nexts = Arrays.copyOf(nexts, 2 * hook);
        }
        nexts[hook] = NONE;
        return hook;
    }

    private void hang(int hook) {
        int spoke = (int) (dues[hook] % SPOKES);
        if (firsts[spoke] == NONE) firsts[spoke] = hook;
        else nexts[lasts[spoke]] = hook;
        lasts[spoke] = hook;
        nexts[hook] = NONE;
    }

    private void release(int hook, RingBuffer<Object> ring) {
        ring.offer(Objects.requireNonNull(events[hook]));
        events[hook] = null;
        nexts[hook] = spare;
        spare = hook;
        size--;
    }
}
