package vblank.cartridge.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK's factories of sets and maps, made to keep insertion order. Theirs varies from run to run. */
public final class OrderedCollections {
    private OrderedCollections() {}

    /** Stands in for every {@code Set.of}. */
    @Replaces(value = Set.class, name = "of")
    public static Set<Object> setOf(Object[] elements) {
        Set<Object> set = new LinkedHashSet<>();
        for (Object element : elements) {
            if (!set.add(requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + PortableText.valueOf(element));
            }
        }
        return Collections.unmodifiableSet(set);
    }

    /** Stands in for every {@code Map.of}. */
    public static Map<Object, Object> mapOf(Object[] keysAndValues) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            putNew(map, keysAndValues[i], keysAndValues[i + 1]);
        }
        return Collections.unmodifiableMap(map);
    }

    @Replaces(Map.class)
    public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            putNew(map, entry.getKey(), entry.getValue());
        }
        return Collections.unmodifiableMap(map);
    }

    private static void putNew(Map<Object, Object> map, Object key, Object value) {
        if (map.put(requireNonNull(key), requireNonNull(value)) != null) {
            throw new IllegalArgumentException("duplicate key: " + PortableText.valueOf(key));
        }
    }

    @Replaces(Set.class)
    public static <T> Set<T> copyOf(Collection<T> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
    }

    @Replaces(Map.class)
    public static Map<Object, Object> copyOf(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.toCollection(LinkedHashSet::new);
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), OrderedCollections::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value) {
        return toMap(key, value, (first, second) -> {
            throw new IllegalStateException("Duplicate key (attempted merging values " + PortableText.valueOf(first)
                    + " and " + PortableText.valueOf(second) + ")");
        });
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.toMap(key, value, merge, LinkedHashMap::new);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value) {
        return Collectors.collectingAndThen(toMap(key, value), OrderedCollections::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.collectingAndThen(toMap(key, value, merge), OrderedCollections::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) {
        return groupingBy(key, Collectors.toList());
    }

    @Replaces(Collectors.class)
    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> key, Collector<T, A, D> group) {
        return Collectors.groupingBy(key, LinkedHashMap::new, group);
    }

    /** Stands in for {@code Stream.distinct} where that would use a hash table. */
    public static <T> Stream<T> distinct(Stream<T> stream) {
        return stream.filter(new LinkedHashSet<T>()::add);
    }
}
