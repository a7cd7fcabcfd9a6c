package vblank.host.timeline;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import vblank.machine.model.Beam;

/** The snapshots of one machine by their dots, within a budget. Those far from the present thin out first. */
final class Snapshots {
    private static final long APART = Beam.DOTS_PER_SECOND;
    private static final long CLOSE = 10L * Beam.DOTS_PER_REFRESH;

    private final NavigableMap<Long, Snapshot> byDot = new TreeMap<>();
    private IdentityHashMap<Object, ObjectCopy> last = new IdentityHashMap<>();
    private long bytes;
    private long noneBefore;

    /** Those that other code led to. A run that passes one takes its own, so that the newest always leads to the present. */
    private Set<Long> doubted = new HashSet<>();

    /**
     * They are closer where the run is likely to come back to: just before the place of a seek, and among guesses. Early
     * in a long seek they are further apart.
     */
    boolean isDue(long now, long seekingTo, long confirmedRefresh) {
        boolean close =
                (now < seekingTo && seekingTo - now < 2 * APART) || Beam.refresh(now + CLOSE) >= confirmedRefresh;
        long newest = lastBefore(now + 2);
        long apart = close ? CLOSE : Math.max(APART, (seekingTo - now) / 16);
        return now >= noneBefore && (newest < 0 || doubted.contains(newest) || now - newest >= apart);
    }

    /** A cartridge that holds too much may shrink again. Trying ever less often keeps one that does not from stuttering. */
    void failedAt(long dot) {
        noneBefore = 2 * dot + 10 * APART;
    }

    boolean areFailing() {
        return noneBefore > 0;
    }

    /** About how much memory they hold. */
    long bytes() {
        return bytes;
    }

    /** The dot of the newest one before a dot, or -1. */
    long lastBefore(long dot) {
        return Objects.requireNonNullElse(byDot.lowerKey(dot), -1L);
    }

    Optional<Long> firstAfter(long dot) {
        return Optional.ofNullable(byDot.higherKey(dot));
    }

    void doubtAfter(long dot) {
        doubted = new HashSet<>(byDot.tailMap(dot, false).keySet());
    }

    Snapshot at(long dot) {
        return Objects.requireNonNull(byDot.get(dot));
    }

    void take(long dot, List<Object> roots, List<Class<?>> classes) throws Snapshot.Impossible {
        IdentityHashMap<Object, ObjectCopy> own = new IdentityHashMap<>(last.size());
        Snapshot snapshot = new Snapshot(roots, classes, last, own);
        last = own;
        noneBefore = 0;
        doubted.remove(dot);
        count(snapshot, 1);
        Optional.ofNullable(byDot.put(dot, snapshot)).ifPresent(replaced -> count(replaced, -1));
        while (bytes > Timeline.SNAPSHOT_BYTES && byDot.size() > 2) {
            remove(leastMissed(dot));
        }
    }

    void forgetFrom(long dot) {
        List.copyOf(byDot.tailMap(dot, true).keySet()).forEach(this::remove);
    }

    /** Of the latest before a dot, keeps the very last, which a rollback starts from, and else one a second. */
    void thinOut(long dot) {
        long spare = lastBefore(lastBefore(dot));
        while (spare >= 0 && lastBefore(spare) >= spare / APART * APART) {
            remove(spare);
            spare = lastBefore(spare);
        }
    }

    /** The one that leaves the shortest gap, for its distance from the present. The first and last stay. */
    private long leastMissed(long present) {
        long[] dots = byDot.keySet().stream().mapToLong(Long::longValue).toArray();
        int best = 1;
        double least = Double.MAX_VALUE;
        for (int i = 1; i < dots.length - 1; i++) {
            double missed = (dots[i + 1] - dots[i - 1]) / Math.sqrt(Math.abs(present - dots[i]) + 1.0);
            if (missed < least) {
                least = missed;
                best = i;
            }
        }
        return dots[best];
    }

    private void remove(long dot) {
        count(Objects.requireNonNull(byDot.remove(dot)), -1);
    }

    private void count(Snapshot snapshot, int change) {
        bytes += change * 4L * snapshot.copies.size();
        for (ObjectCopy copy : snapshot.copies) {
            bytes += change * (copy.users == (change > 0 ? 0 : 1) ? copy.bytes : 0);
            copy.users += change;
        }
    }
}
