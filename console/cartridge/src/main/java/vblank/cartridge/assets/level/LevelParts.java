package vblank.cartridge.assets.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Budget;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.sprite.AssetFiles;

/** Gathers the layers and objects of one level, from either editor, within the limits. */
public final class LevelParts {
    /** Draws nothing. It stands for the numbers that have no tile. */
    public static final Tile GAP = Tile.of(Sprite.art("."));

    /** The cells of a layer that has none. */
    public static final TileMap NO_CELLS = TileMap.of(List.of(), 1, 1, 1, new int[] {TileMap.EMPTY}, new Tile[0]);

    private static final int MAX_LAYERS = 256;

    private final AssetFiles files;
    private final String name;
    private final List<Level.Layer> layers = new ArrayList<>();
    private final List<LevelObject> objects = new ArrayList<>();
    private final Budget cells =
            new Budget(1 << 22, "a level's layers have more than 4,194,304 cells, which is the limit. Split it.");
    private final Budget details = new Budget(
            1 << 20, "a level has more than 1,048,576 objects, corners and properties, which is the limit. Split it.");

    private int tileLayers;

    public LevelParts(AssetFiles files, String name) {
        this.files = files;
        this.name = name;
    }

    public static boolean isGap(Tile tile) {
        return tile.equals(GAP);
    }

    /** The origin is where the middle of the screen must be for the layer to stand at its offset. */
    public static Level.Axis axis(double offset, double parallax, double origin, boolean repeats, boolean reversed) {
        return new Level.Axis((int) Math.floor(offset - (1 - parallax) * origin + 0.5), parallax, repeats, reversed);
    }

    public void checkGrid(long columns, long rows, int tileWidth, int tileHeight) throws AssetException {
        for (long side : new long[] {columns, rows, tileWidth, tileHeight}) {
            if (side < 1 || side > Sprite.MAX_SIDE) {
                throw new AssetException(name + " has a grid of " + columns + "x" + rows + " cells of " + tileWidth
                        + "x" + tileHeight + " pixels. Each of those runs from 1 to " + Sprite.MAX_SIDE + ".");
            }
        }
    }

    public int[] emptyCells(int columns, int rows) throws AssetException {
        spend((long) columns * rows);
        int[] empty = new int[columns * rows];
        Arrays.fill(empty, TileMap.EMPTY);
        return empty;
    }

    public void spend(long count) throws AssetException {
        cells.spend(count, name);
        files.spend(count, name);
    }

    /** The tiles in a list, with the gaps between their numbers filled. */
    public List<Tile> tileList(SortedMap<Long, Tile> numbered) throws AssetException {
        if (!numbered.isEmpty() && (numbered.firstKey() < 0 || numbered.lastKey() >= AssetFiles.MAX_TILES)) {
            throw new AssetException(
                    name + " numbers its tiles outside 0 to " + (AssetFiles.MAX_TILES - 1) + ", which is the limit.");
        }
        Tile[] tiles = new Tile[numbered.isEmpty() ? 0 : (int) (numbered.lastKey() + 1)];
        Arrays.fill(tiles, GAP);
        numbered.forEach((number, tile) -> tiles[number.intValue()] = tile);
        return List.of(tiles);
    }

    public TileMap image(ArgbImage picture) throws AssetException {
        var map = TileMap.of(List.of(files.sprite(picture, name)), 1, 1);
        map.set(0, 0, 0);
        return map;
    }

    public void add(Level.Layer layer) throws AssetException {
        if (layer.kind() == Level.Kind.TILES && ++tileLayers > MAX_LAYERS) {
            throw new AssetException(
                    name + " has more than " + MAX_LAYERS + " tile layers, which is the limit. Merge some.");
        }
        files.spend(layer.map().tiles().size(), name);
        layers.add(layer);
    }

    public void add(LevelObject object) throws AssetException {
        details.spend(
                Math.max(1L, object.pieces().size())
                        + object.points().size()
                        + object.properties().size(),
                name);
        objects.add(object);
    }

    /** The background is 0xAARRGGBB, or 0 for none. */
    public Level level(int width, int height, Json properties, int background) {
        int index = background == 0 ? 0 : files.nearest(background);
        return new Level(width, height, layers, objects, properties, index, files.palette());
    }
}
