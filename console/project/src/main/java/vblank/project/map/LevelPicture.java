package vblank.project.map;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.api.Canvas;
import vblank.api.Json;
import vblank.api.Level;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.machine.raster.PageWriter;
import vblank.machine.raster.Rasteriser;
import vblank.project.art.Grid;
import vblank.project.sprite.Inks;

/** A level as the console's own rasteriser draws it, but with no parallax, so that every layer lies on the grid. */
public final class LevelPicture {
    private static final Level.Axis STILL = new Level.Axis(0, 1, false, false);

    /** Where the cells of a layer lie in the picture. */
    public record Cells(TileMap map, int left, int top) {
        public Point at(Point pixel) {
            return new Point(map.columnAt(pixel.x - left, pixel.y - top), map.rowAt(pixel.x - left, pixel.y - top));
        }

        public Rectangle pixels(int column, int row) {
            return new Rectangle(
                    left + map.cellX(column, row), top + map.cellY(column, row), map.tileWidth(), map.tileHeight());
        }

        /** The box around some cells. */
        public Rectangle pixels(Rectangle cells) {
            int right = cells.x + cells.width - 1;
            int bottom = cells.y + cells.height - 1;
            return pixels(cells.x, cells.y)
                    .union(pixels(right, cells.y))
                    .union(pixels(cells.x, bottom))
                    .union(pixels(right, bottom));
        }
    }

    private final Level level;
    private final Inks inks;
    private final List<Level.Layer> layers = new ArrayList<>();
    private final Map<Integer, Grid> shown = new HashMap<>();
    private final Rasteriser rasteriser = new Rasteriser(new NoScreen());
    private final Map<List<Object>, Tile> flipped = new HashMap<>();

    public LevelPicture(Level level) {
        this.level = level;
        inks = new Inks(level.palette().stream().mapToInt(rgb -> rgb).toArray());
        level.allLayers().forEach(layer -> layers.add(still(layer, layer.map())));
    }

    public Level level() {
        return level;
    }

    public Inks inks() {
        return inks;
    }

    public Rectangle bounds() {
        return new Rectangle(level.width(), level.height());
    }

    public Cells cells(Layer layer) {
        Level.Layer drawn = layers.get(layer.place);
        return new Cells(drawn.map(), drawn.across().offset(), drawn.down().offset());
    }

    /** Shows other cells in a layer of tiles. The level must have been loaded from that layer's map. */
    public void show(Layer layer, Grid cells) {
        if (cells.equals(shown.put(layer.place, cells))) return;
        TileMap old = layers.get(layer.place).map();
        TileMap next = tileMap(old.tileSet(), old.tileWidth(), old.tileHeight(), cells);
        layers.set(
                layer.place,
                still(layers.get(layer.place), old.grid().map(next::on).orElse(next)));
    }

    /** A picture of a tile set. There is none while the map has no layer of tiles. */
    public Optional<LevelPicture> of(MapFile map, TileSet set) {
        return map.layers().stream().filter(Layer::holdsTiles).findFirst().map(layer -> {
            List<Tile> tiles = cells(layer).map.tileSet().stream()
                    .map(tile -> Tile.of(tile.at(0)))
                    .toList();
            TileMap cells = tileMap(tiles, set.tileSize().width, set.tileSize().height, set.tiles());
            var only = new Level.Layer("", cells, STILL, STILL, true, 1, Json.EMPTY);
            return new LevelPicture(new Level(
                    cells.columns() * cells.tileWidth(),
                    cells.rows() * cells.tileHeight(),
                    List.of(only),
                    List.of(),
                    Json.EMPTY,
                    0,
                    level.palette()));
        });
    }

    /** Some of its pixels, with the objects that have a tile. */
    public Sprite draw(Rectangle area) {
        return draw(layers, area);
    }

    Sprite draw(List<Level.Layer> chosen, Rectangle area) {
        Canvas canvas = rasteriser.newCanvas(area.width, area.height);
        canvas.level(
                new Level(
                                level.width(),
                                level.height(),
                                chosen,
                                List.of(),
                                Json.EMPTY,
                                level.background(),
                                level.palette())
                        .withObjects(),
                -area.x,
                -area.y);
        return canvas.toSprite();
    }

    static Level.Layer still(Level.Layer layer, TileMap cells) {
        return new Level.Layer(
                layer.name(),
                cells,
                still(layer.across()),
                still(layer.down()),
                layer.visible(),
                layer.opacity(),
                layer.properties(),
                layer.kind(),
                layer.blend(),
                layer.scale(),
                layer.objects());
    }

    private static Level.Axis still(Level.Axis axis) {
        return new Level.Axis(axis.offset(), 1, axis.repeats(), axis.reversed());
    }

    private TileMap tileMap(List<Tile> tiles, int tileWidth, int tileHeight, Grid gids) {
        int[] numbers = gids.map(
                        gid -> gid != Grid.EMPTY && Gid.plain(gid) <= tiles.size() ? Gid.plain(gid) - 1 : TileMap.EMPTY)
                .cells();
        @Nullable Tile[] looks = new Tile[numbers.length];
        for (int i = 0; i < looks.length; i++) {
            int gid = gids.cells()[i];
            if (gid != Gid.plain(gid) && numbers[i] != TileMap.EMPTY) {
                Tile tile = tiles.get(numbers[i]);
                looks[i] = flipped.computeIfAbsent(List.of(tile.at(0), gid), key -> Gid.look(tile, gid));
            }
        }
        return TileMap.of(tiles, tileWidth, tileHeight, gids.width(), numbers, looks);
    }

    /** Only canvases are drawn on, and nobody pays for them. */
    private static final class NoScreen implements PageWriter {
        @Override
        public void call() {}

        @Override
        public byte[] page() {
            return new byte[0];
        }

        @Override
        public boolean claim(int first, int last, int cycles) {
            return false;
        }

        @Override
        public void put(int address, byte colour) {}

        @Override
        public void skip() {}

        @Override
        public void pay(int cycles) {}
    }
}
