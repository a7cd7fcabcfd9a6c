package vblank.host.why;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;

/** A cartridge's fields, or a method's variables, as the rows of a tree. The machine has to stand still. */
public final class FieldTree {
    private static final int MOST_SEARCHED = 20_000;

    /** Of a method's variables, this many rows are kept before the deepest are left out. */
    private static final int MOST_KEPT = 400;

    /**
     * One line of the tree.
     *
     * @param path the names from the root, which say where it is at any moment
     * @param field its path from the cartridge; empty for a variable, and for what only variables lead to
     */
    public record Row(List<String> path, String value, boolean hasChildren, List<String> field) {
        public String name() {
            return path.get(path.size() - 1);
        }

        public boolean isNumber() {
            return value.matches("-?\\d[\\d.E-]*");
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private final Map<Object, List<String>> places;

    private FieldTree(Map<Object, List<String>> places) {
        this.places = places;
    }

    /** The rows in order, with the children of those whose paths are open. */
    public static List<Row> read(Cartridge cartridge, Set<List<String>> open) {
        FieldTree tree = new FieldTree(new IdentityHashMap<>());
        tree.add(List.of(), List.of(), true, Values.roots(cartridge), open::contains);
        return tree.rows;
    }

    /** Variables are gone once their method returns, so they are read at once, three levels deep. */
    static List<Row> ofLocals(Map<String, @Nullable Object> locals, Map<Object, List<String>> places) {
        FieldTree tree = new FieldTree(places);
        // It has many fields, which would push the other variables out of sight.
        if (locals.containsKey("this")) {
            locals.put("this", locals.remove("this"));
        }
        tree.add(List.of(), List.of(), false, locals, path -> path.size() < (tree.rows.size() < MOST_KEPT ? 3 : 2));
        return tree.rows;
    }

    private void add(
            List<String> parent,
            List<String> parentField,
            boolean reachable,
            Map<String, @Nullable Object> children,
            Predicate<List<String>> open) {
        children.entrySet().stream().limit(Values.MOST_CHILDREN).forEach(child -> {
            List<String> path = plus(parent, child.getKey());
            List<String> field = reachable ? plus(parentField, child.getKey()) : List.of();
            Map<String, @Nullable Object> below = Values.children(child.getValue());
            boolean opened = open.test(path);
            boolean opens = !below.isEmpty() && (opened || places.isEmpty());
            rows.add(new Row(path, Values.describe(child.getValue()), opens, field));
            if (opened) {
                List<String> place = places.get(child.getValue());
                add(path, reachable || place == null ? field : place, reachable || place != null, below, open);
            }
        });
        if (children.size() > Values.MOST_CHILDREN) {
            rows.add(new Row(plus(parent, "\u2026"), "the rest is not shown", false, List.of()));
        }
    }

    /** The shortest path from the cartridge to each of its objects. */
    static Map<Object, List<String>> places(Cartridge cartridge) {
        var places = new IdentityHashMap<Object, List<String>>();
        places.put(cartridge, List.of());
        Deque<Map.Entry<Object, List<String>>> waiting = new ArrayDeque<>(List.of(Map.entry(cartridge, List.of())));
        while (!waiting.isEmpty() && places.size() < MOST_SEARCHED) {
            Object owner = waiting.getFirst().getKey();
            List<String> place = waiting.removeFirst().getValue();
            (place.isEmpty() ? Values.roots(cartridge) : Values.children(owner)).forEach((name, value) -> {
                if (value != null && !Values.isSimple(value) && places.putIfAbsent(value, plus(place, name)) == null) {
                    waiting.add(Map.entry(value, plus(place, name)));
                }
            });
        }
        return places;
    }

    /** A path much as it would be written in Java, without the first names of a long one. */
    public static String name(List<String> path) {
        List<String> last = path.subList(Math.max(path.indexOf(Values.ALL_STATICS) + 1, path.size() - 3), path.size());
        List<String> shown = last.isEmpty() || last.get(0).startsWith("[")
                ? path.subList(Math.max(0, path.size() - 4), path.size())
                : last;
        return String.join(".", shown).replace(".[", "[");
    }

    static List<String> plus(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
