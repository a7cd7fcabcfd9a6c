package vblank.machine.judges;

import java.util.Arrays;

/** A list of longs that allocates nothing once it has reached its working size. */
final class LongList {
    private long[] values = new long[16];
    private int size;

    int size() {
        return size;
    }

    long get(int index) {
        return values[index];
    }

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    boolean contains(long value) {
        for (int i = 0; i < size; i++) {
            if (values[i] == value) {
                return true;
            }
        }
        return false;
    }

    void set(int index, long value) {
        values[index] = value;
    }

    void keepFirst(int count) {
        size = count;
    }

    void removeFirst(int count) {
        size -= count;
        System.arraycopy(values, count, values, 0, size);
    }
}
