package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.LevelObject.Piece;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.level.LevelParts;

/** Finds the tiles of one map by their global IDs. A tile set that cannot be read is an error only if it is used. */
final class TiledTiles {
    private static final int ID_BITS = 0x0FFFFFFF;

    /** By the top three bits of an ID (horizontal, vertical, diagonal): the turns that follow the mirroring, if any. */
    private static final int[] TURNS = {0, 3, 2, 3, 0, 1, 2, 1};

    /** A tile, flipped as its global ID says, and where it is from. */
    record Found(Tile tile, TiledTileSet set, int id) {}

    private final TiledFiles shared;
    private final TiledProject project;
    private final Json map;
    private final String name;
    private final Memo<List<Object>, TiledTileSet> inlineSets = new Memo<>();
    private final Memo<Integer, List<Tile>> listsByTint = new Memo<>();
    private final Memo<List<Object>, Tile> posed = new Memo<>();

    TiledTiles(TiledFiles shared, TiledProject project, Json map, String name) {
        this.shared = shared;
        this.project = project;
        this.map = map;
        this.name = name;
    }

    /** A tile's place in the {@link #list}. */
    static int number(int gid) {
        return (gid & ID_BITS) - 1;
    }

    /** The tiles of all the sets, for cells. */
    List<Tile> list(int tint, LevelParts parts) throws AssetException {
        return listsByTint.get(tint, () -> {
            TreeMap<Long, Tile> numbered = new TreeMap<>();
            for (Json entry : map.get("tilesets").list()) {
                long first = entry.get("firstgid").asInt() - 1L;
                numbered.tailMap(first).clear();
                TiledTileSet set;
                try {
                    set = tileSet(entry, name, tint);
                } catch (AssetException reportedWhenUsed) {
                    continue;
                }
                boolean onGrid = set.settings.get("tilerendersize").asString("").equals("grid");
                for (var tile : set.tiles.entrySet()) {
                    numbered.put(first + tile.getKey(), onGrid ? onGrid(tile.getValue(), set) : tile.getValue());
                }
            }
            return parts.tileList(numbered);
        });
    }

    /** How a cell looks, or null if that is as its number says. */
    @Nullable
    Tile look(int gid, List<Tile> list, int tint, boolean hexagonal) throws AssetException {
        int number = number(gid);
        if (number >= list.size() || (number >= 0 && LevelParts.isGap(list.get(number)))) {
            find(gid, map.get("tilesets").list(), name, tint); // It knows the cause.
            throw missing(gid);
        }
        int flips = gid >>> 29;
        // On a hexagonal map two of the bits turn the tile by a sixth and by a third.
        int sixths = hexagonal ? (flips & 1) + 2 * (gid >> 28 & 1) : 0;
        if (number < 0 || flips + sixths == 0) {
            return null;
        }
        return posed.get(
                List.of(tint, gid), () -> turned(flipped(list.get(number), hexagonal ? flips & 6 : flips), sixths));
    }

    /** The tile of an object. A template has its own list of tile sets. */
    Found find(int gid, List<Json> entries, String owner, int tint) throws AssetException {
        Json entry = null;
        for (Json candidate : entries) {
            entry = candidate.get("firstgid").asInt() <= (gid & ID_BITS) ? candidate : entry;
        }
        if (entry == null) {
            throw missing(gid);
        }
        TiledTileSet set = tileSet(entry, owner, tint);
        int id = (gid & ID_BITS) - entry.get("firstgid").asInt();
        Tile tile = set.tiles.get(id);
        if (tile == null) {
            throw set.broken.getOrDefault(id, missing(gid));
        }
        return new Found(posed.get(List.of(set, id, gid >>> 29), () -> flipped(tile, gid >>> 29)), set, id);
    }

    private TiledTileSet tileSet(Json entry, String owner, int tint) throws AssetException {
        if (!entry.has("source")) {
            return inlineSets.get(
                    List.of(tint, entry.get("firstgid"), owner),
                    () -> new TiledTileSet(shared, project, entry, owner, tint));
        }
        String file = shared.files.beside(owner, entry.get("source").asString());
        return shared.tileSets.get(List.of(tint, file, project), () -> {
            Json set = shared.tree(file);
            if (!(set.value() instanceof Map) || !set.has("tilewidth") || set.has("layers")) {
                throw new AssetException(owner + " uses " + file + " as a tile set, which it is not.");
            }
            return new TiledTileSet(shared, project, set, file, tint);
        });
    }

    private Tile onGrid(Tile tile, TiledTileSet set) throws AssetException {
        Piece box = set.fitted(
                tile, map.get("tilewidth").asInt(), map.get("tileheight").asInt(), 1);
        int width = Math.max(1, (int) (box.width() + 0.5));
        int height = Math.max(1, (int) (box.height() + 0.5));
        spend(tile, width, height);
        Tile stretched = tile.stretched(width, height);
        return with(stretched, stretched.frames(), (int) (box.x() + 0.5), -(int) box.y());
    }

    private Tile flipped(Tile tile, int flips) throws AssetException {
        if (flips == 0) {
            return tile;
        }
        spend(tile, tile.at(0).width(), tile.at(0).height());
        return tile.posed(Integer.bitCount(flips) % 2 == 1, TURNS[flips]);
    }

    /** A tile turned clockwise about its centre by sixths of a circle, in a picture with a margin for its corners. */
    private Tile turned(Tile tile, int sixths) throws AssetException {
        if (sixths == 0) {
            return tile;
        }
        int margin = Math.max(tile.at(0).width(), tile.at(0).height()) / 2 + 1;
        int width = tile.at(0).width() + 2 * margin;
        int height = tile.at(0).height() + 2 * margin;
        spend(tile, width, height);
        double cos = StrictMath.cos(sixths * Math.PI / 3);
        double sin = StrictMath.sin(sixths * Math.PI / 3);
        List<AnimationFrame> frames = new ArrayList<>();
        for (AnimationFrame frame : tile.frames()) {
            int[] pixels = new int[width * height];
            Arrays.setAll(pixels, i -> {
                double x = i % width + 0.5 - width / 2.0;
                double y = Math.floorDiv(i, width) + 0.5 - height / 2.0;
                return frame.sprite()
                        .pixel(
                                (int) Math.floor(x * cos + y * sin + width / 2.0) - margin,
                                (int) Math.floor(y * cos - x * sin + height / 2.0) - margin);
            });
            frames.add(new AnimationFrame(Sprite.of(width, height, pixels), frame.seconds()));
        }
        return with(tile, frames, -margin, margin);
    }

    private static Tile with(Tile tile, List<AnimationFrame> frames, int right, int down) {
        return new Tile(
                frames, tile.x() + right, tile.y() + down, tile.properties(), tile.shapes(), tile.tileSetProperties());
    }

    /** However small a frame is, it takes some memory. */
    private void spend(Tile tile, int width, int height) throws AssetException {
        shared.files.spend(Math.max(64, (long) width * height) * tile.frames().size(), name);
    }

    private AssetException missing(int gid) {
        return new AssetException(name + " uses tile " + (gid & ID_BITS)
                + ", which none of its tile sets has. In Tiled, erase the tiles that are marked as missing.");
    }
}
