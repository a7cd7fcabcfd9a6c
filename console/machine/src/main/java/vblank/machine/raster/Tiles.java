package vblank.machine.raster;

import vblank.api.Sprite;
import vblank.api.TileMap;

/** Draws the tiles of a map that are in view, in reading order, each like a sprite. */
final class Tiles {
    private final Clip clip;
    private final Blitter blitter;

    Tiles(Clip clip, Blitter blitter) {
        this.clip = clip;
        this.blitter = blitter;
    }

    void draw(TileMap map, long x, long y) {
        int width = map.tileWidth();
        int height = map.tileHeight();
        int firstColumn = cell(clip.left - x, width, map.columns());
        int endColumn = cell(clip.right - x + width - 1, width, map.columns());
        int endRow = cell(clip.bottom - y + height - 1, height, map.rows());
        for (int row = cell(clip.top - y, height, map.rows()); row < endRow; row++) {
            for (int column = firstColumn; column < endColumn; column++) {
                Sprite tile = map.sprite(column, row);
                if (tile != null) {
                    blitter.draw(Stencil.of(tile), x + (long) column * width, y + (long) row * height);
                }
            }
        }
    }

    /** The cell that holds a pixel, kept from 0 to the number of cells. */
    private static int cell(long pixel, int size, int cells) {
        return (int) Math.min(Math.max(pixel, 0) / size, cells);
    }
}
