package vblank.machine.raster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vblank.api.Level;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.api.Tile;
import vblank.api.TileMap;
import vblank.machine.model.NearestColour;

/** Draws the tiles of a map or a level that are in view, row by row, each like a sprite. */
final class Tiles {
    private static final Level.Axis FIXED = new Level.Axis(0, 1, false, false);
    private static final int OPAQUE = 255;

    private final Pen pen;
    private final Clip clip;
    private final Blitter blitter;

    /** The game's time, by which tiles are animated. */
    double seconds;

    // For translucent layers. They only save work, so rewinding leaves them alone.
    private transient List<Integer> palette = List.of();
    private transient @Nullable NearestColour nearest;

    Tiles(Pen pen, Blitter blitter) {
        this.pen = pen;
        this.clip = pen.clip;
        this.blitter = blitter;
    }

    void draw(TileMap map, long x, long y) {
        draw(map, x, y, FIXED, FIXED, OPAQUE);
    }

    void draw(Level level, long x, long y) {
        for (Level.Layer layer : level.layers()) {
            int opacity = (int) (Math.min(1, layer.opacity()) * OPAQUE);
            if (!layer.visible() || opacity <= 0) {
                continue;
            }
            if (opacity < OPAQUE && !palette.equals(level.palette())) {
                palette = level.palette();
                nearest =
                        new NearestColour(palette.stream().mapToInt(rgb -> rgb).toArray());
            }
            long left = place(layer.across(), x, clip.width);
            long top = place(layer.down(), y, clip.height);
            draw(layer.map(), left, top, layer.across(), layer.down(), opacity);
        }
    }

    private static long place(Level.Axis axis, long corner, int viewSize) {
        return corner + axis.offset() + (int) Math.floor((1 - axis.parallax()) * (viewSize / 2 - corner));
    }

    private void draw(TileMap map, long x, long y, Level.Axis across, Level.Axis down, int opacity) {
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
                    if (opacity == OPAQUE) {
                        blitter.draw(Stencil.of(sprite), left, top);
                    } else {
                        mix(sprite, left, top, opacity);
                    }
                }
            }
        }
    }

    /** The cell that holds a pixel. Unless the map repeats, it is kept from 0 to the number of cells. */
    private static long cell(long pixel, int size, int cells, Level.Axis axis) {
        return axis.repeats() ? Math.floorDiv(pixel, size) : Math.min(Math.max(pixel, 0) / size, cells);
    }

    private void mix(Sprite sprite, long x, long y, int opacity) {
        int left = clip.column(x);
        int columns = clip.column(x + sprite.width()) - left;
        Bitmap run = pen.run;
        for (int row = clip.row(y), end = clip.row(y + sprite.height()); row < end; row++) {
            for (int i = 0; i < columns; i++) {
                run.set(
                        i,
                        mixture(pen.read(left + i, row), sprite.pixel((int) (left + i - x), (int) (row - y)), opacity));
            }
            pen.paintRun(left, row, columns);
        }
    }

    private int mixture(int under, int over, int opacity) {
        if (under == Sprite.TRANSPARENT || over == Sprite.TRANSPARENT || nearest == null) {
            return opacity < 128 ? Sprite.TRANSPARENT : over;
        }
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (rgb(under) >> shift & 0xFF) * (OPAQUE - opacity) + (rgb(over) >> shift & 0xFF) * opacity;
            rgb |= ((sum + OPAQUE / 2) / OPAQUE) << shift;
        }
        return nearest.to(rgb);
    }

    private int rgb(int index) {
        return index < palette.size() ? palette.get(index) : Palette.rgb(index);
    }
}
