package vblank.cartridge.assets.ldtk;

import java.util.ArrayList;
import java.util.Arrays;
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
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.level.LevelParts;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.sprite.AssetFiles;

/** Reads one level of an LDtk project. The editor has already run its rules, and lists the tiles that they placed. */
public final class LdtkLevel {
    /** A tile of the sheet at (sourceX, sourceY), laid at (x, y) from the corner of one cell. */
    private record Laid(int sourceX, int sourceY, int flips, int opacity, long x, long y) {}

    private record Choice(String world, Json level) {}

    private final AssetFiles files;
    private final LdtkTiles shared;
    private final String name;
    private final Json project;
    private final LevelParts parts;
    private final Memo<Json, Sprite> entitySprites = new Memo<>();

    public LdtkLevel(AssetFiles files, LdtkTiles shared, Json project, String name) {
        this.files = files;
        this.shared = shared;
        this.name = name;
        this.project = project;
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
        var shown = new ArgbImage(width, height, "The background of a level in " + name);
        Arrays.setAll(shown.argb, i -> {
            int x = Math.floorMod((int) Math.floor(startX + (i % width + 0.5) / scaleX), source.width);
            int y = Math.floorMod((int) Math.floor(startY + (Math.floorDiv(i, width) + 0.5) / scaleY), source.height);
            return source.argb[y * source.width + x];
        });
        parts.add(new Level.Layer(
                "background image",
                parts.image(shown),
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
        if (layer.get("__type").asString().equals("Entities")) {
            for (Json entity : layer.get("entityInstances").list()) {
                parts.add(entity(entity, title, x, y, visible));
            }
            return;
        }
        Json definition = definition("layers", layer.get("layerDefUid"));
        double lagX = definition.get("parallaxFactorX").asDouble(0);
        double lagY = definition.get("parallaxFactorY").asDouble(0);
        if (visible && lagX != 0 && definition.get("parallaxScaling").asBoolean(false)) {
            throw new AssetException(
                    name + " scales the layer " + TypedText.quote(title) + " with its parallax, which is"
                            + " not supported. In LDtk's layer settings, turn off the scaling beside the parallax.");
        }
        parts.add(new Level.Layer(
                title,
                cells(layer, definition),
                LevelParts.axis(x, 1 - lagX, width / 2.0, false, false),
                LevelParts.axis(y, 1 - lagY, height / 2.0, false, false),
                visible,
                layer.get("__opacity").asDouble(1),
                Json.EMPTY));
    }

    private TileMap cells(Json layer, Json definition) throws AssetException {
        int columns = layer.get("__cWid").asInt();
        int grid = layer.get("__gridSize").asInt();
        parts.checkGrid(columns, layer.get("__cHei").asInt(), grid, grid);
        int[] cells = parts.emptyCells(columns, layer.get("__cHei").asInt());
        @Nullable Tile[] looks = new Tile[cells.length];
        List<Tile> tiles = List.of();
        if (layer.has("__tilesetDefUid")) {
            Json set = definition("tilesets", layer.get("__tilesetDefUid"));
            tiles = tiles(set);
            stack(layer, set, cells, looks);
        }
        if (!layer.get("__type").asString().equals("IntGrid")) {
            return TileMap.of(tiles, grid, grid, columns, cells, looks);
        }
        Json values = layer.get("intGridCsv");
        if (values.size() != cells.length) {
            throw AssetException.damaged(
                    name, "an integer layer does not have the " + cells.length + " cells that it states");
        }
        // A layer with rules shows their tiles alone; one without shows its values' colours.
        boolean hasRules = layer.get("autoLayerTiles").size() > 0;
        for (int i = 0; i < cells.length; i++) {
            cells[i] =
                    values.get(i).asInt() == 0 ? TileMap.EMPTY : values.get(i).asInt();
            if (hasRules && looks[i] == null && cells[i] != TileMap.EMPTY) {
                looks[i] = LevelParts.GAP;
            }
        }
        return TileMap.of(swatches(definition, grid), grid, grid, columns, cells, looks);
    }

    /** Tiles may lie on each other and between cells, so each cell gets a picture of all that touches it. */
    private void stack(Json layer, Json set, int[] cells, @Nullable Tile[] looks) throws AssetException {
        int columns = layer.get("__cWid").asInt();
        int rows = cells.length / columns;
        int grid = layer.get("__gridSize").asInt();
        int size = set.get("tileGridSize").asInt();
        Map<Integer, List<Laid>> stacks = new TreeMap<>();
        for (Json tile : layer.get(layer.get("gridTiles").size() > 0 ? "gridTiles" : "autoLayerTiles")
                .list()) {
            long x = tile.get("px").get(0).asInt();
            long y = tile.get("px").get(1).asInt();
            int opacity = (int) (255 * Math.max(0, Math.min(1, tile.get("a").asDouble(1))) + 0.5);
            for (long row = Math.max(0, y / grid); row < rows && row * grid < y + size; row++) {
                for (long column = Math.max(0, x / grid); column < columns && column * grid < x + size; column++) {
                    parts.spend(1);
                    int cell = (int) (row * columns + column);
                    stacks.computeIfAbsent(cell, key -> new ArrayList<>())
                            .add(new Laid(
                                    tile.get("src").get(0).asInt(),
                                    tile.get("src").get(1).asInt(),
                                    tile.get("f").asInt(0),
                                    opacity,
                                    x - column * grid,
                                    y - row * grid));
                    if (column == (x + size / 2) / grid && row == (y + size / 2) / grid) {
                        cells[cell] = tile.get("t").asInt();
                    }
                }
            }
        }
        for (var stack : stacks.entrySet()) {
            looks[stack.getKey()] = shared.stacks.get(List.of(name, set.get("uid"), grid, stack.getValue()), () -> {
                var picture = new ArgbImage(grid, grid, name);
                for (Laid laid : stack.getValue()) {
                    files.spend((long) size * size, name);
                    ArgbImage tile = sheet(set)
                            .region(laid.sourceX, laid.sourceY, size, size, name)
                            .flipped(false, (laid.flips & 1) != 0, (laid.flips & 2) != 0, name);
                    picture.draw(tile, laid.x, laid.y, laid.opacity, ArgbImage.NORMAL);
                }
                return Tile.of(files.sprite(picture, name));
            });
        }
    }

    private List<Tile> tiles(Json set) throws AssetException {
        return shared.sets.get(set.get("uid") + " " + name, () -> {
            int size = set.get("tileGridSize").asInt();
            int padding = set.get("padding").asInt(0);
            int spacing = set.get("spacing").asInt(0);
            ArgbImage sheet = sheet(set);
            // LDtk counts the tiles that the picture's edge cuts short.
            int step = Math.max(1, size + spacing);
            int columns = set.get("__cWid").asInt((sheet.width - 2 * padding + step - 1) / step);
            int rows = set.get("__cHei").asInt((sheet.height - 2 * padding + step - 1) / step);
            ArgbImage whole = sheet.region(padding, padding, columns * step - spacing, rows * step - spacing, name);
            Map<Integer, Map<String, Object>> properties = new HashMap<>();
            for (Json data : set.get("customData").list()) {
                properties
                        .computeIfAbsent(data.get("tileId").asInt(), id -> new TreeMap<>())
                        .put("data", data.get("data"));
            }
            for (Json tag : set.get("enumTags").list()) {
                for (Json id : tag.get("tileIds").list()) {
                    properties
                            .computeIfAbsent(id.asInt(), key -> new TreeMap<>())
                            .put(tag.get("enumValueId").asString(), true);
                }
            }
            List<Tile> tiles = new ArrayList<>();
            for (Sprite sprite : files.sheet(whole, size, size, 0, spacing, name)) {
                tiles.add(tile(sprite, properties.getOrDefault(tiles.size(), Map.of())));
            }
            return List.copyOf(tiles);
        });
    }

    /** A square of each value's colour. */
    private List<Tile> swatches(Json definition, int grid) throws AssetException {
        TreeMap<Long, Tile> numbered = new TreeMap<>();
        for (Json value : definition.get("intGridValues").list()) {
            var square = new ArgbImage(grid, grid, name);
            Arrays.fill(square.argb, AssetFiles.colour(value.get("color"), 0, name));
            numbered.put(
                    (long) value.get("value").asInt(numbered.size() + 1),
                    tile(files.sprite(square, name), Map.of("name", value.get("identifier"))));
        }
        return parts.tileList(numbered);
    }

    private Tile tile(Sprite sprite, Map<String, Object> properties) {
        return new Tile(
                List.of(new AnimationFrame(sprite, 1)),
                0,
                0,
                properties.isEmpty() ? Json.EMPTY : Json.of("A tile of " + name, properties));
    }

    private LevelObject entity(Json entity, String layer, int x, int y, boolean visible) throws AssetException {
        String type = entity.get("__identifier").asString();
        int width = entity.get("width").asInt();
        int height = entity.get("height").asInt();
        Json tile = entity.get("__tile");
        Sprite sprite = null;
        // The editor's own icons are in no file.
        if (tile.has("w") && definition("tilesets", tile.get("tilesetUid")).has("relPath")) {
            sprite = entitySprites.get(
                    tile,
                    () -> files.sprite(
                            sheet(definition("tilesets", tile.get("tilesetUid")))
                                    .region(
                                            tile.get("x").asInt(),
                                            tile.get("y").asInt(),
                                            tile.get("w").asInt(),
                                            tile.get("h").asInt(),
                                            name),
                            name));
        }
        return new LevelObject(
                entity.get("iid").asString(""),
                type,
                type,
                layer,
                entity.get("px").get(0).asDouble()
                        + x
                        - width * entity.get("__pivot").get(0).asDouble(0),
                entity.get("px").get(1).asDouble()
                        + y
                        - height * entity.get("__pivot").get(1).asDouble(0),
                width,
                height,
                0,
                visible,
                "rectangle",
                List.of(),
                Optional.ofNullable(sprite),
                fields(entity, "__identifier"));
    }

    private Json fields(Json owner, String titleKey) {
        Map<String, Json> fields = new LinkedHashMap<>();
        owner.get("fieldInstances")
                .list()
                .forEach(field -> fields.put(field.get("__identifier").asString(), field.get("__value")));
        return Json.of(owner.get(titleKey).asString() + " in " + name, fields);
    }

    private ArgbImage sheet(Json set) throws AssetException {
        if (!set.has("relPath")) {
            throw new AssetException(name + " draws a layer with the tile set "
                    + TypedText.quote(set.get("identifier").asString(""))
                    + ", which has no picture file. In LDtk, give it one.");
        }
        return files.picture(files.beside(name, set.get("relPath").asString()));
    }

    private Json definition(String kind, Json uid) throws AssetException {
        for (Json definition : project.get("defs").get(kind).list()) {
            if (definition.get("uid").equals(uid)) {
                return definition;
            }
        }
        throw AssetException.damaged(name, "it has no definition " + uid + " among its " + kind);
    }
}
