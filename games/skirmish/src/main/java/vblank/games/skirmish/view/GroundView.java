package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.COLUMNS;
import static vblank.games.skirmish.rules.Grid.ROWS;

import vblank.api.Screen;
import vblank.api.TileMap;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;

/** Draws the terrain under its fog. The tile map is only a cache, mended wherever the sight differs from last time. */
final class GroundView {
    private static final long WHOLE_ROW = (1L << COLUMNS) - 1;

    private final int[] tiles = new int[Grid.TILES];
    private final TileMap map = TileMap.of(GroundArt.TILES, COLUMNS, ROWS);
    private final long[] lit = new long[ROWS];
    private final long[] hazy = new long[ROWS];

    GroundView(Terrain terrain) {
        for (int tile = 0; tile < tiles.length; tile++) {
            tiles[tile] = GroundArt.tileFor(terrain, tile);
            map.set(tile % COLUMNS, tile / COLUMNS, tiles[tile] + GroundArt.DARK);
        }
    }

    void draw(Screen screen, long[] sight) {
        for (int row = 0; row < ROWS; row++) {
            long seen = sight[row];
            long near = seen << 1 | seen >>> 1 | sight[row == 0 ? 0 : row - 1] | sight[row == ROWS - 1 ? row : row + 1];
            for (long stale = ((seen ^ lit[row]) | (near ^ hazy[row])) & WHOLE_ROW; stale != 0; stale &= stale - 1) {
                int column = Long.numberOfTrailingZeros(stale);
                int shade =
                        (seen >>> column & 1) != 0 ? 0 : (near >>> column & 1) != 0 ? GroundArt.HAZY : GroundArt.DARK;
                map.set(column, row, tiles[row * COLUMNS + column] + shade);
            }
            lit[row] = seen;
            hazy[row] = near;
        }
        screen.map(map, 0, 0);
    }
}
