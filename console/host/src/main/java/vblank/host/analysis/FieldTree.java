package vblank.host.analysis;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.cartridge.rewrite.Statics;

/**
 * Reads a cartridge's fields for the lab, from a machine that stands still. It runs none of the cartridge's code, not even
 * {@code toString}, because that would cost cycles.
 */
public final class FieldTree {
    private static final int MOST_CHILDREN = 200;
    private static final int LONGEST_TEXT = 80;

    /** The JDK's collections that keep their own elements. A view or a wrapper could lead into the cartridge. */
    private static final String PLAIN_COLLECTIONS =
            "(java\\.util|vblank\\.cartridge\\.runtime)\\.(Array(List|Deque)|Arrays\\$ArrayList|LinkedList|PriorityQueue|Vector|Stack|(Linked)?Hash(Set|Map)|Tree(Set|Map)|\\w*Enum(Set|Map)|ImmutableCollections\\$(List|Set|Map)\\w+)";

    /**
     * One line of the tree.
     *
     * @param path the names from the root, which say where it is at any moment
     */
    public record Row(List<String> path, String value, boolean hasChildren) {
        public String name() {
            return path.get(path.size() - 1);
        }
    }

    private record Child(String name, @Nullable Object value) {}

    /** Stands for the static fields of a class, and for the list of such classes. */
    private record Group(String title, List<Child> children) {}

    private FieldTree() {}

    /** The rows in order, with the children of those whose paths are open. */
    public static List<Row> read(Cartridge cartridge, Set<List<String>> open) {
        List<Child> roots = new ArrayList<>(children(cartridge));
        Statics.of(cartridge).ifPresent(statics -> {
            List<Child> classes = statics.own().stream()
                    .filter(type -> !type.isEnum() && !fields(type, true).isEmpty())
                    .map(type -> new Child(
                            name(type).replace("$$Statics", ""), new Group("", values(fields(type, true), type))))
                    .toList();
            if (!classes.isEmpty()) {
                roots.add(new Child("static fields", new Group("", classes)));
            }
        });
        List<Row> rows = new ArrayList<>();
        add(rows, List.of(), roots, open);
        return rows;
    }

    private static void add(List<Row> rows, List<String> parent, List<Child> children, Set<List<String>> open) {
        for (Child child : children) {
            List<String> path =
                    Stream.concat(parent.stream(), Stream.of(child.name)).toList();
            List<Child> below = children(child.value);
            rows.add(new Row(path, describe(child.value), !below.isEmpty()));
            if (open.contains(path)) {
                add(rows, path, below, open);
            }
        }
    }

    private static List<Child> children(@Nullable Object value) {
        if (value instanceof Group group) {
            return group.children;
        } else if (value == null || value instanceof Enum<?>) {
            return List.of();
        } else if (value.getClass().isArray()) {
            return numbered(IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)));
        } else if (isPlain(value) && value instanceof Collection<?> items) {
            return numbered(items.stream());
        } else if (isPlain(value) && value instanceof Map<?, ?> map) {
            return cut(map.entrySet().stream()
                    .map(entry -> new Child("[" + describe(entry.getKey()) + "]", entry.getValue())));
        }
        List<Field> fields = Stream.<Class<?>>iterate(value.getClass(), FieldTree::isShown, Class::getSuperclass)
                .flatMap(type -> fields(type, false).stream())
                .toList();
        return values(fields, value);
    }

    private static List<Child> numbered(Stream<?> items) {
        int[] index = {0};
        return cut(items.map(item -> new Child("[" + index[0]++ + "]", item)));
    }

    private static List<Child> cut(Stream<Child> all) {
        List<Child> children = new ArrayList<>(all.limit(MOST_CHILDREN + 1).toList());
        if (children.size() > MOST_CHILDREN) {
            children.set(MOST_CHILDREN, new Child("\u2026", new Group("the rest is not shown", List.of())));
        }
        return children;
    }

    private static boolean isPlain(Object value) {
        return value.getClass().getName().matches(PLAIN_COLLECTIONS);
    }

    /** The cartridge's classes and the kit's. The insides of the console and the JDK would only be noise. */
    private static boolean isShown(Class<?> type) {
        return !type.getModule().isNamed() && !type.getName().matches("vblank\\.(api|machine|cartridge)\\..*");
    }

    private static List<Field> fields(Class<?> type, boolean statics) {
        return Stream.of(type.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) == statics && !field.isSynthetic())
                .filter(field -> !(statics && Modifier.isFinal(field.getModifiers())) && field.trySetAccessible())
                .toList();
    }

    private static List<Child> values(List<Field> fields, Object owner) {
        List<Child> children = new ArrayList<>();
        for (Field field : fields) {
            try {
                children.add(new Child(field.getName(), field.get(owner)));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("the field was made accessible", e);
            }
        }
        return children;
    }

    private static String describe(@Nullable Object value) {
        if (value == null) {
            return "null";
        } else if (value instanceof Group group) {
            return group.title;
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof String || value instanceof StringBuilder) {
            String text = value.toString().replace("\n", "\\n");
            return '"' + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "\u2026" : text) + '"';
        } else if (value.getClass().isArray()) {
            return name(value.getClass().getComponentType()) + "[" + Array.getLength(value) + "]";
        } else if (isPlain(value)) {
            int size = value instanceof Map<?, ?> map ? map.size() : ((Collection<?>) value).size();
            return (value instanceof Map
                            ? "Map"
                            : value instanceof Set ? "Set" : value instanceof List ? "List" : "Queue")
                    + " of " + size;
        }
        boolean simple = value instanceof Number
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof BitSet;
        return simple && value.getClass().getModule().isNamed() ? value.toString() : name(value.getClass());
    }

    private static String name(Class<?> type) {
        if (type.isArray()) {
            return name(type.getComponentType()) + "[]";
        }
        return type.isHidden()
                ? "lambda"
                : type.getName()
                        .substring(type.getName().lastIndexOf('.') + 1)
                        .replaceAll("(?<!\\$)\\$(?=[A-Za-z])", ".");
    }
}
