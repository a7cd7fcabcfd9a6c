package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.sprite.AssetFiles;

/**
 * A tile set of Tiled's: one sheet, or a collection of pictures.
 *
 * @param tiles by ID; a collection may have gaps
 * @param alignment the corner or side by which its tile objects are placed
 */
record TiledTileSet(SortedMap<Integer, Tile> tiles, String alignment) {
    /** The tint that changes nothing. */
    static final int WHITE = 0xFFFFFF;

    static TiledTileSet read(AssetFiles files, Json set, String name, int tint) throws AssetException {
        if (set.get("tilerendersize").asString("tile").equals("grid")) {
            throw new AssetException(name + " stretches tiles to the grid, which is not supported. In Tiled, set the"
                    + " tile set's Tile Render Size to Tile Size.");
        }
        Map<Integer, Json> details = new HashMap<>();
        if (set.get("tiles").value() instanceof Map) { // Before Tiled 1.2.
            set.get("tiles")
                    .keys()
                    .forEach(id -> details.put(
                            Json.of(name, id).asInt(), set.get("tiles").get(id)));
        } else {
            set.get("tiles").list().forEach(tile -> details.put(tile.get("id").asInt(), tile));
        }
        SortedMap<Integer, Sprite> sprites = new TreeMap<>();
        if (set.has("image")) {
            List<Sprite> cut = files.sheet(
                    picture(files, set, name, tint),
                    set.get("tilewidth").asInt(),
                    set.get("tileheight").asInt(),
                    set.get("margin").asInt(0),
                    set.get("spacing").asInt(0),
                    name);
            cut.forEach(sprite -> sprites.put(sprites.size(), sprite));
        }
        for (var tile : new TreeMap<>(details).entrySet()) {
            Json detail = tile.getValue();
            if (detail.has("image")) {
                ArgbImage whole = picture(files, detail, name, tint);
                ArgbImage part = files.cut(
                        whole,
                        detail.get("x").asInt(0),
                        detail.get("y").asInt(0),
                        detail.get("width").asInt(whole.width),
                        detail.get("height").asInt(whole.height),
                        name);
                sprites.put(tile.getKey(), files.sprite(part, name));
            }
        }
        SortedMap<Integer, Tile> tiles = new TreeMap<>();
        Json offset = set.get("tileoffset");
        for (var tile : sprites.entrySet()) {
            Json detail = details.getOrDefault(tile.getKey(), Json.EMPTY);
            Map<String, Json> properties =
                    properties(set.get("tileproperties").get(tile.getKey().toString()));
            properties.putAll(properties(detail.get("properties")));
            if (!type(detail).isEmpty()) {
                properties.putIfAbsent("class", Json.of(name, type(detail)));
            }
            tiles.put(
                    tile.getKey(),
                    new Tile(
                            frames(detail, tile.getValue(), sprites, name),
                            offset.get("x").asInt(0),
                            offset.get("y").asInt(0),
                            properties.isEmpty()
                                    ? Json.EMPTY
                                    : Json.of("Tile " + tile.getKey() + " of " + name, properties)));
        }
        return new TiledTileSet(
                tiles, set.get("objectalignment").asString("unspecified").replace("unspecified", "bottomleft"));
    }

    /** The picture of a tile set, a tile or an image layer, without its transparent colour, and tinted. */
    static ArgbImage picture(AssetFiles files, Json owner, String name, int tint) throws AssetException {
        String path = owner.get("image").asString();
        if (path.isEmpty()) {
            throw new AssetException(
                    name + " has a picture embedded in it, which is not supported. Save it as a PNG file.");
        }
        ArgbImage picture = files.picture(files.beside(name, path));
        int key = AssetFiles.colour(owner.get("transparentcolor"), 0, name);
        if (key == 0 && tint == WHITE) {
            return picture;
        }
        ArgbImage changed = files.cut(picture, 0, 0, picture.width, picture.height, name);
        changed.recolour(argb -> argb == key ? 0 : multiply(argb, 0xFF000000 | tint));
        return changed;
    }

    static int multiply(int argb, int tint) {
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            product |= ArgbImage.times(argb >> shift & 0xFF, tint >> shift & 0xFF) << shift;
        }
        return product;
    }

    /** Values by name, from a list of names and values, or from an object as in XML and before Tiled 1.2. */
    static Map<String, Json> properties(Json properties) {
        Map<String, Json> values = new LinkedHashMap<>();
        if (properties.value() instanceof List) {
            properties
                    .list()
                    .forEach(property -> values.put(property.get("name").asString(), value(property)));
        } else {
            properties.keys().forEach(key -> values.put(key, properties.get(key)));
        }
        return values;
    }

    /** Tiled 1.9 alone calls it class. */
    static String type(Json thing) {
        return thing.get("type").asString(thing.get("class").asString(""));
    }

    private static Json value(Json property) {
        Json value = property.get("value");
        return type(property).equals("list")
                ? Json.of("list", value.list().stream().map(TiledTileSet::value).toList())
                : value;
    }

    private static List<AnimationFrame> frames(Json tile, Sprite still, Map<Integer, Sprite> sprites, String name)
            throws AssetException {
        List<AnimationFrame> frames = new ArrayList<>();
        for (Json frame : tile.get("animation").list()) {
            Sprite sprite = sprites.get(frame.get("tileid").asInt());
            if (sprite == null) {
                throw AssetException.damaged(
                        name, "an animation shows tile " + frame.get("tileid") + ", which is not there");
            }
            frames.add(
                    new AnimationFrame(sprite, Math.max(1, frame.get("duration").asInt()) / 1000.0));
        }
        return frames.isEmpty() ? List.of(new AnimationFrame(still, 1)) : frames;
    }
}
