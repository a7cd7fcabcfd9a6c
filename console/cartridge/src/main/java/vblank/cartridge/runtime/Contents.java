package vblank.cartridge.runtime;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vblank.kit.Circle;
import vblank.kit.Rect;

/**
 * Writes the containers of the JDK and the kit as they write themselves, but with {@link PortableText} for what they
 * hold. Their own code would write a {@code double} as the JDK's version does, and an array by its identity hash.
 */
public final class Contents {
    private static final List<Class<?>> WRAPPERS = List.of(
            Collections.unmodifiableSet(Set.of()).getClass(),
            Collections.unmodifiableMap(Map.of()).getClass());

    private Contents() {}

    /** The text of an object that gets its {@code toString} from this class. */
    static String of(Object object, Class<?> author) {
        if (object instanceof Rect rect) {
            return "Rect[x=" + Decimals.of(rect.x()) + ", y=" + Decimals.of(rect.y()) + ", width="
                    + Decimals.of(rect.width()) + ", height=" + Decimals.of(rect.height()) + "]";
        } else if (object instanceof Circle circle) {
            return "Circle[x=" + Decimals.of(circle.x()) + ", y=" + Decimals.of(circle.y()) + ", radius="
                    + Decimals.of(circle.radius()) + "]";
        } else if (object instanceof Optional<?> optional && optional.isPresent()) {
            return "Optional[" + PortableText.of(optional.get()) + "]";
        } else if (object instanceof OptionalDouble optional && optional.isPresent()) {
            return "OptionalDouble[" + Decimals.of(optional.getAsDouble()) + "]";
        } else if (object instanceof Collection<?> all && isPlain(all, author)) {
            StringJoiner text = new StringJoiner(", ", "[", "]");
            for (Object each : all) {
                text.add(inside(all, each, "(this Collection)"));
            }
            return text.toString();
        } else if (object instanceof Map<?, ?> map && isPlain(map, author)) {
            StringJoiner text = new StringJoiner(", ", "{", "}");
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                text.add(inside(map, entry.getKey(), "(this Map)") + "=" + inside(map, entry.getValue(), "(this Map)"));
            }
            return text.toString();
        }
        return object.toString();
    }

    /** Whether it is the JDK's, and written in the usual way. {@code Set.of} and {@code Map.of} give wrappers. */
    private static boolean isPlain(Object container, Class<?> author) {
        return Inherited.isJdk(container.getClass())
                && (author == AbstractCollection.class
                        || author == AbstractMap.class
                        || WRAPPERS.contains(container.getClass()));
    }

    @SuppressWarnings("ReferenceEquality") // Asking equals could run the cartridge's code.
    private static String inside(Object container, @Nullable Object held, String itself) {
        return held == container ? itself : PortableText.valueOf(held);
    }

    @Replaces(value = Arrays.class, name = "toString")
    public static String ofArray(@Nullable Object @Nullable [] values) {
        return values == null ? "null" : PortableText.of(Arrays.asList(values));
    }

    @Replaces(value = Arrays.class, name = "toString")
    public static String ofArray(double @Nullable [] values) {
        return ofArray(values == null ? null : Arrays.stream(values).boxed().toArray());
    }

    @Replaces(value = Arrays.class, name = "toString")
    public static String ofArray(float @Nullable [] values) {
        return ofArray(
                values == null
                        ? null
                        : IntStream.range(0, values.length)
                                .mapToObj(i -> values[i])
                                .toArray());
    }
}
