package vblank.web.jdk;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vblank.web.patch.Substitutes;

/** A binary heap that breaks ties as the JDK's does: a parent stays above an equal child, and left goes before right. */
@Substitutes("java.util.PriorityQueue")
class WebPriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final List<E> heap = new ArrayList<>();
    private final @Nullable Comparator<? super E> order;
    private int changes;

    WebPriorityQueue() {
        this(1, null);
    }

    WebPriorityQueue(int capacity) {
        this(capacity, null);
    }

    WebPriorityQueue(@Nullable Comparator<? super E> order) {
        this(1, order);
    }

    WebPriorityQueue(int capacity, @Nullable Comparator<? super E> order) {
        RandomPatches.check(capacity > 0, "capacity must be positive");
        this.order = order;
    }

    WebPriorityQueue(PriorityQueue<E> elements) {
        this((Collection<E>) elements);
    }

    WebPriorityQueue(SortedSet<E> elements) {
        this((Collection<E>) elements);
    }

    WebPriorityQueue(Collection<E> elements) {
        heap.addAll(List.copyOf(elements));
        if (elements instanceof SortedSet<E> set) {
            order = set.comparator();
        } else if (elements instanceof PriorityQueue<E> queue) {
            order = queue.comparator();
        } else {
            order = null;
            restore();
        }
    }

    public @Nullable Comparator<? super E> comparator() {
        return order;
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean offer(E element) {
        heap.add(Objects.requireNonNull(element));
        changes++;
        rise(heap.size() - 1);
        return true;
    }

    @Override
    public @Nullable E peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    @Override
    public @Nullable E poll() {
        E first = peek();
        if (first != null) {
            removeAt(0);
        }
        return first;
    }

    @Override
    public boolean contains(Object element) {
        return heap.contains(element);
    }

    @Override
    public boolean remove(Object element) {
        int at = heap.indexOf(element);
        if (at >= 0) {
            removeAt(at);
        }
        return at >= 0;
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        boolean removed = heap.removeIf(test);
        if (removed) {
            changes++;
            restore();
        }
        return removed;
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        return removeIf(others::contains);
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        return removeIf(element -> !others.contains(element));
    }

    @Override
    public void clear() {
        changes++;
        heap.clear();
    }

    /** Fills the gap with the last element, and gives that if it then rose above the gap. */
    private @Nullable E removeAt(int at) {
        changes++;
        E last = heap.remove(heap.size() - 1);
        if (at == heap.size()) {
            return null;
        }
        heap.set(at, last);
        return sink(at) == at && rise(at) != at ? last : null;
    }

    private void restore() {
        for (int at = heap.size() / 2 - 1; at >= 0; at--) {
            sink(at);
        }
    }

    private int rise(int at) {
        for (; at > 0 && compare(at, (at - 1) / 2) < 0; at = (at - 1) / 2) {
            Collections.swap(heap, at, (at - 1) / 2);
        }
        return at;
    }

    private int sink(int at) {
        for (int child; (child = 2 * at + 1) < heap.size(); at = child) {
            if (child + 1 < heap.size() && compare(child, child + 1) > 0) {
                child++;
            }
            if (compare(at, child) <= 0) {
                break;
            }
            Collections.swap(heap, at, child);
        }
        return at;
    }

    private int compare(int one, int other) {
        return MergeSort.<E>orNatural(order).compare(heap.get(one), heap.get(other));
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            /** Elements that a removal moved behind the cursor. They come last. */
            private final Queue<E> passedOver = new ArrayDeque<>();

            private int cursor;
            private int expected = changes;
            private @Nullable E latest;
            private boolean fromHeap;

            @Override
            public boolean hasNext() {
                return cursor < heap.size() || !passedOver.isEmpty();
            }

            @Override
            public E next() {
                if (expected != changes) {
                    throw new ConcurrentModificationException();
                }
                fromHeap = cursor < heap.size();
                latest = fromHeap ? heap.get(cursor++) : passedOver.remove();
                return latest;
            }

            @Override
            public void remove() {
                if (latest == null) {
                    throw new IllegalStateException();
                }
                E moved = removeAt(fromHeap ? cursor - 1 : heap.indexOf(latest));
                if (fromHeap && moved != null) {
                    passedOver.add(moved);
                } else if (fromHeap) {
                    cursor--;
                }
                latest = null;
                expected = changes;
            }
        };
    }
}
