package vblank.cartridge.assets;

import java.util.HashMap;
import java.util.Map;

/** Makes each value once and keeps it: {@code computeIfAbsent} for work that may fail with an {@link AssetException}. */
public final class Memo<K, V> {
    public interface Maker<V> {
        V make() throws AssetException;
    }

    private final Map<K, V> made = new HashMap<>();

    public V get(K key, Maker<V> maker) throws AssetException {
        V value = made.get(key);
        if (value == null) {
            value = maker.make();
            made.put(key, value);
        }
        return value;
    }
}
