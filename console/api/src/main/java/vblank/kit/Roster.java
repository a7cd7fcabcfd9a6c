package vblank.kit;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Members in order of joining, who may join and leave while the list is being walked.
 *
 * <p>Each joins with a ticket higher than any before, and leaves by giving it up. That makes its entry a gap, and the
 * gaps are swept out once they outnumber the members, so joining and leaving take constant time on average.
 */
final class Roster<T> implements Iterable<T> {
    static final long NO_TICKET = -1;

    private final ToLongFunction<? super T> ticketOf;
    private Object[] entries = new Object[8];
    private long[] tickets = new long[8];
    private int start;
    private int end;
    private int members;
    private long sweeps;

    Roster(ToLongFunction<? super T> ticketOf) {
        this.ticketOf = ticketOf;
    }

    void add(T member) {
        if (end == entries.length) {
            entries = Arrays.copyOf(entries, 2 * end);
            tickets = Arrays.copyOf(tickets, 2 * end);
        }
        entries[end] = member;
        tickets[end++] = ticketOf.applyAsLong(member);
        members++;
    }

    /** Notes that one member has given up its ticket. */
    void oneLeft() {
        members--;
        if (end > 2 * members) sweep();
        while (start < end && isGap(start)) start++;
    }

    int size() {
        return members;
    }

    @Nullable
    T first() {
        return members == 0 ? null : entry(start);
    }

    @Override
    public Walk iterator() {
        return new Walk().restart();
    }

    private void sweep() {
        int kept = 0;
        for (int index = start; index < end; index++) {
            if (isGap(index)) continue;
            entries[kept] = entries[index];
            tickets[kept++] = tickets[index];
        }
        Arrays.fill(entries, kept, end, null);
        start = 0;
        end = kept;
        sweeps++;
    }

    private boolean isGap(int index) {
        return ticketOf.applyAsLong(entry(index)) != tickets[index];
    }

    @SuppressWarnings("unchecked") // Only add fills an entry, and it takes a T.
    private T entry(int index) {
        return (T) entries[index];
    }

    /** Visits those who were members when it started and still are when it reaches them. */
    final class Walk implements Iterator<T> {
        private int index;
        private long visited;
        private long last;
        private long sweepsSeen;
        private @Nullable T promised;

        /** Starts again, so that a loop that runs in every update needs no new object. */
        Walk restart() {
            index = start;
            visited = NO_TICKET;
            last = end == 0 ? NO_TICKET : tickets[end - 1];
            sweepsSeen = sweeps;
            promised = null;
            return this;
        }

        @Override
        public boolean hasNext() {
            if (promised != null) return true;
            if (sweepsSeen != sweeps) findPlace();
            while (index < end && isGap(index)) index++;
            if (index == end || tickets[index] > last) return false;
            visited = tickets[index];
            promised = entry(index++);
            return true;
        }

        @Override
        public T next() {
            T member = hasNext() ? promised : null;
            if (member == null) throw new NoSuchElementException();
            promised = null;
            return member;
        }

        /** A sweep has moved the entries, but their tickets are still in order. */
        private void findPlace() {
            int found = Arrays.binarySearch(tickets, 0, end, visited);
            index = found >= 0 ? found + 1 : -found - 1;
            sweepsSeen = sweeps;
        }
    }
}
