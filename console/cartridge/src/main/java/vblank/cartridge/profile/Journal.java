package vblank.cartridge.profile;

import java.util.Arrays;

/**
 * What the latest cycles were spent on, in order of time. The meter can be charged beyond the dot where the machine
 * stops, and is set back at a fault, so cycles wait here until they are known to have passed.
 */
final class Journal {
    /** Takes cycles that were spent on one account. */
    interface Reader {
        void add(int account, long cycles);
    }

    private int[] accounts = new int[1024];

    /** The cycle at which each entry ends. */
    private long[] ends = new long[1024];

    private int size;
    private long start;

    int size() {
        return size;
    }

    long end() {
        return size == 0 ? start : ends[size - 1];
    }

    /** Gives an account all the cycles up to this one. If that is in the past, what lies after it is forgotten. */
    void write(int account, long until) {
        while (size > 0 && ends[size - 1] > until) {
            size--;
            if (end() < until) {
                ends[size++] = until;
            }
        }
        if (until > end()) {
            if (size == ends.length) {
                accounts = Arrays.copyOf(accounts, 2 * size);
                ends = Arrays.copyOf(ends, 2 * size);
            }
            accounts[size] = account;
            ends[size++] = until;
        }
    }

    /** Gives a reader the cycles before this one. */
    void read(long until, Reader reader) {
        long from = start;
        for (int i = 0; i < size && from < until; from = ends[i++]) {
            reader.add(accounts[i], Math.min(ends[i], until) - from);
        }
    }

    void clear() {
        start = end();
        size = 0;
    }
}
