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

    private static final class Hook {
        @Nullable
        Object event;

        long due;

        @Nullable
        Hook next;
    }

    private final @Nullable Hook[] firsts = new Hook[SPOKES];
    private final @Nullable Hook[] lasts = new Hook[SPOKES];

    /** Used hooks, kept so that a warm queue allocates nothing. */
    private @Nullable Hook spare;

    private long now;
    private int size;

    void add(int turns, Object event) {
        Hook hook = spare == null ? new Hook() : spare;
        spare = hook.next;
        hook.event = event;
        hook.due = now + turns;
        hang(hook);
        size++;
    }

    /** Moves the events whose turn has come into the ring, where the caller has kept room for them. */
    void turn(RingBuffer<Object> ring) {
        int spoke = (int) (++now % SPOKES);
        Hook hook = firsts[spoke];
        firsts[spoke] = null;
        lasts[spoke] = null;
        while (hook != null) {
            Hook following = hook.next;
            if (hook.due == now) release(hook, ring);
            else hang(hook);
            hook = following;
        }
    }

    void clear() {
        Arrays.fill(firsts, null);
        Arrays.fill(lasts, null);
        size = 0;
    }

    int size() {
        return size;
    }

    private void hang(Hook hook) {
        int spoke = (int) (hook.due % SPOKES);
        Hook last = lasts[spoke];
        if (last == null) firsts[spoke] = hook;
        else last.next = hook;
        lasts[spoke] = hook;
        hook.next = null;
    }

    private void release(Hook hook, RingBuffer<Object> ring) {
        ring.offer(Objects.requireNonNull(hook.event));
        hook.event = null;
        hook.next = spare;
        spare = hook;
        size--;
    }
}
