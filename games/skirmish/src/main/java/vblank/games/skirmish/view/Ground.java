package vblank.games.skirmish.view;

import vblank.api.Canvas;
import vblank.api.Console;
import vblank.api.TileMap;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;

/** The terrain, large and small, in muted colours so that the armies stand out. It is dark beyond blue's radio. */
public final class Ground {
    // The kinds of tile, which start with three of grass. The sheet has them all in the light, and then in the dark.
    private static final int TRACK = 3;
    private static final int TREE = 4;
    private static final int ROCK = 5;
    private static final int WATER = 6;
    private static final int BANK = 7;
    private static final int BRIDGE = 8;

    private static final int KINDS = BRIDGE + 1;

    /** The colour of each kind on the minimap. */
    private static final int[] SMALL = {17, 17, 17, 17, 21, 26, 27, 27, 29};

    final TileMap map;

    /** A pixel a tile, for the minimap. */
    final Canvas small;

    private final boolean[] lit = new boolean[Grid.TILES];
    private int sites;

    Ground(Console console, Art art) {
        map = TileMap.of(art.tiles, Grid.COLUMNS, Grid.ROWS);
        small = console.canvas(Grid.COLUMNS, Grid.ROWS);
    }

    /** Both pictures are caches, which are mended when a site has changed hands. */
    void mend(Battle battle) {
        if (sites == battle.blue().sites) return;
        for (int tile = 0; tile < Grid.TILES; tile++) {
            boolean radio = battle.hasRadio(Army.BLUE, tile);
            if (sites != 0 && lit[tile] == radio) continue;
            lit[tile] = radio;
            int kind = kindOf(battle.terrain, tile);
            map.set(tile % Grid.COLUMNS, tile / Grid.COLUMNS, kind + (radio ? 0 : KINDS));
            small.pixel(tile % Grid.COLUMNS, tile / Grid.COLUMNS, SMALL[kind] + (radio ? 0 : Art.DARK));
        }
        sites = battle.blue().sites;
    }

    private static int kindOf(Terrain terrain, int tile) {
        int scatter = (tile * 0x9E3779B1) >>> 29;
        return switch (terrain.cell(tile)) {
            case 'T' -> TREE;
            case '#' -> ROCK;
            case '~' -> tile < Grid.COLUMNS || terrain.cell(tile - Grid.COLUMNS) == '~' ? WATER : BANK;
            case '=' -> BRIDGE;
            case '.', 'm' -> scatter < TRACK ? scatter : 0;
            default -> TRACK;
        };
    }
}
