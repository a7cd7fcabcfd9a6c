package vblank.project.map;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;
import vblank.project.sprite.Frames;
import vblank.project.sprite.Inks;
import vblank.project.sprite.SpriteFile;

/**
 * Makes a Tiled map that looks like a level which the editor cannot write, such as one of LDtk's. Each layer is drawn
 * and cut up again, so stacked and oversized tiles become plain ones.
 */
public final class MapCopy {
    private static final int COLUMNS = 16;

    private record Look(Grid pixels, String type) {}

    private MapCopy() {}

    public static Map<String, byte[]> of(AssetFolder folder, Level level, String stem) throws AssetException {
        Dimension tile = level.layers().stream()
                .map(layer -> new Dimension(layer.map().tileWidth(), layer.map().tileHeight()))
                .reduce((one, other) -> one.width <= other.width ? one : other)
                .orElse(new Dimension(8, 8));
        var size =
                new Dimension(-Math.floorDiv(-level.width(), tile.width), -Math.floorDiv(-level.height(), tile.height));
        var picture = new LevelPicture(level);
        Map<Look, Integer> gids = new LinkedHashMap<>();
        List<Grid> layers = new ArrayList<>();
        for (Level.Layer layer : level.layers()) layers.add(cut(picture, layer, size, tile, gids));

        var sheet = new Grid(COLUMNS * tile.width, (gids.size() / COLUMNS + 1) * tile.height);
        gids.forEach((look, gid) ->
                sheet.lay(look.pixels, (gid - 1) % COLUMNS * tile.width, (gid - 1) / COLUMNS * tile.height));
        String tiles = folder.freeStem(stem + "-tiles");
        Map<String, byte[]> files = new HashMap<>(SpriteFile.create(
                tiles, Frames.still(sheet), new Inks(folder.colours().own())));
        files.putAll(MapFile.create(folder.with(files), stem, size, tile, tiles + ".png"));
        var map = new MapFile(folder.with(files), stem + ".tmx");
        gids.forEach((look, gid) -> map.tileSets().get(0).type(gid, look.type));
        map.layers().forEach(Layer::remove);
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = map.addLayer(level.layers().get(i).name(), true);
            layer.cells(layers.get(i));
            layer.visible(level.layers().get(i).visible());
            layer.node.place("opacity", level.layers().get(i).opacity());
        }
        Map<String, Layer> objectLayers = new HashMap<>();
        for (LevelObject object : level.objects()) {
            copy(object, map, objectLayers.computeIfAbsent(object.layer(), title -> map.addLayer(title, false)));
        }
        files.putAll(map.changes());
        return files;
    }

    private static Grid cut(
            LevelPicture picture, Level.Layer layer, Dimension size, Dimension tile, Map<Look, Integer> gids) {
        TileMap source = layer.map();
        Level.Layer opaque = LevelPicture.still(
                new Level.Layer("", source, layer.across(), layer.down(), true, 1, Json.EMPTY), source);
        var cells = new Grid(size.width, size.height);
        for (int i = 0; i < cells.cells().length; i++) {
            var area =
                    new Rectangle(i % size.width * tile.width, i / size.width * tile.height, tile.width, tile.height);
            Grid pixels = Inks.read(picture.draw(List.of(opaque), area));
            int number = source.tileAt(area.x, area.y);
            if (number != TileMap.EMPTY || Arrays.stream(pixels.cells()).anyMatch(cell -> cell != Grid.EMPTY)) {
                String type = number == TileMap.EMPTY
                        ? ""
                        : source.properties(number).get("class").asString("");
                cells.cells()[i] = gids.computeIfAbsent(new Look(pixels, type), look -> gids.size() + 1);
            }
        }
        return cells;
    }

    private static void copy(LevelObject from, MapFile map, Layer layer) {
        MapObject object = map.addObject(layer, new Rectangle((int) from.width(), (int) from.height()));
        object.move(from.x(), from.y());
        object.rename(from.name());
        object.type(from.type());
        from.properties()
                .keys()
                .forEach(key -> object.property(key, from.properties().get(key).toString()));
    }
}
