package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.level.LevelParts;
import vblank.cartridge.assets.sprite.AssetFiles;

/** Reads an orthogonal Tiled map. */
public final class TiledMap {
    private static final int ID_BITS = 0x0FFFFFFF;

    /** By the top three bits of a cell (horizontal, vertical, diagonal): the turns that follow the mirroring, if any. */
    private static final int[] TURNS = {0, 3, 2, 3, 0, 1, 2, 1};

    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    /** What a layer has of its own and from the groups around it. */
    private record Placing(
            String path,
            double x,
            double y,
            double parallaxX,
            double parallaxY,
            double opacity,
            boolean visible,
            int tint) {}

    private record Pose(Tile tile, int flips) {}

    private final AssetFiles files;
    private final TiledFiles shared;
    private final String name;
    private final Json map;
    private final LevelParts parts;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean infinite;
    private final Memo<String, TiledTileSet> inlineSets = new Memo<>();
    private final Map<Integer, List<Tile>> tilesByTint = new HashMap<>();
    private final Memo<Pose, Tile> posed = new Memo<>();

    // The cells that the map covers.
    private long left = Integer.MAX_VALUE;
    private long top = Integer.MAX_VALUE;
    private long right = Integer.MIN_VALUE;
    private long bottom = Integer.MIN_VALUE;

    public TiledMap(AssetFiles files, TiledFiles shared, Json map, String name) {
        this.files = files;
        this.shared = shared;
        this.name = name;
        this.map = map;
        parts = new LevelParts(files, name);
        tileWidth = map.get("tilewidth").asInt();
        tileHeight = map.get("tileheight").asInt();
        infinite = map.get("infinite").asBoolean(false);
    }

    public Level read() throws AssetException {
        String orientation = map.get("orientation").asString();
        if (!orientation.equals("orthogonal")) {
            throw new AssetException(name + " is a map whose orientation is " + TypedText.quote(orientation)
                    + ", which is not supported. In Tiled's Map Properties, set Orientation to Orthogonal.");
        }
        if (infinite) {
            measure(map);
        }
        if (left > right) {
            cover(0, 0, map);
        }
        parts.checkGrid(right - left, bottom - top, tileWidth, tileHeight);
        layers(map, new Placing("", (double) -left * tileWidth, (double) -top * tileHeight, 1, 1, 1, true, -1));
        int background = AssetFiles.colour(map.get("backgroundcolor"), 0, name);
        return parts.level(
                (int) (right - left) * tileWidth,
                (int) (bottom - top) * tileHeight,
                properties(map, "The map"),
                background);
    }

    private void measure(Json group) {
        for (Json layer : group.get("layers").list()) {
            measure(layer);
            for (Json chunk : layer.get("chunks").list()) {
                cover(chunk.get("x").asInt(), chunk.get("y").asInt(), chunk);
            }
        }
    }

    private void cover(long x, long y, Json sized) {
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + sized.get("width").asInt());
        bottom = Math.max(bottom, y + sized.get("height").asInt());
    }

    private void layers(Json group, Placing outer) throws AssetException {
        for (Json layer : group.get("layers").list()) {
            String type = layer.get("type").asString();
            boolean oldImage = type.equals("imagelayer"); // Before Tiled 0.15 it had x and y in place of an offset.
            var placing = new Placing(
                    (outer.path.isEmpty() ? "" : outer.path + "/")
                            + layer.get("name").asString(""),
                    outer.x
                            + layer.get("offsetx")
                                    .asDouble(oldImage ? layer.get("x").asDouble(0) : 0),
                    outer.y
                            + layer.get("offsety")
                                    .asDouble(oldImage ? layer.get("y").asDouble(0) : 0),
                    outer.parallaxX * layer.get("parallaxx").asDouble(1),
                    outer.parallaxY * layer.get("parallaxy").asDouble(1),
                    outer.opacity * layer.get("opacity").asDouble(1),
                    outer.visible && layer.get("visible").asBoolean(true),
                    TiledTileSet.multiply(outer.tint, AssetFiles.colour(layer.get("tintcolor"), -1, name)));
            String mode = layer.get("mode").asString("normal");
            if (placing.visible && !mode.equals("normal")) {
                throw new AssetException(name + " has the blend mode " + TypedText.quote(mode) + " on the layer "
                        + TypedText.quote(placing.path)
                        + ", which is not supported. In Tiled, set its Blend Mode to Normal.");
            }
            int tint = placing.tint & TiledTileSet.WHITE;
            switch (type) {
                case "group" -> layers(layer, placing);
                case "tilelayer" -> add(layer, placing, cells(layer, tint), left * tileWidth, top * tileHeight);
                case "imagelayer" -> {
                    if (!layer.get("image").asString("").isEmpty()) {
                        add(layer, placing, parts.image(TiledTileSet.picture(files, layer, name, tint)), 0, 0);
                    }
                }
                case "objectgroup" -> {
                    for (Json object : layer.get("objects").list()) {
                        parts.add(object(object, placing));
                    }
                }
                default -> throw AssetException.damaged(name, "it has a layer of the type " + TypedText.quote(type));
            }
        }
    }

    private void add(Json layer, Placing placing, TileMap cells, long x, long y) throws AssetException {
        String order = map.get("renderorder").asString("right-down");
        double originX = map.get("parallaxoriginx").asDouble(0) - (double) left * tileWidth;
        double originY = map.get("parallaxoriginy").asDouble(0) - (double) top * tileHeight;
        parts.add(new Level.Layer(
                placing.path,
                cells,
                LevelParts.axis(
                        placing.x + x,
                        placing.parallaxX,
                        originX,
                        layer.get("repeatx").asBoolean(false),
                        order.startsWith("left")),
                LevelParts.axis(
                        placing.y + y,
                        placing.parallaxY,
                        originY,
                        layer.get("repeaty").asBoolean(false),
                        order.endsWith("up")),
                placing.visible,
                placing.opacity * (placing.tint >>> 24) / 255,
                properties(layer, "The layer " + placing.path)));
    }

    private TileMap cells(Json layer, int tint) throws AssetException {
        int columns = (int) (right - left);
        int[] cells = parts.emptyCells(columns, (int) (bottom - top));
        @Nullable Tile[] looks = {};
        List<Tile> tiles = tiles(tint);
        long unread = cells.length;
        for (Json chunk : TiledCells.chunks(layer, infinite)) {
            long x = infinite ? chunk.get("x").asInt() - left : 0;
            long y = infinite ? chunk.get("y").asInt() - top : 0;
            int width = chunk.get("width").asInt(columns);
            int height = chunk.get("height").asInt(cells.length / columns);
            unread -= (long) width * height;
            if (width < 1 || height < 1 || x + width > columns || y + height > bottom - top || unread < 0) {
                throw AssetException.damaged(name, "a layer does not fit in the map");
            }
            int[] ids = TiledCells.read(layer, chunk, width * height, name);
            for (int i = 0; i < ids.length; i++) {
                int number = (ids[i] & ID_BITS) - 1;
                int cell = (int) ((y + i / width) * columns + x + i % width);
                if (number >= tiles.size() || (number >= 0 && LevelParts.isGap(tiles.get(number)))) {
                    throw missing(ids[i]);
                }
                cells[cell] = number;
                if (number >= 0 && ids[i] >>> 29 != 0) {
                    looks = looks.length == 0 ? new Tile[cells.length] : looks;
                    looks[cell] = flipped(tiles.get(number), ids[i] >>> 29);
                }
            }
        }
        return TileMap.of(tiles, tileWidth, tileHeight, columns, cells, looks);
    }

    /** The tiles of all the sets by their numbers, each of which is one less than a global ID. */
    private List<Tile> tiles(int tint) throws AssetException {
        List<Tile> tiles = tilesByTint.get(tint);
        if (tiles == null) {
            TreeMap<Long, Tile> numbered = new TreeMap<>();
            for (Json entry : map.get("tilesets").list()) {
                long first = entry.get("firstgid").asInt() - 1L;
                numbered.tailMap(first).clear();
                tileSet(entry, name, tint).tiles().forEach((id, tile) -> numbered.put(first + id, tile));
            }
            tiles = parts.tileList(numbered);
            tilesByTint.put(tint, tiles);
        }
        return tiles;
    }

    private TiledTileSet tileSet(Json entry, String owner, int tint) throws AssetException {
        if (entry.has("source")) {
            String file = files.beside(owner, entry.get("source").asString());
            return shared.tileSets.get(tint + " " + file, () -> {
                Json set = shared.tree(file);
                if (!set.has("tilewidth") || set.has("layers")) {
                    throw new AssetException(owner + " uses " + file + " as a tile set, which it is not.");
                }
                return TiledTileSet.read(files, set, file, tint);
            });
        }
        return inlineSets.get(
                tint + " " + entry.get("firstgid") + " " + owner, () -> TiledTileSet.read(files, entry, owner, tint));
    }

    private Tile flipped(Tile tile, int flips) throws AssetException {
        return posed.get(new Pose(tile, flips), () -> {
            for (AnimationFrame frame : tile.frames()) {
                files.spend((long) frame.sprite().width() * frame.sprite().height(), name);
            }
            return tile.posed(Integer.bitCount(flips) % 2 == 1, TURNS[flips]);
        });
    }

    private LevelObject object(Json own, Placing placing) throws AssetException {
        String templateFile =
                own.has("template") ? files.beside(name, own.get("template").asString()) : name;
        Json template = own.has("template") ? shared.tree(templateFile) : Json.EMPTY;
        if (own.has("template") && !template.has("object")) {
            throw new AssetException(name + " uses " + templateFile + " as a template, which it is not.");
        }
        Map<String, Json> merged = new HashMap<>();
        for (Json source : List.of(template.get("object"), own)) {
            source.keys().forEach(key -> merged.put(key, source.get(key)));
        }
        String title = "Object " + own.get("id").asString("") + " of " + name;
        Json object = Json.of(title, merged);
        Map<String, Json> properties = new LinkedHashMap<>();
        String type = TiledTileSet.type(object);
        double width = object.get("width").asDouble(0);
        double height = object.get("height").asDouble(0);
        double cornerX = 0;
        double cornerY = 0;
        Sprite sprite = null;
        if (object.has("gid")) {
            int gid = TiledCells.id(object.get("gid"));
            Json entry = Json.EMPTY;
            for (Json candidate : own.has("gid") ? map.get("tilesets").list() : List.of(template.get("tileset"))) {
                entry = candidate.get("firstgid").asInt() <= (gid & ID_BITS) ? candidate : entry;
            }
            TiledTileSet set = tileSet(entry, own.has("gid") ? name : templateFile, placing.tint & TiledTileSet.WHITE);
            Tile tile = set.tiles().get((gid & ID_BITS) - entry.get("firstgid").asInt(0));
            if (tile == null) {
                throw missing(gid);
            }
            sprite = (gid >>> 29 == 0 ? tile : flipped(tile, gid >>> 29)).at(0);
            width = width == 0 ? sprite.width() : width;
            height = height == 0 ? sprite.height() : height;
            cornerX = width * ((double) tile.x() / sprite.width() - share(set.alignment(), "left", "right"));
            cornerY = height * ((double) tile.y() / sprite.height() - share(set.alignment(), "top", "bottom"));
            properties.putAll(TiledTileSet.properties(tile.properties()));
            Json inherited = properties.remove("class");
            type = type.isEmpty() && inherited != null ? inherited.asString() : type;
        }
        if (object.has("text")) {
            properties.put("text", object.get("text").get("text"));
        }
        properties.putAll(TiledTileSet.properties(template.get("object").get("properties")));
        properties.putAll(TiledTileSet.properties(own.get("properties")));
        String shape = SHAPES.stream()
                .filter(key ->
                        object.has(key) && !Boolean.FALSE.equals(object.get(key).value()))
                .findFirst()
                .orElse("rectangle");
        List<LevelObject.Corner> points = new ArrayList<>();
        for (Json point :
                object.get(object.has("polygon") ? "polygon" : "polyline").list()) {
            points.add(new LevelObject.Corner(
                    point.get("x").asDouble(), point.get("y").asDouble()));
        }
        double rotation = object.get("rotation").asDouble(0) / 180 * Math.PI;
        double cos = StrictMath.cos(rotation);
        double sin = StrictMath.sin(rotation);
        return new LevelObject(
                own.get("id").asString(""),
                object.get("name").asString(""),
                type,
                placing.path,
                placing.x + own.get("x").asDouble(0) + cornerX * cos - cornerY * sin,
                placing.y + own.get("y").asDouble(0) + cornerX * sin + cornerY * cos,
                width,
                height,
                rotation,
                placing.visible && object.get("visible").asBoolean(true),
                shape,
                points,
                Optional.ofNullable(sprite),
                Json.of(title, properties));
    }

    /** How far along a tile object its pivot lies. */
    private static double share(String alignment, String start, String end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    }

    private Json properties(Json owner, String title) {
        return Json.of(title + " of " + name, TiledTileSet.properties(owner.get("properties")));
    }

    private AssetException missing(int gid) {
        return new AssetException(name + " uses tile " + (gid & ID_BITS)
                + ", which none of its tile sets has. In Tiled," + " erase the tiles that are marked as missing.");
    }
}
