package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.JsonFile;
import vblank.cartridge.assets.data.Xml;
import vblank.cartridge.assets.data.XmlFile;

/** Turns Tiled's XML maps, tile sets and templates into the shape of its JSON ones, so that one reader serves both. */
public final class TiledXml {
    private TiledXml() {}

    /** An XML file in the shape of JSON, or a JSON file as it is. */
    public static Json orJson(byte[] file, String name) throws AssetException {
        if (!Xml.is(file)) {
            return JsonFile.parse(file, name);
        }
        Xml root = XmlFile.parse(file, name);
        Map<String, Object> tree = convert(root, name);
        tree.put("type", root.tag());
        return Json.of(name, tree);
    }

    private static Map<String, Object> convert(Xml element, String name) {
        Map<String, Object> tree = new TreeMap<>(element.attributes());
        Map<String, List<Object>> lists = new TreeMap<>();
        for (Xml child : element.children()) {
            switch (child.tag()) {
                case "layer", "objectgroup", "imagelayer", "group" -> {
                    Map<String, Object> layer = convert(child, name);
                    layer.put("type", child.tag().equals("layer") ? "tilelayer" : child.tag());
                    if (element.tag().equals("tile")) {
                        tree.put("objectgroup", layer);
                    } else {
                        lists.computeIfAbsent("layers", key -> new ArrayList<>())
                                .add(layer);
                    }
                }
                case "tileset", "tile", "object", "chunk" -> {
                    Json member =
                            Json.of(name, child.tag().equals("chunk") ? cells(child, name) : convert(child, name));
                    if (element.tag().equals("template")) {
                        tree.put(child.tag(), member);
                    } else {
                        lists.computeIfAbsent(child.tag() + "s", key -> new ArrayList<>())
                                .add(member);
                    }
                }
                case "data" -> tree.putAll(cells(child, name));
                case "image" -> {
                    tree.put("image", child.attribute("source"));
                    tree.put("transparentcolor", child.attribute("trans"));
                    child.all("data").forEach(data -> tree.put(EmbeddedData.PICTURE, data.text()));
                }
                case "properties" -> tree.put("properties", properties(child, name));
                case "objecttype" ->
                    lists.computeIfAbsent("objecttypes", key -> new ArrayList<>())
                            .add(Map.of("name", child.attribute("name"), "properties", properties(child, name)));
                case "animation" ->
                    tree.put(
                            "animation",
                            child.all("frame").stream().map(Xml::attributes).toList());
                case "tileoffset" -> tree.put("tileoffset", child.attributes());
                case "ellipse", "point", "capsule" -> tree.put(child.tag(), true);
                case "polygon", "polyline" -> tree.put(child.tag(), child.attribute("points"));
                case "text" -> tree.put("text", Map.of("text", child.text()));
                default -> {} // What only the editor needs.
            }
        }
        tree.putAll(lists);
        return tree;
    }

    /** The cells of a layer or a chunk are its text, or else one element each. */
    private static Map<String, Object> cells(Xml data, String name) {
        List<Xml> tiles = data.all("tile");
        if (!tiles.isEmpty()) {
            Map<String, Object> tree = new TreeMap<>(data.attributes());
            tree.put(
                    "data",
                    tiles.stream()
                            .map(tile -> tile.attributes().getOrDefault("gid", "0"))
                            .toList());
            return tree;
        }
        Map<String, Object> tree = convert(data, name);
        tree.put("data", data.text());
        return tree;
    }

    private static List<Json> properties(Xml properties, String name) {
        return properties.all("property").stream()
                .map(property -> property(property, name))
                .toList();
    }

    private static Json property(Xml property, String name) {
        Map<String, Object> tree = new TreeMap<>(property.attributes());
        tree.put(
                "value",
                property.attribute("type").equals("list")
                        ? property.all("item").stream()
                                .map(item -> property(item, name))
                                .toList()
                        : value(property, name));
        return Json.of(name, tree);
    }

    /** Inside a class, JSON gives values alone, without their types. */
    private static Map<String, Object> members(Xml properties, String name) {
        Map<String, Object> values = new LinkedHashMap<>();
        properties.all("property").forEach(property -> values.put(property.attribute("name"), value(property, name)));
        return values;
    }

    private static Object value(Xml property, String name) {
        String text = property.attributes()
                .getOrDefault("value", property.attributes().getOrDefault("default", property.text()));
        Json typed =
                Json.of(name + ": the property " + property.attribute("name"), text.isBlank() ? null : text.strip());
        return switch (property.attribute("type")) {
            case "int", "float", "object" -> typed.asDouble(0);
            case "bool" -> typed.asBoolean(false);
            case "class" ->
                property.all("properties").stream()
                        .findFirst()
                        .map(inner -> members(inner, name))
                        .orElse(Map.of());
            case "list" ->
                property.all("item").stream().map(item -> value(item, name)).toList();
            default -> text;
        };
    }
}
