package vblank.web.jdk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vblank.web.patch.Patches;

/**
 * Tim Peters's adaptive merge sort, with the constants that the JDK uses. Any stable sort gives the same order, but a
 * comparator costs cycles, so it has to be called just as often.
 */
final class MergeSort<T> {
    private static final int SHORTEST_MERGE = 32;
    private static final int STREAK = 7;

    private final T[] items;
    private final Comparator<? super T> order;

    /** Where each run that waits to be merged starts, and then where the last one ends. */
    private final List<Integer> bounds = new ArrayList<>();

    private int streakToGallop = STREAK;

    @Patches(Arrays.class)
    static final class OfArrays {
        public static <T> void sort(T[] items, @Nullable Comparator<? super T> order) {
            new MergeSort<>(items, order).sort();
        }
    }

    private MergeSort(T[] items, @Nullable Comparator<? super T> order) {
        this.items = items;
        this.order = orNatural(order);
    }

    @SuppressWarnings("unchecked") // Without a comparator, it is for the elements to be comparable.
    static <T> Comparator<? super T> orNatural(@Nullable Comparator<? super T> order) {
        return order != null ? order : (one, other) -> ((Comparable<T>) one).compareTo(other);
    }

    private void sort() {
        bounds.add(0);
        for (int start = 0; start < items.length; start = bounds.get(runs())) {
            bounds.add(extendRun(start, Math.min(items.length, start + shortestRun())));
            while (runs() > 1
                    && (isUnbalanced(runs() - 3)
                            || isUnbalanced(runs() - 4)
                            || length(runs() - 2) <= length(runs() - 1))) {
                mergeSmallerPair(isUnbalanced(runs() - 3) || isUnbalanced(runs() - 4));
            }
        }
        while (runs() > 1) {
            mergeSmallerPair(runs() > 2);
        }
    }

    /** A length that cuts the items into a power of two of runs, or slightly fewer. */
    private int shortestRun() {
        int halvings = 0;
        while (items.length >> halvings >= SHORTEST_MERGE) {
            halvings++;
        }
        return ((items.length - 1) >> halvings) + 1;
    }

    private int runs() {
        return bounds.size() - 1;
    }

    private int length(int run) {
        return bounds.get(run + 1) - bounds.get(run);
    }

    private boolean isUnbalanced(int run) {
        return run >= 0 && length(run) <= length(run + 1) + length(run + 2);
    }

    /** Takes the run that is there already, and lengthens it by binary insertion. Gives its end. */
    private int extendRun(int start, int leastEnd) {
        int end = start + 1;
        if (end < items.length) {
            boolean falling = order.compare(items[end], items[start]) < 0;
            do {
                end++;
            } while (end < items.length && (order.compare(items[end], items[end - 1]) < 0) == falling);
            if (falling) {
                Collections.reverse(Arrays.asList(items).subList(start, end));
            }
        }
        for (; end < leastEnd; end++) {
            T next = items[end];
            int at = bisect(next, items, start, end, true);
            System.arraycopy(items, at, items, at + 1, end - at);
            items[at] = next;
        }
        return end;
    }

    private void mergeSmallerPair(boolean eitherPair) {
        int run = runs() - (eitherPair && length(runs() - 3) < length(runs() - 1) ? 3 : 2);
        int middle = bounds.remove(run + 1);
        int start = gallop(items[middle], items, bounds.get(run), middle, true, true);
        int end =
                start == middle ? middle : gallop(items[middle - 1], items, middle, bounds.get(run + 1), false, false);
        if (end > middle) {
            new Merge(start, middle, end).run();
        }
    }

    private boolean goesAfter(T key, T item, boolean afterEquals) {
        return order.compare(key, item) >= (afterEquals ? 0 : 1);
    }

    private int bisect(T key, T[] run, int low, int high, boolean afterEquals) {
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (goesAfter(key, run[middle], afterEquals)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Finds a key's place by steps that double, from one end of a run. */
    private int gallop(T key, T[] run, int from, int to, boolean upwards, boolean afterEquals) {
        int passed = -1;
        int step = 0;
        while (step < to - from && goesAfter(key, run[upwards ? from + step : to - 1 - step], afterEquals) == upwards) {
            passed = step;
            step = 2 * step + 1;
        }
        step = Math.min(step, to - from);
        return upwards
                ? bisect(key, run, from + passed + 1, from + step, afterEquals)
                : bisect(key, run, to - step, to - 1 - passed, afterEquals);
    }

    /** Merges two neighbouring runs, starting at the outer end of the shorter. */
    private final class Merge {
        private static final int LEFT = 0;
        private static final int RIGHT = 1;

        private final T[] copy;
        private final int[] from;
        private final int[] to;
        private final boolean upwards;

        /** The run that is known to give the first item. The other gives the last. */
        private final int opener;

        private int target;

        Merge(int start, int middle, int end) {
            copy = Arrays.copyOfRange(items, start, end);
            from = new int[] {0, middle - start};
            to = new int[] {middle - start, end - start};
            upwards = left(LEFT) <= left(RIGHT);
            opener = upwards ? RIGHT : LEFT;
            target = upwards ? start : end - 1;
        }

        void run() {
            for (boolean more = move(opener, 1); more; ) {
                more = compareUntilStreak() && gallopWhileItPays();
            }
            streakToGallop = Math.max(1, streakToGallop);
            RandomPatches.check(left(1 - opener) > 0, "Comparison method violates its general contract!");
            move(opener, left(opener));
            move(1 - opener, left(1 - opener));
        }

        private boolean compareUntilStreak() {
            for (int streak = 0, last = -1; streak < streakToGallop; ) {
                int side = (order.compare(next(RIGHT), next(LEFT)) < 0) == upwards ? RIGHT : LEFT;
                streak = side == last ? streak + 1 : 1;
                last = side;
                if (!move(side, 1)) {
                    return false;
                }
            }
            return true;
        }

        private boolean gallopWhileItPays() {
            for (int longest = STREAK; longest >= STREAK; streakToGallop--) {
                longest = 0;
                for (int side = LEFT; side <= RIGHT; side++) {
                    int at = gallop(next(1 - side), copy, from[side], to[side], upwards, side == LEFT);
                    int count = upwards ? at - from[side] : to[side] - at;
                    longest = Math.max(longest, count);
                    if (!move(side, count) || !move(1 - side, 1)) {
                        return false;
                    }
                }
            }
            streakToGallop = Math.max(0, streakToGallop) + 2;
            return true;
        }

        private int left(int side) {
            return to[side] - from[side];
        }

        private T next(int side) {
            return copy[upwards ? from[side] : to[side] - 1];
        }

        /** Says whether anything is still to be compared. */
        private boolean move(int side, int count) {
            for (int i = 0; i < count; i++, target += upwards ? 1 : -1) {
                items[target] = copy[upwards ? from[side]++ : --to[side]];
            }
            return left(opener) > 0 && left(1 - opener) > 1;
        }
    }
}
