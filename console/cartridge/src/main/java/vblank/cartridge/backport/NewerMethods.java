package vblank.cartridge.backport;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Each public method stands in for the method of that name which a newer JDK gives to its first parameter. */
public final class NewerMethods {
    private NewerMethods() {}

    public static <T> T getFirst(Collection<T> all) {
        return notEmpty(all) instanceof List<T> list
                ? list.get(0)
                : all.iterator().next();
    }

    public static <T> T getLast(Collection<T> all) {
        if (notEmpty(all) instanceof List<T> list) {
            return list.get(list.size() - 1);
        }
        return all instanceof Deque<T> deque ? deque.getLast() : getFirst(new ReversedSet<>(all));
    }

    public static <T> T removeFirst(Collection<T> all) {
        Iterator<T> each = notEmpty(all).iterator();
        T first = each.next();
        each.remove();
        return first;
    }

    public static <T> T removeLast(Collection<T> all) {
        if (notEmpty(all) instanceof List<T> list) {
            return list.remove(list.size() - 1);
        }
        return all instanceof Deque<T> deque ? deque.removeLast() : removeFirst(new ReversedSet<>(all));
    }

    /** An iterator cannot be left to find this out: in a page, a list's throws another exception. */
    private static <T> Collection<T> notEmpty(Collection<T> all) {
        if (all.isEmpty()) {
            throw new NoSuchElementException("the collection is empty");
        }
        return all;
    }

    public static <T> void addFirst(Collection<T> all, T item) {
        if (all instanceof Deque<T> deque) {
            deque.addFirst(item);
        } else if (all instanceof List<T> list) {
            list.add(0, item);
        } else {
            addLast(all, item);
            for (int others = all.size() - 1; others > 0; others--) {
                all.add(removeFirst(all));
            }
        }
    }

    public static <T> void addLast(Collection<T> all, T item) {
        if (all instanceof SortedSet<T>) {
            throw new UnsupportedOperationException("a sorted set keeps its own order");
        }
        if (all instanceof Set<T> && !all.add(item)) {
            all.remove(item);
        }
        all.add(item);
    }

    public static <T> Collection<T> reversed(Collection<T> all) {
        if (all instanceof List<T> list) {
            return reversed(list);
        }
        return all instanceof Deque<T> deque ? reversed(deque) : new ReversedSet<>(all);
    }

    public static <T> SortedSet<T> reversed(SortedSet<T> set) {
        return ((NavigableSet<T>) set).descendingSet();
    }

    public static <T> List<T> reversed(List<T> list) {
        return new ReversedList<>(Objects.requireNonNull(list));
    }

    public static <T> Deque<T> reversed(Deque<T> deque) {
        return new ReversedDeque<>(Objects.requireNonNull(deque));
    }

    public static <K, V> SortedMap<K, V> reversed(SortedMap<K, V> map) {
        return ((NavigableMap<K, V>) map).descendingMap();
    }

    public static <K, V> Map<K, V> reversed(Map<K, V> map) {
        return new AbstractMap<>() {
            @Override
            public Set<Entry<K, V>> entrySet() {
                return new ReversedSet<>(map.entrySet());
            }

            @Override
            public @Nullable V put(K key, V value) {
                return map.put(key, value);
            }
        };
    }

    public static <K, V> Map.@Nullable Entry<K, V> firstEntry(Map<K, V> map) {
        return map.isEmpty() ? null : new AbstractMap.SimpleImmutableEntry<>(getFirst(map.entrySet()));
    }

    public static <K, V> Map.@Nullable Entry<K, V> lastEntry(Map<K, V> map) {
        return firstEntry(reversed(map));
    }

    public static <K, V> Map.@Nullable Entry<K, V> pollFirstEntry(Map<K, V> map) {
        Map.Entry<K, V> first = firstEntry(map);
        if (first != null) {
            map.remove(first.getKey());
        }
        return first;
    }

    public static <K, V> Map.@Nullable Entry<K, V> pollLastEntry(Map<K, V> map) {
        return pollFirstEntry(reversed(map));
    }

    public static <K, V> @Nullable V putFirst(Map<K, V> map, K key, V value) {
        V old = putLast(map, key, value);
        for (K other : new ArrayList<>(map.keySet()).subList(0, map.size() - 1)) {
            map.put(other, map.remove(other));
        }
        return old;
    }

    public static <K, V> @Nullable V putLast(Map<K, V> map, K key, V value) {
        if (!(map instanceof LinkedHashMap<K, V>)) {
            throw new UnsupportedOperationException(
                    map instanceof SortedMap<K, V> ? "a sorted map keeps its own order" : null);
        }
        V old = map.remove(key);
        map.put(key, value);
        return old;
    }

    public static <K> Set<K> sequencedKeySet(Map<K, ?> map) {
        return map.keySet();
    }

    public static <V> Collection<V> sequencedValues(Map<?, V> map) {
        return map.values();
    }

    public static <K, V> Set<Map.Entry<K, V>> sequencedEntrySet(Map<K, V> map) {
        return map.entrySet();
    }

    public static int indexOf(String text, int character, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        return text.substring(0, to).indexOf(character, from);
    }

    public static int indexOf(String text, String part, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        return text.substring(0, to).indexOf(part, from);
    }

    public static StringBuilder repeat(StringBuilder text, CharSequence part, int count) {
        return text.append(String.valueOf(part).repeat(count));
    }

    public static StringBuilder repeat(StringBuilder text, int character, int count) {
        return repeat(text, Character.toString(character), count);
    }
}
