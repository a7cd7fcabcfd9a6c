package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.COLUMNS;
import static vblank.games.skirmish.rules.Grid.ROWS;
import static vblank.games.skirmish.rules.Grid.TILE;
import static vblank.games.skirmish.rules.Grid.TILES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vblank.parts.PathFinder;

/**
 * The ground, which never changes and so needs no pages. Its <em>sites</em> are the places that pay ore, mend units and
 * send radio: first blue's headquarters and red's, then the crystals.
 */
public final class Terrain {
    public static final int NO_SITE = -1;
    public static final int FIRST_CRYSTAL = 2;
    public static final int SITE_RADIUS = 19 * Grid.PIXEL;

    public static final int RADIO_RANGE = 120 * Grid.PIXEL;

    public final boolean[] open = new boolean[TILES];

    final PathFinder finder = new PathFinder(COLUMNS, ROWS, TILE, TILE, (column, row) -> !open[row * COLUMNS + column]);

    /** The site that each tile belongs to, or {@link #NO_SITE}. */
    final int[] siteAt = new int[TILES];

    /** For each tile, a bit for each site whose radio reaches it. */
    final int[] radio = new int[TILES];

    /** The tiles around which blue's first squads stand. Recruits with no squad gather at the last. */
    final List<Integer> musters = new ArrayList<>();

    private final char[] cells = new char[TILES];
    private final List<Integer> siteTiles = new ArrayList<>();

    /** Reads blue's half of a map (see {@link Maps}). Red's is the same, turned half round. */
    Terrain(String half) {
        String west = half.replace("\n", "");
        if (west.length() != TILES / 2) {
            throw new IllegalArgumentException("Half a map is " + ROWS + " rows of " + COLUMNS / 2 + " characters");
        }
        for (int i = 0; i < west.length(); i++) {
            int tile = westTile(i);
            char cell = west.charAt(i);
            boolean edge = tile < COLUMNS || tile >= TILES - COLUMNS || tile % COLUMNS == 0;
            cells[tile] = cell;
            cells[opposite(tile)] = cell;
            open[tile] = !edge && cell != 'T' && cell != '#' && cell != '~';
            open[opposite(tile)] = open[tile];
        }
        Arrays.fill(siteAt, NO_SITE);
        addSites(westTile(west.indexOf('H')), SITE_RADIUS + 2 * TILE);
        for (int headquarters : siteTiles) {
            Arrays.fill(open, headquarters - 1, headquarters + 2, false);
            Arrays.fill(open, headquarters - COLUMNS - 1, headquarters - COLUMNS + 2, false);
        }
        for (int i = west.indexOf('*'); i >= 0; i = west.indexOf('*', i + 1)) addSites(westTile(i), SITE_RADIUS);
        for (int i = west.indexOf('m'); i >= 0; i = west.indexOf('m', i + 1)) musters.add(westTile(i));
        musters.add(westTile(west.indexOf('M')));
    }

    public char cell(int tile) {
        return cells[tile];
    }

    public int sites() {
        return siteTiles.size();
    }

    public int crystals() {
        return sites() - FIRST_CRYSTAL;
    }

    public int siteX(int site) {
        return Grid.centreX(siteTiles.get(site));
    }

    public int siteY(int site) {
        return Grid.centreY(siteTiles.get(site));
    }

    /** Whether a straight walk between two places on the map meets nothing. */
    public boolean clear(int x, int y, int toX, int toY) {
        int steps = 1 + Grid.length(toX - x, toY - y) / (TILE / 3);
        for (int step = 1; step <= steps; step++) {
            if (!open[Grid.tileAt(x + (toX - x) * step / steps, y + (toY - y) * step / steps)]) return false;
        }
        return true;
    }

    /** The open tile nearest to any place, even one off the map. */
    int nearestOpen(int x, int y) {
        int column = Grid.clamp(x / TILE, 0, COLUMNS - 1);
        int row = Grid.clamp(y / TILE, 0, ROWS - 1);
        for (int reach = 0; reach < COLUMNS + ROWS; reach++) {
            for (int down = Math.max(-reach, -row); down <= reach && row + down < ROWS; down++) {
                int across = reach - Math.abs(down);
                int middle = (row + down) * COLUMNS + column;
                if (column - across >= 0 && open[middle - across]) return middle - across;
                if (column + across < COLUMNS && open[middle + across]) return middle + across;
            }
        }
        throw new IllegalStateException("The map has no open ground");
    }

    private void addSites(int west, int radius) {
        addSite(west, radius);
        addSite(opposite(west), radius);
    }

    private void addSite(int centre, int radius) {
        int site = sites();
        int column = centre % COLUMNS;
        for (int row = 0; row < ROWS; row++) {
            int down = Math.abs(row - centre / COLUMNS) * TILE;
            for (int x = 0, reach = reach(RADIO_RANGE, down); x <= reach; x++) {
                if (column - x >= 0) radio[row * COLUMNS + column - x] |= 1 << site;
                if (column + x < COLUMNS) radio[row * COLUMNS + column + x] |= 1 << site;
            }
            int near = reach(radius, down);
            if (near >= 0) Arrays.fill(siteAt, row * COLUMNS + column - near, row * COLUMNS + column + near + 1, site);
        }
        siteTiles.add(centre);
    }

    /** The tiles across that a disc reaches, this far down from its middle, by {@link Grid#length}. Below 0 if none. */
    private static int reach(int radius, int down) {
        return Math.floorDiv(Math.min(radius - down * 3 / 8, (radius - down) * 8 / 3), TILE);
    }

    private static int westTile(int index) {
        return index / (COLUMNS / 2) * COLUMNS + index % (COLUMNS / 2);
    }

    static int opposite(int tile) {
        return TILES - 1 - tile;
    }
}
