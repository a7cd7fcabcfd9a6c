package vblank.cartridge.assets.ldtk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Piece;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.level.LevelParts;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.sprite.AssetFiles;

/** Reads one level of an LDtk project. */
public final class LdtkLevel {
    /** The side of a cell of a background that is too large to be one picture. */
    private static final int BACKGROUND_CELL = 128;

    private record Choice(String world, Json level) {}

    private final AssetFiles files;
    private final LdtkTiles shared;
    private final String name;
    private final Json project;
    private final LevelParts parts;

    public LdtkLevel(LdtkTiles shared, Json project, String name) {
        this.shared = shared;
        this.name = name;
        this.project = project;
        files = shared.files;
        parts = new LevelParts(files, name);
    }

    /** The level with this identifier or iid, or else the first. */
    public Level read(@Nullable String id) throws AssetException {
        Json level = find(id);
        if (!level.has("layerInstances")) {
            level = files.json(files.beside(name, level.get("externalRelPath").asString()));
        }
        int width = level.get("pxWid").asInt();
        int height = level.get("pxHei").asInt();
        if (level.has("bgRelPath") && level.has("__bgPos")) {
            background(level);
        }
        List<Json> layers = level.get("layerInstances").list();
        for (int i = layers.size() - 1; i >= 0; i--) {
            layer(layers.get(i), width, height);
        }
        return parts.level(
                width, height, fields(level, "identifier"), AssetFiles.colour(level.get("__bgColor"), 0, name));
    }

    private Json find(@Nullable String id) throws AssetException {
        List<Choice> levels = new ArrayList<>();
        project.get("levels").list().forEach(level -> levels.add(new Choice("World", level)));
        for (Json world : project.get("worlds").list()) {
            world.get("levels")
                    .list()
                    .forEach(level ->
                            levels.add(new Choice(world.get("identifier").asString(), level)));
        }
        for (Choice choice : levels) {
            if (id == null || id.equals(choice.level.get("iid").asString(""))) {
                return choice.level;
            }
        }
        boolean withWorld = id != null && id.contains("/");
        return Names.choose(
                        levels,
                        choice -> (withWorld ? choice.world + "/" : "")
                                + choice.level.get("identifier").asString(),
                        id == null ? "Level_0" : id,
                        name + " has no level")
                .level;
    }

    private void background(Json level) throws AssetException {
        ArgbImage source =
                files.picture(files.beside(name, level.get("bgRelPath").asString()));
        Json crop = level.get("__bgPos").get("cropRect");
        Json scale = level.get("__bgPos").get("scale");
        Json corner = level.get("__bgPos").get("topLeftPx");
        boolean repeats = level.get("bgPos").asString("").equals("Repeat");
        double scaleX = repeats ? 1 : scale.get(0).asDouble();
        double scaleY = repeats ? 1 : scale.get(1).asDouble();
        int width = repeats ? level.get("pxWid").asInt() : (int) (crop.get(2).asDouble() * scaleX + 0.5);
        int height = repeats ? level.get("pxHei").asInt() : (int) (crop.get(3).asDouble() * scaleY + 0.5);
        double startX = repeats
                ? (source.width - width) * level.get("bgPivotX").asDouble(0)
                : crop.get(0).asDouble();
        double startY = repeats
                ? (source.height - height) * level.get("bgPivotY").asDouble(0)
                : crop.get(1).asDouble();
        boolean whole = Math.max(width, height) <= Sprite.MAX_SIDE && (long) width * height <= ArgbImage.MAX_PIXELS;
        // If a cell holds a whole number of repeats, all but those at the edges are alike.
        int cellWidth =
                whole ? width : repeats ? Math.max(1, BACKGROUND_CELL / source.width) * source.width : BACKGROUND_CELL;
        int cellHeight = whole
                ? height
                : repeats ? Math.max(1, BACKGROUND_CELL / source.height) * source.height : BACKGROUND_CELL;
        int columns = (width - 1) / Math.max(1, cellWidth) + 1;
        int rows = (height - 1) / Math.max(1, cellHeight) + 1;
        parts.checkGrid(columns, rows, cellWidth, cellHeight);
        int[] cells = parts.emptyCells(columns, rows);
        List<Tile> tiles = new ArrayList<>();
        Memo<List<Integer>, Integer> numbers = new Memo<>();
        for (int cell = 0; cell < cells.length; cell++) {
            int left = cell % columns * cellWidth;
            int top = cell / columns * cellHeight;
            int across = Math.min(cellWidth, width - left);
            int down = Math.min(cellHeight, height - top);
            cells[cell] = numbers.get(List.of(repeats ? 0 : cell, across, down), () -> {
                var shown = new ArgbImage(across, down, "The background of a level in " + name);
                Arrays.setAll(shown.argb, i -> {
                    int x = (int) Math.floor(startX + (left + i % across + 0.5) / scaleX);
                    int y = (int) Math.floor(startY + (top + Math.floorDiv(i, across) + 0.5) / scaleY);
                    return source.argb[Math.floorMod(y, source.height) * source.width + Math.floorMod(x, source.width)];
                });
                tiles.add(new Tile(Tile.of(files.sprite(shown, name)).frames(), 0, down - cellHeight, Json.EMPTY));
                return tiles.size() - 1;
            });
        }
        parts.add(new Level.Layer(
                "background image",
                TileMap.of(tiles, cellWidth, cellHeight, columns, cells, new Tile[0]),
                LevelParts.axis(repeats ? 0 : corner.get(0).asDouble(), 1, 0, false, false),
                LevelParts.axis(repeats ? 0 : corner.get(1).asDouble(), 1, 0, false, false),
                true,
                1,
                Json.EMPTY));
    }

    private void layer(Json layer, int width, int height) throws AssetException {
        String title = layer.get("__identifier").asString();
        int x = layer.get("__pxTotalOffsetX").asInt(0);
        int y = layer.get("__pxTotalOffsetY").asInt(0);
        boolean visible = layer.get("visible").asBoolean(true);
        boolean entities = layer.get("__type").asString().equals("Entities");
        Json definition = definition("layers", layer.get("layerDefUid"));
        List<LevelObject> objects = new ArrayList<>();
        for (Json entity : layer.get("entityInstances").list()) {
            objects.add(entity(entity, title, x, y, visible));
            parts.add(objects.get(objects.size() - 1));
        }
        double lagX = definition.get("parallaxFactorX").asDouble(0);
        double lagY = definition.get("parallaxFactorY").asDouble(0);
        // A layer that shrinks with distance does so about the level's corner. Any other lags about the level's middle.
        boolean shrinks = definition.get("parallaxScaling").asBoolean(true);
        double scale = shrinks ? Math.max(0.01, 1 - lagX) : 1;
        parts.add(new Level.Layer(
                title,
                entities
                        ? LevelParts.NO_CELLS
                        : new LdtkCells(shared, parts, layer, definition, name)
                                .read(definition("tilesets", layer.get("__tilesetDefUid"))),
                LevelParts.axis(entities ? 0 : x * scale, 1 - lagX, shrinks ? 0 : width / 2.0, false, false),
                LevelParts.axis(entities ? 0 : y * scale, 1 - lagY, shrinks ? 0 : height / 2.0, false, false),
                visible,
                layer.get("__opacity").asDouble(1),
                Json.EMPTY,
                entities ? Level.Kind.OBJECTS : Level.Kind.TILES,
                "normal",
                scale,
                objects));
    }

    private LevelObject entity(Json entity, String layer, int x, int y, boolean visible) throws AssetException {
        String type = entity.get("__identifier").asString();
        int width = entity.get("width").asInt();
        int height = entity.get("height").asInt();
        Json rectangle = entity.get("__tile");
        Json set = definition("tilesets", rectangle.get("tilesetUid"));
        Optional<Tile> tile = Optional.empty();
        List<Piece> pieces = List.of();
        if (rectangle.has("w") && set.has("relPath")) {
            tile = Optional.of(shared.region(
                    set,
                    rectangle.get("x").asInt(),
                    rectangle.get("y").asInt(),
                    rectangle.get("w").asInt(),
                    rectangle.get("h").asInt(),
                    name));
            pieces = LdtkEntityPieces.of(shared, entity, definition("entities", entity.get("defUid")), set, name);
        }
        Json place = entity.get("px");
        Json pivot = entity.get("__pivot");
        return new LevelObject(
                entity.get("iid").asString(""),
                type,
                type,
                layer,
                place.get(0).asDouble() + x - width * pivot.get(0).asDouble(0),
                place.get(1).asDouble() + y - height * pivot.get(1).asDouble(0),
                width,
                height,
                0,
                visible,
                "rectangle",
                List.of(),
                tile.map(still -> still.at(0)),
                fields(entity, "__identifier"),
                tile,
                pieces);
    }

    private Json fields(Json owner, String titleKey) {
        Map<String, Json> fields = new LinkedHashMap<>();
        owner.get("fieldInstances")
                .list()
                .forEach(field -> fields.put(field.get("__identifier").asString(), field.get("__value")));
        if (owner.get("__tags").size() > 0) {
            fields.putIfAbsent("tags", owner.get("__tags"));
        }
        return Json.of(owner.get(titleKey).asString() + " in " + name, fields);
    }

    /** It is empty if there is none, or if it was deleted. */
    private Json definition(String kind, Json uid) {
        return project.get("defs").get(kind).list().stream()
                .filter(definition -> !uid.isNull() && definition.get("uid").equals(uid))
                .findFirst()
                .orElse(Json.EMPTY);
    }
}
