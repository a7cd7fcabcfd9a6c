package vblank.web.jdk;

import java.util.AbstractCollection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.web.patch.Patches;

/** Collections and streams. */
final class CollectionPatches {
    private CollectionPatches() {}

    @Patches(value = DoubleStream.class, in = "java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
    static final class OfDoubleStream {
        public static DoubleSummaryStatistics summaryStatistics(DoubleStream numbers) {
            DoubleSummaryStatistics all = new DoubleSummaryStatistics();
            numbers.forEachOrdered(all);
            return all;
        }

        public static double sum(DoubleStream numbers) {
            return summaryStatistics(numbers).getSum();
        }

        public static OptionalDouble average(DoubleStream numbers) {
            DoubleSummaryStatistics all = summaryStatistics(numbers);
            return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
        }
    }

    @Patches(Collectors.class)
    static final class OfCollectors {
        public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
            return Collectors.collectingAndThen(
                    Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getSum);
        }

        public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
            return Collectors.collectingAndThen(
                    Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getAverage);
        }
    }

    @Patches(AbstractCollection.class)
    static final class OfCollection {
        /** Only the first spare place is cleared. */
        public static Object[] toArray(AbstractCollection<?> elements, Object[] room) {
            Object[] array = room.length < elements.size() ? Arrays.copyOf(room, elements.size()) : room;
            int at = 0;
            for (Object element : elements) {
                array[at++] = element;
            }
            if (at < array.length) {
                array[at] = null;
            }
            return array;
        }
    }

    @Patches(ArrayDeque.class)
    static final class OfArrayDeque {
        public static <E> Iterator<E> iterator(ArrayDeque<E> deque) {
            return new DequeIterator<>(deque.iterator(), deque::pollFirst, deque::addLast);
        }

        public static <E> Iterator<E> descendingIterator(ArrayDeque<E> deque) {
            return new DequeIterator<>(deque.descendingIterator(), deque::pollLast, deque::addFirst);
        }
    }

    /** TeaVM's skips an element after a removal, so this one removes by emptying the deque and filling it again. */
    private static final class DequeIterator<E> implements Iterator<E> {
        private final Supplier<E> take;
        private final Consumer<E> put;
        private Iterator<E> rest;
        private int passed;
        private boolean removable;

        DequeIterator(Iterator<E> rest, Supplier<E> take, Consumer<E> put) {
            this.rest = rest;
            this.take = take;
            this.put = put;
        }

        @Override
        public boolean hasNext() {
            return rest.hasNext();
        }

        @Override
        public E next() {
            E next = rest.next();
            passed++;
            removable = true;
            return next;
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException();
            }
            List<E> all = new ArrayList<>();
            for (E each = take.get(); each != null; each = take.get()) {
                all.add(each);
            }
            all.remove(--passed);
            all.forEach(put);
            rest = all.listIterator(passed);
            removable = false;
        }
    }

    @Patches({HashSet.class, LinkedHashSet.class})
    static final class OfHashSet {
        public static Object clone(Set<?> set) {
            return new LinkedHashSet<>(set);
        }
    }

    @Patches(CopyOnWriteArrayList.class)
    static final class OfCopyOnWriteList {
        public static <E> boolean removeIf(CopyOnWriteArrayList<E> list, Predicate<? super E> test) {
            List<E> kept = new ArrayList<>(list);
            boolean changed = kept.removeIf(test);
            list.clear();
            list.addAll(kept);
            return changed;
        }

        public static <E> void replaceAll(CopyOnWriteArrayList<E> list, UnaryOperator<E> change) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, change.apply(list.get(i)));
            }
        }
    }

    @Patches(Collections.class)
    static final class OfCollections {
        public static void rotate(List<?> list, int distance) {
            if (!list.isEmpty()) {
                Collections.rotate(list, distance);
            }
        }
    }

    @Patches(Enum.class)
    static final class OfEnum {
        @SuppressWarnings("EnumOrdinal") // The JDK gives the distance, not only its sign.
        public static int compareTo(Enum<?> one, Enum<?> other) {
            return one.ordinal() - other.ordinal();
        }
    }

    @Patches(LongStream.class)
    static final class OfLongStream {
        public static LongStream rangeClosed(long first, long last) {
            return first > last
                    ? LongStream.empty()
                    : LongStream.concat(LongStream.range(first, last), LongStream.of(last));
        }
    }

    @Patches(value = LongStream.class, in = "java.util.stream.longimpl.SimpleLongStreamImpl")
    static final class OfLongStreams {
        /** The sum wraps round, as the JDK's does. */
        public static OptionalDouble average(LongStream numbers) {
            long[] all = numbers.toArray();
            return all.length == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of((double) LongStream.of(all).sum() / all.length);
        }
    }

    @Patches(Stream.class)
    static final class OfStream {
        public static <T> Stream<T> ofNullable(@Nullable T value) {
            return value == null ? Stream.empty() : Stream.of(value);
        }
    }
}
