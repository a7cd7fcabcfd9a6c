package vblank.project.map;

import java.util.List;
import java.util.Optional;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.Xml;
import vblank.project.art.Grid;

/** A part of a Tiled file, in XML or in JSON. It is changed in place, so what the editor does not know stays. */
sealed interface Node permits XmlNode, JsonNode {
    /** A kind of child: its XML tag, the XML element around all of its kind if there is one, and its JSON list. */
    enum Part {
        TILE_SET("tileset", "", "tilesets"),
        TILE("tile", "", "tiles"),
        TILE_LAYER("layer", "", "layers"),
        OBJECT_LAYER("objectgroup", "", "layers"),
        IMAGE_LAYER("imagelayer", "", "layers"),
        GROUP("group", "", "layers"),
        OBJECT("object", "", "objects"),
        PROPERTY("property", "properties", "properties"),
        TERRAIN_SET("wangset", "wangsets", "wangsets"),
        TERRAIN("wangcolor", "", "colors"),
        TERRAIN_TILE("wangtile", "", "wangtiles");

        final String tag;
        final String wrapper;
        final String list;

        Part(String tag, String wrapper, String list) {
            this.tag = tag;
            this.wrapper = wrapper;
            this.list = list;
        }
    }

    static Node read(byte[] file, String name) throws AssetException {
        return Xml.is(file) ? XmlNode.read(file, name) : JsonNode.read(file, name);
    }

    /** A value as text, with commas between the members of a list. It is empty if there is none. */
    String get(String key);

    /** Sets a text, number, boolean or list of numbers. */
    Node set(String key, Object value);

    /** Whether a layer is of this kind. */
    boolean is(Part part);

    /** The children that share this part's list: for a kind of layer, all the layers. */
    List<Node> all(Part part);

    /** Adds a child after the others of its list. */
    Node add(Part part);

    void remove(Part part, Node child);

    void swap(Node layer, Node other);

    /** The path of a tile set's picture, or nothing. */
    String picture();

    void picture(String path, int width, int height);

    /** The cells of a tile layer. */
    Grid cells(String file) throws AssetException;

    void cells(Grid cells);

    /** The whole file, if this is its root. */
    byte[] bytes();

    default double number(String key) {
        return get(key).isBlank() ? 0 : Double.parseDouble(get(key));
    }

    default int whole(String key) {
        return (int) (long) number(key);
    }

    default Optional<Node> find(Part part, String key, Object value) {
        return all(part).stream()
                .filter(child -> child.get(key).equals(value.toString()))
                .findFirst();
    }

    /** Sets a number, with no fraction if it has none. */
    default Node place(String key, double value) {
        return set(key, value == Math.rint(value) ? (Object) (long) value : (Object) value);
    }
}
