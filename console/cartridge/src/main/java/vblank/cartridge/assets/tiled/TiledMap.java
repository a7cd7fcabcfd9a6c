package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Corner;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.level.LevelParts;
import vblank.cartridge.assets.sprite.AssetFiles;
import vblank.machine.model.BlendMode;

/** Reads a Tiled map: its layers, and through them its cells and objects. */
public final class TiledMap {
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

    /** An object, and how far down the screen its pivot lies. */
    private record Standing(LevelObject object, double y) {}

    private final TiledFiles shared;
    private final AssetFiles files;
    private final String name;
    private final Json map;
    private final LevelParts parts;
    private final TiledProject project;
    private final TiledTiles tiles;
    private final TiledGrid grid;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean infinite;

    // The cells that the map covers.
    private long left = Integer.MAX_VALUE;
    private long top = Integer.MAX_VALUE;
    private long right = Integer.MIN_VALUE;
    private long bottom = Integer.MIN_VALUE;

    public TiledMap(TiledFiles shared, Json map, String name) throws AssetException {
        this.shared = shared;
        this.name = name;
        this.map = map;
        files = shared.files;
        parts = new LevelParts(files, name);
        project = shared.project(name);
        tiles = new TiledTiles(shared, project, map, name);
        tileWidth = map.get("tilewidth").asInt();
        tileHeight = map.get("tileheight").asInt();
        infinite = map.get("infinite").asBoolean(false);
        if (infinite) {
            measure(map);
        }
        if (left > right) {
            cover(0, 0, map);
        }
        parts.checkGrid(right - left, bottom - top, tileWidth, tileHeight);
        grid = new TiledGrid(map, (int) left, (int) top, (int) (right - left), (int) (bottom - top), name);
    }

    public Level read() throws AssetException {
        layers(map, new Placing("", 0 - grid.origin.x(), 0 - grid.origin.y(), 1, 1, 1, true, -1));
        int background = AssetFiles.colour(map.get("backgroundcolor"), 0, name);
        return parts.level(grid.width, grid.height, properties(map, "map", "The map"), background);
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
            int tint = placing.tint & TiledTileSet.WHITE;
            switch (type) {
                case "group" -> {
                    add(layer, placing, Level.Kind.GROUP, LevelParts.NO_CELLS, List.of());
                    layers(layer, placing);
                }
                case "tilelayer" -> add(layer, placing, Level.Kind.TILES, grid.lay(cells(layer, tint)), List.of());
                case "imagelayer" -> image(layer, placing, tint);
                case "objectgroup" ->
                    add(layer, placing, Level.Kind.OBJECTS, LevelParts.NO_CELLS, objects(layer, placing, tint));
                default -> throw AssetException.damaged(name, "it has a layer of the type " + TypedText.quote(type));
            }
        }
    }

    /** With no picture, or hidden after its picture was deleted, it has only properties, like an empty group. */
    private void image(Json layer, Placing placing, int tint) throws AssetException {
        boolean unused = !placing.visible
                && files.find(name, layer.get("image").asString("")).isEmpty();
        if (TiledTileSet.hasPicture(layer) && !unused) {
            add(
                    layer,
                    placing,
                    Level.Kind.TILES,
                    parts.image(TiledTileSet.picture(files, layer, name, tint)),
                    List.of());
        } else {
            add(layer, placing, Level.Kind.GROUP, LevelParts.NO_CELLS, List.of());
        }
    }

    private void add(Json layer, Placing placing, Level.Kind kind, TileMap cells, List<LevelObject> objects)
            throws AssetException {
        // Cells are counted from the level's corner, and objects have their layer's offset in their own places.
        Corner shift = layer.get("type").asString().equals("imagelayer") ? new Corner(0, 0) : grid.origin;
        double x = kind == Level.Kind.OBJECTS ? 0 : placing.x + shift.x();
        double y = kind == Level.Kind.OBJECTS ? 0 : placing.y + shift.y();
        double originX = map.get("parallaxoriginx").asDouble(0) - grid.origin.x();
        double originY = map.get("parallaxoriginy").asDouble(0) - grid.origin.y();
        String order = map.get("renderorder").asString("right-down");
        String blend = layer.get("mode").asString("normal");
        var unused = BlendMode.named(blend); // It refuses one that cannot be drawn.
        parts.add(new Level.Layer(
                placing.path,
                cells,
                LevelParts.axis(
                        x, placing.parallaxX, originX, layer.get("repeatx").asBoolean(false), order.startsWith("left")),
                LevelParts.axis(
                        y, placing.parallaxY, originY, layer.get("repeaty").asBoolean(false), order.endsWith("up")),
                placing.visible,
                placing.opacity * (placing.tint >>> 24) / 255,
                properties(layer, "layer", "The layer " + placing.path),
                kind,
                blend,
                1,
                objects));
    }

    private TileMap cells(Json layer, int tint) throws AssetException {
        // A layer may have been left larger than its map.
        int columns =
                (int) Math.max(right - left, infinite ? 0 : layer.get("width").asInt(0));
        int rows =
                (int) Math.max(bottom - top, infinite ? 0 : layer.get("height").asInt(0));
        parts.checkGrid(columns, rows, tileWidth, tileHeight);
        int[] cells = parts.emptyCells(columns, rows);
        @Nullable Tile[] looks = {};
        List<Tile> list = tiles.list(tint, parts);
        boolean hexagonal = grid.orientation.equals("hexagonal");
        long unread = cells.length;
        for (Json chunk : TiledCells.chunks(layer, infinite)) {
            long x = infinite ? chunk.get("x").asInt() - left : 0;
            long y = infinite ? chunk.get("y").asInt() - top : 0;
            int width = chunk.get("width").asInt(columns);
            int height = chunk.get("height").asInt(rows);
            unread -= (long) width * height;
            if (width < 1 || height < 1 || x + width > columns || y + height > rows || unread < 0) {
                throw AssetException.damaged(name, "a layer does not fit in the map");
            }
            int[] ids = TiledCells.read(layer, chunk, width * height, name);
            for (int i = 0; i < ids.length; i++) {
                int cell = (int) ((y + i / width) * columns + x + i % width);
                cells[cell] = TiledTiles.number(ids[i]);
                Tile look = tiles.look(ids[i], list, tint, hexagonal);
                if (look != null) {
                    looks = looks.length == 0 ? new Tile[cells.length] : looks;
                    looks[cell] = look;
                }
            }
        }
        return TileMap.of(list, tileWidth, tileHeight, columns, cells, looks);
    }

    /** Adds a layer's objects to the level in the order of the file, and gives them in the order that they are drawn. */
    private List<LevelObject> objects(Json layer, Placing placing, int tint) throws AssetException {
        UnaryOperator<Corner> projection = grid.projection(placing.x, placing.y);
        String alignment = grid.orientation.equals("isometric") ? "bottom" : "bottomleft";
        List<Standing> drawn = new ArrayList<>();
        for (Json own : layer.get("objects").list()) {
            var object = new TiledObject(shared, project, own, name);
            Corner pivot = projection.apply(object.position());
            LevelObject read = object.hasTile()
                    ? object.picture(placing.path, placing.visible, pivot, object.tile(tiles, map, tint), alignment)
                    : object.shape(placing.path, placing.visible, projection);
            parts.add(read);
            drawn.add(new Standing(read, pivot.y()));
        }
        if (!layer.get("draworder").asString("topdown").equals("index")) {
            drawn.sort(Comparator.comparingDouble(Standing::y));
        }
        return drawn.stream().map(Standing::object).toList();
    }

    private Json properties(Json owner, String use, String title) throws AssetException {
        return project.properties(title, owner.get("class").asString(""), use, name, owner.get("properties"));
    }
}
