package vblank.cartridge.runtime;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hash codes that are the same on every run. An object's identity is the order in which it was first asked for. */
public final class Hashes {
    /** Odd, so that counting by it visits every int, and large, so that the numbers spread over a hash table. */
    private static final int STRIDE = 0x61c88647;

    private static final Map<Identity, Integer> IDENTITIES = new HashMap<>();
    private static final Map<Identity, Integer> RANKS = new HashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();
    private static final Inherited HASH_CODE = new Inherited("hashCode");

    private static int last;
    private static long lastRank;

    private Hashes() {}

    @Replaces(System.class)
    public static int identityHashCode(@Nullable Object object) {
        return number(object, IDENTITIES, key -> (last += STRIDE) & Integer.MAX_VALUE);
    }

    /** Orders keys that share a hash, as if at random. It counts apart from the identities, which a cartridge can see. */
    public static int rank(@Nullable Object object) {
        return number(object, RANKS, key -> new SplittableRandom(lastRank++).nextInt());
    }

    private static int number(@Nullable Object object, Map<Identity, Integer> given, Function<Identity, Integer> next) {
        if (object == null) {
            return 0;
        }
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            IDENTITIES.remove(gone);
            RANKS.remove(gone);
        }
        return given.computeIfAbsent(new Identity(object), next);
    }

    @Replaces(value = Object.class, name = "hashCode")
    public static int of(Object object) {
        Class<?> author = HASH_CODE.from(object.getClass());
        if (author == Object.class) {
            return identityHashCode(object);
        }
        return Inherited.isJdk(author) ? ofJdkValue(object) : object.hashCode();
    }

    /** The JDK's containers would ask their enums for identity hashes, so their formulas are repeated here. */
    private static int ofJdkValue(Object object) {
        if (object instanceof Enum<?> constant) {
            return constant.name().hashCode();
        } else if (object instanceof List<?> list) {
            return Hooks.inside(() -> hash(list.toArray()));
        } else if (object instanceof Set<?> set) {
            return Hooks.inside(() -> set.stream().mapToInt(Hashes::orZero).sum());
        } else if (object instanceof Map<?, ?> map) {
            return ofJdkValue(map.entrySet());
        } else if (object instanceof Map.Entry<?, ?> entry) {
            return orZero(entry.getKey()) ^ orZero(entry.getValue());
        } else if (object instanceof Optional<?> optional) {
            return orZero(optional.orElse(null));
        }
        return object.hashCode();
    }

    @Replaces(value = Objects.class, name = "hashCode")
    public static int orZero(@Nullable Object object) {
        return object == null ? 0 : of(object);
    }

    @Replaces(Objects.class)
    public static int hash(@Nullable Object @Nullable [] values) {
        if (values == null) {
            return 0;
        }
        int hash = 1;
        for (Object value : values) {
            hash = 31 * hash + orZero(value);
        }
        return hash;
    }

    @Replaces(value = Arrays.class, name = "hashCode")
    public static int ofArray(@Nullable Object @Nullable [] values) {
        return hash(values);
    }

    @Replaces(Arrays.class)
    public static int deepHashCode(@Nullable Object @Nullable [] values) {
        return values == null
                ? 0
                : Arrays.deepHashCode(Arrays.stream(values).map(Hashes::deep).toArray());
    }

    /** Something that the JDK hashes repeatably in a value's place: an Integer is its own hash. */
    private static Object deep(@Nullable Object value) {
        if (value instanceof Object[] nested) {
            return deepHashCode(nested);
        }
        return value != null && value.getClass().isArray() ? value : orZero(value);
    }

    /** A key that compares by identity and lets its object be collected. */
    private static final class Identity extends WeakReference<Object> {
        private final int hash;

        Identity(Object object) {
            super(object, COLLECTED);
            hash = System.identityHashCode(object);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Identity that && !refersTo(null) && refersTo(that.get());
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
