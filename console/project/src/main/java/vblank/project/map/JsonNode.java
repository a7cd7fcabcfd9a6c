package vblank.project.map;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.JsonFile;
import vblank.project.art.Grid;
import vblank.project.art.JsonTree;
import vblank.project.map.Node.Part;

/** An object in a {@code .tmj} or {@code .tsj} file. */
final class JsonNode implements Node {
    private final Map<String, @Nullable Object> members;

    private JsonNode(Map<String, @Nullable Object> members) {
        this.members = members;
    }

    static JsonNode read(byte[] file, String name) throws AssetException {
        return new JsonNode(JsonTree.of(JsonFile.parse(file, name)));
    }

    @Override
    public String get(String key) {
        return members.get(key) instanceof List<?> list
                ? list.stream().map(String::valueOf).collect(joining(","))
                : Objects.toString(members.get(key), "");
    }

    @Override
    public Node set(String key, Object value) {
        members.put(key, value);
        return this;
    }

    @Override
    public boolean is(Part part) {
        return get("type").equals(type(part));
    }

    @Override
    @SuppressWarnings("unchecked") // The keys of JSON are strings.
    public List<Node> all(Part part) {
        List<?> list = members.get(part.list) instanceof List<?> found ? found : List.of();
        return list.stream()
                .filter(Map.class::isInstance)
                .<Node>map(child -> new JsonNode((Map<String, @Nullable Object>) child))
                .toList();
    }

    @Override
    public Node add(Part part) {
        // Unlike its XML, Tiled's JSON has no defaults for these.
        Map<String, @Nullable Object> child = switch (part) {
            case TILE_LAYER, OBJECT_LAYER ->
                JsonTree.object("type", type(part), "x", 0, "y", 0, "opacity", 1, "visible", true);
            case OBJECT -> JsonTree.object("name", "", "type", "", "rotation", 0, "visible", true);
            default -> JsonTree.object();
        };
        if (part == Part.OBJECT_LAYER) child.put(Part.OBJECT.list, new ArrayList<>());
        list(part).add(child);
        return new JsonNode(child);
    }

    @Override
    public void remove(Part part, Node child) {
        list(part).remove(all(part).indexOf(child));
    }

    @Override
    public void swap(Node layer, Node other) {
        Collections.swap(
                list(Part.GROUP),
                all(Part.GROUP).indexOf(layer),
                all(Part.GROUP).indexOf(other));
    }

    @Override
    public String picture() {
        return get("image");
    }

    @Override
    public void picture(String path, int width, int height) {
        set("image", path).set("imagewidth", width).set("imageheight", height);
    }

    @Override
    public Grid cells(String file) throws AssetException {
        return CellData.read(this, this, Objects.requireNonNullElse(members.get("data"), ""), file);
    }

    @Override
    public void cells(Grid cells) {
        Object data = get("encoding").equals("base64")
                ? CellData.base64(cells, this)
                : Arrays.stream(cells.cells()).mapToObj(Integer::toUnsignedLong).toList();
        set("width", cells.width()).set("height", cells.height()).set("data", data);
    }

    @Override
    public byte[] bytes() {
        return JsonTree.bytes(members);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two layers that look alike are still two.
    public boolean equals(Object other) {
        return other instanceof JsonNode that && members == that.members;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(members);
    }

    @SuppressWarnings("unchecked") // JsonTree's lists hold anything.
    private List<Object> list(Part part) {
        if (members.computeIfAbsent(part.list, key -> new ArrayList<>()) instanceof List<?> list)
            return (List<Object>) list;
        throw new IllegalArgumentException("A very old Tiled wrote this file. Save it with a newer one first.");
    }

    private static String type(Part part) {
        return part == Part.TILE_LAYER ? "tilelayer" : part.tag;
    }
}
