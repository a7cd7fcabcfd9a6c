package vblank.host.why;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.cartridge.rewrite.Statics;
import vblank.kit.Entity;
import vblank.kit.World;

/**
 * Looks into a cartridge's objects. It runs none of the cartridge's code, not even {@code toString}, because that would
 * cost cycles. A {@link Statics} stands for all the static fields, and a {@link StaticsOf} for those of one class.
 */
final class Values {
    /** The value of a field that is not there. */
    static final Object ABSENT = new Object();

    static final int MOST_CHILDREN = 200;
    private static final int LONGEST_TEXT = 80;
    static final String ALL_STATICS = "static fields";

    /** The JDK's collections that keep their own elements. A view or a wrapper could lead into the cartridge. */
    private static final String PLAIN_COLLECTIONS =
            "(java\\.util|vblank\\.cartridge\\.runtime)\\.(Array(List|Deque)|Arrays\\$ArrayList|LinkedList|PriorityQueue|Vector|Stack|(Linked)?Hash(Set|Map)|Tree(Set|Map)|\\w*Enum(Set|Map)|ImmutableCollections\\$(List|Set|Map)\\w+)";

    private static final Field EVERYONE = opened(World.class, "everyone");
    private static final Field TICKET = opened(Entity.class, "ticket");

    private record StaticsOf(Class<?> type) {}

    /** A search reads a field several times in every frame, so reflection is done once for a class. */
    private record Kind(String name, boolean plain, Map<String, Field> fields, Map<String, Field> statics) {}

    private static final ClassValue<Kind> KINDS = new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            // A cartridge knows the machine's objects only by their interfaces, such as Screen.
            boolean known = type.getName().startsWith("vblank.machine.") && type.getInterfaces().length > 0;
            String name = (known ? type.getInterfaces()[0] : type)
                    .getTypeName()
                    .replaceFirst(".*\\.|/.*", "")
                    .replace("$$Statics", "");
            return new Kind(
                    type.isHidden() ? "lambda" : name.replaceAll("\\$(?=[A-Za-z])", "."),
                    type.getName().matches(PLAIN_COLLECTIONS),
                    fields(type, false),
                    type.isEnum() ? Map.of() : fields(type, true));
        }
    };

    private Values() {}

    /** The fields, elements or entities of a value, by name. One more than the most shows that there are more. */
    static Map<String, @Nullable Object> children(@Nullable Object value) {
        Map<String, @Nullable Object> children = new LinkedHashMap<>();
        if (value == null || value instanceof Enum<?>) {
            return children;
        } else if (value instanceof Statics all) {
            all.own().stream()
                    .filter(type -> !KINDS.get(type).statics.isEmpty())
                    .forEach(type -> children.put(KINDS.get(type).name, new StaticsOf(type)));
        } else if (value instanceof StaticsOf one) {
            KINDS.get(one.type).statics.forEach((name, field) -> children.put(name, read(field, one.type)));
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value) && i <= MOST_CHILDREN; i++) {
                children.put("[" + i + "]", Array.get(value, i));
            }
        } else if (isCollection(value)) {
            ((Collection<?>) value)
                    .stream().limit(MOST_CHILDREN + 1).forEach(item -> children.put("[" + children.size() + "]", item));
        } else if (kind(value).plain && value instanceof Map<?, ?> map) {
            map.entrySet().stream().limit(MOST_CHILDREN + 1).forEach(entry -> {
                String name = "[" + describe(entry.getKey()) + "]";
                children.put(children.containsKey(name) ? name + children.size() : name, entry.getValue());
            });
        } else if (value instanceof World world) {
            // Its ticket names an entity for as long as it lives, while its place changes as others leave.
            for (Object entity : entities(world)) {
                children.put(kind(entity).name + " #" + read(TICKET, entity), entity);
            }
        } else {
            kind(value).fields.forEach((name, field) -> children.put(name, read(field, value)));
        }
        return children;
    }

    /** A cartridge's own fields, and then its static ones. */
    static Map<String, @Nullable Object> roots(Cartridge cartridge) {
        Map<String, @Nullable Object> roots = children(cartridge);
        Statics.of(cartridge).filter(all -> !children(all).isEmpty()).ifPresent(all -> roots.put(ALL_STATICS, all));
        return roots;
    }

    /** What some names lead to from a value, or {@link #ABSENT}. */
    static @Nullable Object find(@Nullable Object from, List<String> path) {
        Object value = from;
        for (int i = 0; i < path.size(); i++) {
            value = value == null ? ABSENT : child(value, path.get(i));
        }
        return value;
    }

    private static @Nullable Object child(Object value, String name) {
        Field field = value instanceof StaticsOf one
                ? KINDS.get(one.type).statics.get(name)
                : kind(value).fields.get(name);
        if (field != null) {
            return read(field, value);
        } else if (value instanceof Cartridge cartridge && name.equals(ALL_STATICS)) {
            return Statics.of(cartridge).<Object>map(all -> all).orElse(ABSENT);
        } else if (value.getClass().isArray() && name.startsWith("[")) {
            return index(name) < Array.getLength(value) ? Array.get(value, index(name)) : ABSENT;
        } else if (kind(value).plain && value instanceof List<?> list && name.startsWith("[")) {
            return index(name) < list.size() ? list.get(index(name)) : ABSENT;
        } else if (value instanceof World world && name.contains("#")) {
            Long ticket = Long.valueOf(name.substring(name.indexOf('#') + 1));
            for (Object entity : entities(world)) {
                if (ticket.equals(read(TICKET, entity))) {
                    return name.startsWith(kind(entity).name) ? entity : ABSENT;
                }
            }
            return ABSENT;
        }
        return children(value).getOrDefault(name, ABSENT);
    }

    /** The number in a name such as {@code [3]}. */
    static int index(String name) {
        return Integer.parseInt(name, 1, name.length() - 1, 10);
    }

    static boolean isCollection(@Nullable Object value) {
        return value instanceof Collection<?> && kind(value).plain;
    }

    /** Whether it never changes, and equals any other of the same value. */
    static boolean isSimple(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Enum<?>
                || value instanceof Boolean
                || value instanceof Character
                || (value instanceof Number && value.getClass().getPackageName().equals("java.lang"));
    }

    @SuppressWarnings("ReferenceEquality") // A cartridge's own equals must not run.
    static String describe(@Nullable Object value) {
        if (value == null || value == ABSENT) {
            return value == null ? "null" : "not there";
        } else if (value instanceof Statics || value instanceof StaticsOf) {
            return "";
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof String || value instanceof StringBuilder) {
            String text = value.toString().replace("\n", "\\n");
            return '"' + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "\u2026" : text) + '"';
        } else if (value.getClass().isArray()) {
            return KINDS.get(value.getClass().getComponentType()).name + "[" + Array.getLength(value) + "]";
        } else if (value instanceof World world) {
            return "World of " + world.size();
        } else if (kind(value).plain && value instanceof Map<?, ?> map) {
            return "Map of " + map.size();
        } else if (isCollection(value)) {
            return (value instanceof Set ? "Set" : value instanceof List ? "List" : "Queue") + " of "
                    + ((Collection<?>) value).size();
        }
        boolean printable = isSimple(value) || value instanceof Number || value instanceof BitSet;
        return printable && value.getClass().getModule().isNamed() ? value.toString() : kind(value).name;
    }

    private static Kind kind(Object value) {
        return KINDS.get(value.getClass());
    }

    private static Iterable<?> entities(World world) {
        return (Iterable<?>) Objects.requireNonNull(read(EVERYONE, world));
    }

    private static Map<String, Field> fields(Class<?> type, boolean statics) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (Class<?> each = type; each != null && isShown(each); each = statics ? null : each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                boolean constant = statics && Modifier.isFinal(field.getModifiers());
                if (Modifier.isStatic(field.getModifiers()) == statics
                        && !constant
                        && !field.isSynthetic()
                        && field.trySetAccessible()) {
                    fields.putIfAbsent(field.getName(), field);
                }
            }
        }
        return fields;
    }

    /** The cartridge's classes and the kit's. The insides of the console, a world and the JDK would only be noise. */
    private static boolean isShown(Class<?> type) {
        return !type.getModule().isNamed()
                && !type.getName().matches("vblank\\.((api|machine|cartridge|host)\\..*|kit\\.(World|Entity))");
    }

    private static Field opened(Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new LinkageError("The host and the kit are of different versions", e);
        }
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("the field was made accessible", e);
        }
    }
}
