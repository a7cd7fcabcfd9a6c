package vblank.project.map;

import java.util.LinkedHashMap;
import java.util.Map;
import vblank.project.map.Node.Part;

/** The class and the custom properties of an object or a tile, as text. */
final class Properties {
    private static final String WHOLE = "-?(0|[1-9][0-9]{0,8})";
    private static final Map<String, String> FORMS =
            Map.of("bool", "true|false", "int", WHOLE, "object", WHOLE, "float", WHOLE + "(\\.[0-9]+)?");

    private Properties() {}

    /** Tiled 1.9 alone calls it class. */
    static String typeKey(Node owner) {
        return owner.get("class").isEmpty() ? "type" : "class";
    }

    static Map<String, String> of(Node owner) {
        Map<String, String> values = new LinkedHashMap<>();
        owner.all(Part.PROPERTY).forEach(property -> values.put(property.get("name"), property.get("value")));
        return values;
    }

    /** A property keeps its type while its value fits it. Otherwise the value decides: 3, 0.5, true or text. */
    static void set(Node owner, String name, String value) {
        Node property = owner.find(Part.PROPERTY, "name", name)
                .orElseGet(() -> owner.add(Part.PROPERTY).set("name", name));
        String type = property.get("type");
        if (type.equals("class") || type.equals("list")) {
            throw new IllegalArgumentException(name + " has parts of its own. Change it in Tiled.");
        }
        boolean wasBlank = type.matches("|string") && property.get("value").isEmpty();
        if (wasBlank || !value.matches(FORMS.getOrDefault(type, "(?s).*"))) {
            type = value.matches("true|false")
                    ? "bool"
                    : value.matches(WHOLE)
                            ? "int"
                            : value.matches(FORMS.getOrDefault("float", "")) ? "float" : "string";
            property.set("type", type);
        }
        switch (type) {
            case "bool" -> property.set("value", Boolean.parseBoolean(value));
            case "int", "object", "float" -> property.place("value", Double.parseDouble(value));
            default -> property.set("value", value);
        }
    }

    static void remove(Node owner, String name) {
        owner.find(Part.PROPERTY, "name", name).ifPresent(property -> owner.remove(Part.PROPERTY, property));
    }
}
