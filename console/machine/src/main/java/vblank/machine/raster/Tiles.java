package vblank.machine.raster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import vblank.api.Level;
import vblank.api.LevelObject;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.machine.model.BlendMode;

/** Draws the tiles and objects of a map or a level that are in view, from back to front, each like a sprite. */
final class Tiles {
    private static final Level.Axis FIXED = new Level.Axis(0, 1, false, false);

    private record Cell(int x, int y, Tile tile) {}

    private final Clip clip;
    private final LayerBrush brush;

    /** The game's time, by which tiles are animated. */
    double seconds;

    Tiles(Pen pen, Blitter blitter) {
        clip = pen.clip;
        brush = new LayerBrush(pen, blitter);
    }

    void draw(TileMap map, long x, long y) {
        brush.choose(1, BlendMode.NORMAL, List.of());
        draw(map, x, y, FIXED, FIXED, 1);
    }

    void draw(Level level, long x, long y) {
        for (Level.Layer layer : level.layers()) {
            BlendMode mode = BlendMode.named(layer.blend());
            if (!layer.visible() || !brush.choose(layer.opacity(), mode, level.palette())) {
                continue;
            }
            long left = place(layer.across(), x, clip.width);
            long top = place(layer.down(), y, clip.height);
            double scale = layer.scale();
            draw(layer.map(), left, top, layer.across(), layer.down(), scale);
            for (LevelObject object : layer.objects()) {
                for (LevelObject.Piece piece : object.pieces()) {
                    if (object.visible() && brush.choose(layer.opacity() * piece.opacity(), mode, level.palette())) {
                        LevelObject.Corner corner = object.place(piece.x(), piece.y());
                        brush.draw(
                                piece.tile().at(seconds),
                                left + corner.x() * scale,
                                top + corner.y() * scale,
                                piece.width() * scale,
                                piece.height() * scale,
                                object.rotation());
                    }
                }
            }
        }
    }

    private static long place(Level.Axis axis, long corner, int viewSize) {
        return corner + axis.offset() + (int) Math.floor((1 - axis.parallax()) * (viewSize / 2 - corner));
    }

    private void draw(TileMap map, long x, long y, Level.Axis across, Level.Axis down, double scale) {
        if (scale != 1 || map.grid().isPresent()) {
            drawFromTheTop(map, x, y, scale);
            return;
        }
        int width = map.tileWidth();
        int height = map.tileHeight();
        int overhang = across.repeats() || down.repeats() ? 0 : map.overhang();
        long firstColumn = cell(clip.left - overhang - x, width, map.columns(), across);
        long endColumn = cell(clip.right + overhang - x + width - 1, width, map.columns(), across);
        long firstRow = cell(clip.top - overhang - y, height, map.rows(), down);
        long endRow = cell(clip.bottom + overhang - y + height - 1, height, map.rows(), down);
        for (long j = firstRow; j < endRow; j++) {
            long row = down.reversed() ? firstRow + endRow - 1 - j : j;
            int mapRow = Math.floorMod(row, map.rows());
            for (long i = firstColumn; i < endColumn; i++) {
                long column = across.reversed() ? firstColumn + endColumn - 1 - i : i;
                Tile tile = map.look(across.repeats() ? Math.floorMod(column, map.columns()) : (int) column, mapRow);
                if (tile != null) {
                    Sprite sprite = tile.at(seconds);
                    long left = x + column * width + tile.x();
                    long top = y + (row + 1) * height - sprite.height() + tile.y();
                    brush.draw(sprite, left, top);
                }
            }
        }
    }

    /** The cell that holds a pixel. Unless the map repeats, it is kept from 0 to the number of cells. */
    private static long cell(long pixel, int size, int cells, Level.Axis axis) {
        return axis.repeats() ? Math.floorDiv(pixel, size) : Math.min(Math.max(pixel, 0) / size, cells);
    }

    /** On any grid, a cell that is higher on the screen is further away. */
    private void drawFromTheTop(TileMap map, long x, long y, double scale) {
        int reach = map.overhang() + Math.max(map.tileWidth(), map.tileHeight());
        var columns = new IntSummaryStatistics();
        var rows = new IntSummaryStatistics();
        for (int corner = 0; corner < 4; corner++) {
            int pixelX = (int) (corner % 2 == 0 ? (clip.left - x) / scale - reach : (clip.right - x) / scale + reach);
            int pixelY = (int) (corner < 2 ? (clip.top - y) / scale - reach : (clip.bottom - y) / scale + reach);
            columns.accept(map.columnAt(pixelX, pixelY));
            rows.accept(map.rowAt(pixelX, pixelY));
        }
        List<Cell> cells = new ArrayList<>();
        for (int row = Math.max(0, rows.getMin()); row <= Math.min(map.rows() - 1, rows.getMax()); row++) {
            for (int column = Math.max(0, columns.getMin());
                    column <= Math.min(map.columns() - 1, columns.getMax());
                    column++) {
                Tile tile = map.look(column, row);
                if (tile != null) {
                    cells.add(new Cell(map.cellX(column, row), map.cellY(column, row), tile));
                }
            }
        }
        cells.sort(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x));
        for (Cell cell : cells) {
            Sprite sprite = cell.tile.at(seconds);
            int left = cell.x + cell.tile.x();
            int top = cell.y + map.tileHeight() - sprite.height() + cell.tile.y();
            brush.draw(sprite, x + left * scale, y + top * scale, sprite.width() * scale, sprite.height() * scale, 0);
        }
    }
}
