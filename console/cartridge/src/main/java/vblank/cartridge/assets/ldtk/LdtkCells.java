package vblank.cartridge.assets.ldtk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.level.LevelParts;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.sprite.AssetFiles;

/** The cells of an LDtk layer of tiles or integers. The editor has already run its rules, and lists what they placed. */
final class LdtkCells {
    private final LdtkTiles shared;
    private final LevelParts parts;
    private final String name;
    private final Json layer;
    private final Json definition;
    private final int columns;
    private final int rows;
    private final int grid;
    private final int[] cells;
    private final @Nullable Tile[] looks;

    LdtkCells(LdtkTiles shared, LevelParts parts, Json layer, Json definition, String name) throws AssetException {
        this.shared = shared;
        this.parts = parts;
        this.layer = layer;
        this.definition = definition;
        this.name = name;
        columns = layer.get("__cWid").asInt();
        rows = layer.get("__cHei").asInt();
        grid = layer.get("__gridSize").asInt();
        parts.checkGrid(columns, rows, grid, grid);
        cells = parts.emptyCells(columns, rows);
        looks = new Tile[cells.length];
    }

    /** The tile set is empty if the layer has none. */
    TileMap read(Json set) throws AssetException {
        boolean byHand = layer.get("gridTiles").size() > 0;
        List<Json> placed = set.has("uid")
                ? layer.get(byHand ? "gridTiles" : "autoLayerTiles").list()
                : List.of();
        // A picture that is not there does no harm to a layer that shows none of it.
        boolean drawn = shared.hasPicture(set, name)
                || (!placed.isEmpty() && layer.get("visible").asBoolean(true));
        placed.forEach(this::number);
        List<Tile> tiles;
        if (drawn) {
            tiles = shared.tiles(set, name);
            stack(placed, set, byHand);
        } else {
            long last = Arrays.stream(cells).max().orElse(TileMap.EMPTY);
            tiles = parts.tileList(new TreeMap<>(last < 0 ? Map.of() : Map.of(last, LevelParts.GAP)));
        }
        if (layer.get("__type").asString().equals("IntGrid")) {
            tiles = swatches();
            values(tiles);
        }
        // With a tile set it shows what was placed alone. Without one, an integer layer shows its values' colours.
        for (int i = 0; drawn && i < cells.length; i++) {
            if (looks[i] == null && cells[i] != TileMap.EMPTY) {
                looks[i] = LevelParts.GAP;
            }
        }
        return TileMap.of(tiles, grid, grid, columns, cells, looks);
    }

    /** However large a tile is, its number goes in the cell where it was placed. */
    private void number(Json tile) {
        long column = Math.floorDiv(tile.get("px").get(0).asInt() + grid / 2L, grid);
        long row = Math.floorDiv(tile.get("px").get(1).asInt() + grid / 2L, grid);
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            cells[(int) (row * columns + column)] = tile.get("t").asInt();
        }
    }

    /** Tiles may lie on each other and between cells, so each cell gets a picture of all that touches it. */
    private void stack(List<Json> placed, Json set, boolean byHand) throws AssetException {
        int size = set.get("tileGridSize").asInt();
        double pivotX = definition.get("tilePivotX").asDouble(0);
        double pivotY = definition.get("tilePivotY").asDouble(0);
        Map<Integer, List<LdtkTiles.Laid>> stacks = new TreeMap<>();
        for (Json tile : placed) {
            int flips = tile.get("f").asInt(0);
            // For a tile placed by hand, the editor takes the pivot in the cell from x in both directions.
            long x = edge(tile.get("px").get(0).asInt(), (flips & 1) != 0, size, pivotX, byHand ? pivotX : 0);
            long y = edge(
                    tile.get("px").get(1).asInt(),
                    (flips & 2) != 0,
                    size,
                    byHand ? pivotX : pivotY,
                    byHand ? pivotY : 0);
            int opacity = (int) (255 * Math.max(0, Math.min(1, tile.get("a").asDouble(1))) + 0.5);
            for (long row = Math.max(0, y / grid); row < rows && row * grid < y + size; row++) {
                for (long column = Math.max(0, x / grid); column < columns && column * grid < x + size; column++) {
                    parts.spend(1);
                    stacks.computeIfAbsent((int) (row * columns + column), key -> new ArrayList<>(1))
                            .add(new LdtkTiles.Laid(
                                    tile.get("src").get(0).asInt(),
                                    tile.get("src").get(1).asInt(),
                                    flips,
                                    opacity,
                                    x - column * grid,
                                    y - row * grid));
                }
            }
        }
        for (var stack : stacks.entrySet()) {
            looks[stack.getKey()] = shared.stack(set, grid, stack.getValue(), name);
        }
    }

    /** A tile's left or top edge. Its pivot lies on the cell's, and a flipped one is mirrored there a cell further on. */
    private long edge(int cell, boolean flipped, int size, double cellPivot, double tilePivot) {
        double anchor = cell + (cellPivot + (flipped ? 1 : 0)) * grid;
        return (int) Math.floor(anchor - (flipped ? 1 - tilePivot : tilePivot) * size + 0.5);
    }

    /** As in the editor, a list of the wrong length gives what it has, and a value that was deleted is no value. */
    private void values(List<Tile> swatches) {
        Arrays.fill(cells, TileMap.EMPTY);
        Json values = layer.get("intGridCsv");
        for (int i = 0; i < Math.min(cells.length, values.size()); i++) {
            int value = values.get(i).asInt();
            if (value > 0 && value < swatches.size() && !LevelParts.isGap(swatches.get(value))) {
                cells[i] = value;
            }
        }
        if (values.isNull() && layer.get("intGrid").size() > 0) {
            throw new IllegalArgumentException("it is from before LDtk 0.8. Open it in LDtk, and save it again.");
        }
    }

    /** A square of each value's colour. */
    private List<Tile> swatches() throws AssetException {
        Map<Json, Json> groups = new HashMap<>();
        definition
                .get("intGridValuesGroups")
                .list()
                .forEach(group -> groups.put(group.get("uid"), group.get("identifier")));
        TreeMap<Long, Tile> numbered = new TreeMap<>();
        for (Json value : definition.get("intGridValues").list()) {
            var square = new ArgbImage(grid, grid, name);
            Arrays.fill(square.argb, AssetFiles.colour(value.get("color"), 0, name));
            Map<String, Object> properties = new TreeMap<>(Map.of("name", value.get("identifier")));
            Optional.ofNullable(groups.get(value.get("groupUid"))).ifPresent(group -> properties.put("group", group));
            numbered.put(
                    (long) value.get("value").asInt(numbered.size() + 1),
                    LdtkTiles.tile(shared.files.sprite(square, name), properties, name));
        }
        return parts.tileList(numbered);
    }
}
