package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Budget;
import vblank.cartridge.assets.TypedText;

/** The custom classes of a Tiled project. A map holds only the members that were changed; the defaults stand here. */
final class TiledProject {
    static final String ENDING = ".tiled-project";

    private static final int MAX_DEPTH = 64;

    /** A class or a template can give each of many objects far more than the object itself takes in the file. */
    final Budget details = new Budget(
            1 << 21, "the maps in use have more than 2,097,152 corners and properties, which is the limit. Use fewer.");

    private final Map<String, Json> classes = new HashMap<>();
    private final Map<String, Json> defaults = new HashMap<>();
    private int depth;

    TiledProject(TiledFiles shared, List<String> projects) throws AssetException {
        for (String project : projects) {
            Json root = shared.files.json(project);
            List<Json> types = new ArrayList<>();
            // Before Tiled 1.9 the types of objects had a file of their own.
            Optional<String> older =
                    shared.files.find(project, root.get("objectTypesFile").asString(""));
            if (older.isPresent()) {
                Json file = shared.tree(older.get());
                types.addAll((file.value() instanceof List ? file : file.get("objecttypes")).list());
            }
            types.addAll(root.get("propertyTypes").list());
            Map<String, Json> own = new TreeMap<>();
            types.forEach(type -> own.put(type.get("name").asString(), type));
            for (Json type : own.values()) {
                String name = type.get("name").asString();
                Json earlier = classes.put(name, type);
                if (earlier != null && !earlier.get("members").equals(type.get("members"))) {
                    throw new AssetException(String.join(" and ", projects) + " give the class " + TypedText.quote(name)
                            + " different members. Keep one project.");
                }
            }
        }
    }

    /** Tiled 1.9 alone calls an object's or a tile's class "class", and all versions call a layer's that. */
    static String type(Json thing) {
        return thing.get("type").asString(thing.get("class").asString(""));
    }

    /**
     * The members of a class, and over them each list of properties in turn.
     *
     * @param use what has the class: a map, layer, tileset, tile or object
     */
    Map<String, Json> resolve(String type, String use, String file, Json... lists) throws AssetException {
        Json uses = classes.getOrDefault(type, Json.EMPTY).get("useAs");
        Map<String, Json> resolved = new LinkedHashMap<>();
        if (uses.isNull() || uses.list().contains(Json.of("use", use))) {
            add(defaults(type), resolved);
        }
        for (Json list : lists) {
            add(list, resolved);
        }
        details.spend(resolved.size(), file);
        return resolved;
    }

    /** As {@link #resolve}, with the class itself under "class". */
    Json properties(String title, String type, String use, String file, Json... lists) throws AssetException {
        Map<String, Json> resolved = resolve(type, use, file, lists);
        if (!type.isEmpty()) {
            resolved.putIfAbsent("class", Json.of(file, type));
        }
        return Json.of(title + " of " + file, resolved);
    }

    /** From a list of names and values, or from an object as before Tiled 1.2. */
    private void add(Json properties, Map<String, Json> into) {
        if (!(properties.value() instanceof List)) {
            properties.keys().forEach(key -> into.put(key, properties.get(key)));
            return;
        }
        for (Json property : properties.list()) {
            String name = property.get("name").asString();
            into.put(name, value(property, into.get(name)));
        }
    }

    private Json value(Json property, @Nullable Json inherited) {
        Json value = property.get("value");
        return switch (property.get("type").asString("")) {
            case "list" ->
                Json.of(
                        "list",
                        value.list().stream().map(item -> value(item, null)).toList());
            case "class" -> {
                String type = property.get("propertytype")
                        .asString(property.get("propertyType").asString(""));
                yield merged(inherited != null ? inherited : defaults(type), value);
            }
            default -> value;
        };
    }

    /** A class that holds itself, which Tiled does not allow, finds itself empty. */
    private Json defaults(String type) {
        Json known = defaults.get(type);
        if (known != null || !classes.containsKey(type) || depth == MAX_DEPTH) {
            return known != null ? known : Json.EMPTY;
        }
        defaults.put(type, Json.EMPTY);
        Map<String, Json> members = new LinkedHashMap<>();
        Json definition = classes.get(type);
        depth++;
        add(definition.get(definition.has("members") ? "members" : "properties"), members);
        depth--;
        Json all = Json.of(type, members);
        defaults.put(type, all);
        return all;
    }

    private static Json merged(Json base, Json changed) {
        if (!(base.value() instanceof Map && changed.value() instanceof Map)) {
            return changed.isNull() ? base : changed;
        }
        Map<String, Json> members = new LinkedHashMap<>();
        base.keys().forEach(key -> members.put(key, base.get(key)));
        changed.keys().forEach(key -> members.put(key, merged(base.get(key), changed.get(key))));
        return Json.of("members", members);
    }
}
