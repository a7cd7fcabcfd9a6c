package vblank.cartridge.assets.ldtk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Memo;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.sprite.AssetFiles;
import vblank.machine.model.BlendMode;

/** The tiles that several levels of an LDtk project may share. */
public final class LdtkTiles {
    /** A tile of the sheet at (sourceX, sourceY), laid at (x, y) from the corner of one cell. */
    record Laid(int sourceX, int sourceY, int flips, int opacity, long x, long y) {}

    final AssetFiles files;

    private final Memo<String, List<Tile>> sets = new Memo<>();
    private final Memo<List<Object>, Tile> made = new Memo<>();

    public LdtkTiles(AssetFiles files) {
        this.files = files;
    }

    /** The tiles of a tile set, by their IDs. The name is the project's. */
    List<Tile> tiles(Json set, String name) throws AssetException {
        return sets.get(set.get("uid") + " " + name, () -> {
            int size = set.get("tileGridSize").asInt();
            int padding = set.get("padding").asInt(0);
            int spacing = set.get("spacing").asInt(0);
            ArgbImage sheet = sheet(set, name);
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
                tiles.add(tile(sprite, properties.getOrDefault(tiles.size(), Map.of()), name));
            }
            return List.copyOf(tiles);
        });
    }

    /** The picture of one cell, from all the tiles that touch it. */
    Tile stack(Json set, int grid, List<Laid> stack, String name) throws AssetException {
        return made.get(List.of(name, set.get("uid"), grid, stack), () -> {
            int size = set.get("tileGridSize").asInt();
            var picture = new ArgbImage(grid, grid, name);
            for (Laid laid : stack) {
                files.spend((long) size * size, name);
                ArgbImage tile = sheet(set, name)
                        .region(laid.sourceX, laid.sourceY, size, size, name)
                        .flipped(false, (laid.flips & 1) != 0, (laid.flips & 2) != 0, name);
                picture.draw(tile, laid.x, laid.y, laid.opacity, BlendMode.NORMAL);
            }
            return Tile.of(files.sprite(picture, name));
        });
    }

    /** Any part of a tile set's picture. */
    Tile region(Json set, int x, int y, int width, int height, String name) throws AssetException {
        return made.get(
                List.of(name, set.get("uid"), x, y, width, height),
                () -> Tile.of(files.sprite(sheet(set, name).region(x, y, width, height, name), name)));
    }

    /** The editor's own icons are in no file. */
    boolean hasPicture(Json set, String name) {
        return files.find(name, set.get("relPath").asString("")).isPresent();
    }

    static Tile tile(Sprite sprite, Map<String, Object> properties, String name) {
        return new Tile(
                List.of(new AnimationFrame(sprite, 1)),
                0,
                0,
                properties.isEmpty() ? Json.EMPTY : Json.of("A tile of " + name, properties));
    }

    private ArgbImage sheet(Json set, String name) throws AssetException {
        if (!set.has("relPath")) {
            throw new AssetException(name + " draws a layer with the tile set "
                    + TypedText.quote(set.get("identifier").asString(""))
                    + ", which has no picture file. In LDtk, give it one, or hide the layer.");
        }
        return files.picture(files.beside(name, set.get("relPath").asString()));
    }
}
