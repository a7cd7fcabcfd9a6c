package vblank.cartridge.assets.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.LevelObject;
import vblank.api.LevelObject.Piece;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.level.LevelParts;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.sprite.AssetFiles;
import vblank.machine.model.BlendMode;

/** A tile set of Tiled's: one sheet, or a collection of pictures. */
final class TiledTileSet {
    /** The tint that changes nothing. */
    static final int WHITE = 0xFFFFFF;

    /** Tiled stops an animation at a frame with no duration. These seconds are thirty years. */
    private static final double FOR_EVER = 1e9;

    final Json settings;

    /** By ID; a collection may have gaps. */
    final SortedMap<Integer, Tile> tiles = new TreeMap<>();

    /** Why a tile is missing. That matters only if a map uses it. */
    final Map<Integer, AssetException> broken = new HashMap<>();

    private final AssetFiles files;
    private final String name;
    private final SortedMap<Integer, Json> details = new TreeMap<>();
    private final SortedMap<Integer, Sprite> sprites = new TreeMap<>();

    TiledTileSet(TiledFiles shared, TiledProject project, Json set, String name, int tint) throws AssetException {
        this.name = name;
        files = shared.files;
        settings = set;
        Json listed = set.get("tiles");
        if (listed.value() instanceof Map) { // Before Tiled 1.2.
            listed.keys().forEach(id -> details.put(Json.of(name, id).asInt(), listed.get(id)));
        } else {
            listed.list().forEach(tile -> details.put(tile.get("id").asInt(), tile));
        }
        cutSprites(tint);
        Json ofSet = project.properties(
                "The tile set", set.get("class").asString(""), "tileset", name, set.get("properties"));
        Json offset = set.get("tileoffset");
        for (int id : sprites.keySet()) {
            Json properties = project.properties("Tile " + id, type(id), "tile", name, ownProperties(id));
            List<LevelObject> shapes = new ArrayList<>();
            for (Json shape : detail(id).get("objectgroup").get("objects").list()) {
                shapes.add(new TiledObject(shared, project, shape, name).shape("", true, UnaryOperator.identity()));
            }
            List<AnimationFrame> frames = frames(id);
            if (!frames.isEmpty()) {
                tiles.put(
                        id,
                        new Tile(
                                frames,
                                offset.get("x").asInt(0),
                                offset.get("y").asInt(0),
                                properties.size() == 0 ? Json.EMPTY : properties,
                                shapes,
                                ofSet));
            }
        }
    }

    String type(int id) {
        return TiledProject.type(detail(id));
    }

    Json ownProperties(int id) {
        return detail(id).has("properties")
                ? detail(id).get("properties")
                : settings.get("tileproperties").get(String.valueOf(id));
    }

    /** A picture stretched over a box, or if the set says so as large as fits in the middle of it. */
    Piece fitted(Tile tile, double width, double height, double opacity) {
        if (!settings.get("fillmode").asString("").equals("preserve-aspect-fit")) {
            return new Piece(tile, 0, 0, width, height, opacity);
        }
        double scale = Math.min(width / tile.at(0).width(), height / tile.at(0).height());
        double across = scale * tile.at(0).width();
        double down = scale * tile.at(0).height();
        return new Piece(tile, (width - across) / 2, (height - down) / 2, across, down, opacity);
    }

    /** The picture of a tile set, a tile or an image layer, without its transparent colour, and tinted. */
    static ArgbImage picture(AssetFiles files, Json owner, String name, int tint) throws AssetException {
        ArgbImage picture;
        if (owner.has(EmbeddedData.PICTURE)) {
            byte[] file = EmbeddedData.bytes(owner.get(EmbeddedData.PICTURE).asString(), name);
            picture = PictureFile.read(file, EmbeddedData.name(file, name));
        } else {
            picture = files.picture(files.beside(name, owner.get("image").asString()));
        }
        int key = AssetFiles.colour(owner.get("transparentcolor"), 0, name);
        if (key == 0 && tint == WHITE) {
            return picture;
        }
        ArgbImage changed = files.cut(picture, 0, 0, picture.width, picture.height, name);
        changed.recolour(argb -> argb == key ? 0 : multiply(argb, 0xFF000000 | tint));
        return changed;
    }

    static boolean hasPicture(Json owner) {
        return owner.has(EmbeddedData.PICTURE)
                || !owner.get("image").asString("").isEmpty();
    }

    static int multiply(int argb, int tint) {
        return BlendMode.times(argb >>> 24, tint >>> 24) << 24 | BlendMode.MULTIPLY.blend(argb, tint);
    }

    private Json detail(int id) {
        return details.getOrDefault(id, Json.EMPTY);
    }

    private void cutSprites(int tint) throws AssetException {
        if (hasPicture(settings)) {
            files.sheet(
                            picture(files, settings, name, tint),
                            settings.get("tilewidth").asInt(),
                            settings.get("tileheight").asInt(),
                            settings.get("margin").asInt(0),
                            settings.get("spacing").asInt(0),
                            name)
                    .forEach(sprite -> sprites.put(sprites.size(), sprite));
        }
        for (int id : details.keySet()) {
            Json detail = detail(id);
            try {
                if (hasPicture(detail)) {
                    ArgbImage whole = picture(files, detail, name, tint);
                    ArgbImage part = files.cut(
                            whole,
                            detail.get("x").asInt(0),
                            detail.get("y").asInt(0),
                            detail.get("width").asInt(whole.width),
                            detail.get("height").asInt(whole.height),
                            name);
                    sprites.put(id, files.sprite(part, name));
                }
            } catch (AssetException unreadable) {
                broken.put(id, unreadable);
            }
        }
    }

    /** Each frame is drawn at the size of the tile itself. There are none if the tile is broken. */
    private List<AnimationFrame> frames(int id) throws AssetException {
        Sprite still = sprites.getOrDefault(id, LevelParts.GAP.at(0));
        List<AnimationFrame> frames = new ArrayList<>();
        for (Json frame : detail(id).get("animation").list()) {
            int shown = frame.get("tileid").asInt();
            Sprite sprite = sprites.get(shown);
            if (sprite == null) {
                broken.put(
                        id,
                        broken.getOrDefault(
                                shown,
                                AssetException.damaged(
                                        name, "an animation shows tile " + shown + ", which is not there")));
                return List.of();
            }
            if (sprite.width() != still.width() || sprite.height() != still.height()) {
                files.spend((long) still.width() * still.height(), name);
                sprite =
                        Tile.of(sprite).stretched(still.width(), still.height()).at(0);
            }
            int millis = frame.get("duration").asInt(0);
            frames.add(new AnimationFrame(sprite, millis > 0 ? millis / 1000.0 : FOR_EVER));
        }
        return frames.isEmpty() ? List.of(new AnimationFrame(still, 1)) : frames;
    }
}
