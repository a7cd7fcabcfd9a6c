package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.COLUMNS;
import static vblank.games.skirmish.rules.Grid.ROWS;

import vblank.api.Canvas;
import vblank.api.Console;
import vblank.api.TileMap;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;

/** The terrain as blue knows it, large and small. Both pictures are caches, mended wherever the fog has moved. */
public final class GroundView {
    private static final long WHOLE_ROW = (1L << COLUMNS) - 1;

    public final TileMap map = TileMap.of(GroundArt.TILES, COLUMNS, ROWS);

    /** A pixel a tile, for the minimap. */
    final Canvas small;

    private final Terrain terrain;

    /** For each shade but the darkest, and each row, a bit for each tile that is at least so bright. */
    private final long[][] shades = new long[GroundArt.SHADES - 1][ROWS];

    GroundView(Console console, Terrain terrain) {
        small = console.canvas(COLUMNS, ROWS);
        this.terrain = terrain;
        for (int tile = 0; tile < Grid.TILES; tile++)
            map.set(tile % COLUMNS, tile / COLUMNS, shades.length * GroundArt.KINDS);
    }

    void mend(Army blue) {
        for (int row = 0; row < ROWS; row++) {
            long known = blue.explored[row];
            long stale = set(0, row, blue.sight[row])
                    | set(1, row, widened(blue.sight, row) & known)
                    | set(2, row, known)
                    | set(3, row, widened(blue.explored, row));
            for (; stale != 0; stale &= stale - 1) paint(Long.numberOfTrailingZeros(stale), row);
        }
    }

    /** Returns the bits that have changed. */
    private long set(int shade, int row, long bits) {
        long changed = (shades[shade][row] ^ bits) & WHOLE_ROW;
        shades[shade][row] = bits;
        return changed;
    }

    private void paint(int column, int row) {
        int shade = 0;
        while (shade < shades.length && (shades[shade][row] >>> column & 1) == 0) shade++;
        int tile = row * COLUMNS + column;
        map.set(column, row, GroundArt.tileFor(terrain, tile) + shade * GroundArt.KINDS);
        small.pixel(column, row, GroundArt.colourOf(terrain.cell(tile), shade));
    }

    private static long widened(long[] rows, int row) {
        return rows[row] << 1 | rows[row] >>> 1 | rows[Math.max(0, row - 1)] | rows[Math.min(ROWS - 1, row + 1)];
    }
}
