package vblank.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value from a JSON file, or the properties of something in a {@link Level}. It never changes. A key that is not
 * there gives a value that {@link #isNull}, so calls can be chained. Asking for the wrong kind of value throws
 * {@link IllegalArgumentException} with the file and the place in it.
 *
 * <pre>{@code
 * for (Json enemy : console.assets().json("waves").get("enemies").list()) {
 *     spawn(enemy.get("kind").asString(), enemy.get("health").asInt(3));
 * }
 * }</pre>
 */
public final class Json {
    /** An object with no keys. */
    public static final Json EMPTY = of("properties", Map.of());

    private final @Nullable Object value;

    // The way here from the root, for messages: a step is a key or an index, and the root's step is its name.
    private final @Nullable Json parent;
    private final Object step;

    private Json(@Nullable Object value, @Nullable Json parent, Object step) {
        this.value = value;
        this.parent = parent;
        this.step = step;
    }

    /** A copy of a tree of maps, lists, strings, numbers, booleans, nulls and other Json. The name is for messages. */
    public static Json of(String name, @Nullable Object tree) {
        return new Json(copy(tree), null, name);
    }

    /** The member of an object. */
    public Json get(String key) {
        return new Json(members().get(key), this, key);
    }

    /** The element of an array, counted from 0. */
    public Json get(int index) {
        List<?> elements = elements();
        return new Json(index >= 0 && index < elements.size() ? elements.get(index) : null, this, index);
    }

    /** Whether an object has this key, with a value other than null. */
    public boolean has(String key) {
        return members().get(key) != null;
    }

    /** The keys of an object, in the order of the file. Null has none. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Object key : members().keySet()) keys.add((String) key);
        return Collections.unmodifiableList(keys);
    }

    /** The elements of an array. Null has none. */
    public List<Json> list() {
        List<Json> list = new ArrayList<>();
        for (int i = 0; i < elements().size(); i++) list.add(get(i));
        return Collections.unmodifiableList(list);
    }

    /** The number of elements in an array, or of keys in an object. */
    public int size() {
        return value instanceof Map<?, ?> map ? map.size() : elements().size();
    }

    /** Whether this is null, or was not there. */
    public boolean isNull() {
        return value == null;
    }

    /** A string, or a number or boolean written out. */
    public String asString() {
        if (value == null || value instanceof Map || value instanceof List) throw expected("text");
        return value.toString();
    }

    /** As {@link #asString()}, with a value to use in place of null. */
    public String asString(String otherwise) {
        return isNull() ? otherwise : asString();
    }

    /** A number, or a string that spells one. */
    public double asDouble() {
        try {
            double number = value instanceof Number n ? n.doubleValue() : Double.parseDouble(String.valueOf(value));
            if (Double.isFinite(number)) return number;
        } catch (NumberFormatException e) {
            throw expected("a number");
        }
        throw expected("a number");
    }

    /** As {@link #asDouble()}, with a value to use in place of null. */
    public double asDouble(double otherwise) {
        return isNull() ? otherwise : asDouble();
    }

    /** A whole number, or a string that spells one. */
    public int asInt() {
        double number = asDouble();
        if (number != (int) number) throw expected("a whole number that fits an int");
        return (int) number;
    }

    /** As {@link #asInt()}, with a value to use in place of null. */
    public int asInt(int otherwise) {
        return isNull() ? otherwise : asInt();
    }

    /** True or false, which may also be written as 1 or 0, or as a string. */
    public boolean asBoolean() {
        return switch (String.valueOf(value)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw expected("true or false");
        };
    }

    /** As {@link #asBoolean()}, with a value to use in place of null. */
    public boolean asBoolean(boolean otherwise) {
        return isNull() ? otherwise : asBoolean();
    }

    /** The value as a read-only Map, List, String, Long, Double or Boolean, or null. */
    public @Nullable Object value() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Json that && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    private static @Nullable Object copy(@Nullable Object tree) {
        if (tree instanceof Json json) return json.value;
        if (tree instanceof Map<?, ?> map) {
            if (map.isEmpty()) return Collections.emptyMap();
            Map<String, @Nullable Object> members = new LinkedHashMap<>(map.size() * 4 / 3 + 1);
            map.forEach((key, member) -> members.put(String.valueOf(key), copy(member)));
            return Collections.unmodifiableMap(members);
        }
        if (tree instanceof List<?> list) {
            List<@Nullable Object> elements = new ArrayList<>(list.size());
            for (Object element : list) elements.add(copy(element));
            return Collections.unmodifiableList(elements);
        }
        if (tree instanceof Double || tree instanceof Float) {
            double number = ((Number) tree).doubleValue();
            return number == (int) number ? (Object) (long) number : (Object) number;
        }
        if (tree instanceof Long || tree instanceof Integer) return ((Number) tree).longValue();
        if (tree == null || tree instanceof String || tree instanceof Boolean) return tree;
        throw new IllegalArgumentException(
                "JSON cannot hold a " + tree.getClass().getName());
    }

    private Map<?, ?> members() {
        if (value instanceof Map<?, ?> map) return map;
        if (value == null) return Map.of();
        throw expected("an object");
    }

    private List<?> elements() {
        if (value instanceof List<?> list) return list;
        if (value == null) return List.of();
        throw expected("an array");
    }

    private IllegalArgumentException expected(String kind) {
        String text = value instanceof Map ? "an object" : value instanceof List ? "an array" : "\"" + value + "\"";
        String found = value == null ? "missing" : text.length() > 40 ? text.substring(0, 40) + "...\"" : text;
        return new IllegalArgumentException(place() + " should be " + kind + ", but is " + found);
    }

    private String place() {
        if (parent == null) return step.toString();
        return parent.place()
                + (step instanceof Integer ? "[" + step + "]" : (parent.parent == null ? ": " : ".") + step);
    }
}
