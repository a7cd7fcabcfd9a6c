package vblank.api;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid of tile numbers that can change, drawn by {@link Screen#map}. A tile's number is its place in a list of
 * sprites of one size.
 *
 * <pre>{@code
 * TileMap level = TileMap.art(List.of(WALL, COIN), """
 *         ########
 *         #..o.o.#
 *         ########
 *         """, "#o");
 *
 * boolean blocked = level.tileAt(heroX, heroY) == 0;
 * level.set(3, 1, TileMap.EMPTY);
 * }</pre>
 */
public final class TileMap {
    /** The number of a cell with no tile. Nothing is drawn there, and it costs nothing. */
    public static final int EMPTY = TextArt.BLANK;

    /** The ways to lay a tile down: mirrored or not, then four turns. */
    private static final int POSES = 8;

    private final List<Sprite> tiles;
    private final int columns;
    private final int rows;
    private final int[] flags;

    /** Each is an index in {@link #posed}: the tile's number times eight plus its pose. Or it is {@link #EMPTY}. */
    private final int[] cells;

    private final @Nullable Sprite[] posed;

    private TileMap(List<Sprite> tiles, int columns, int rows, int[] cells) {
        this.tiles = List.copyOf(tiles);
        this.columns = columns;
        this.rows = rows;
        this.cells = cells;
        Arrays.setAll(cells, cell -> Math.max(EMPTY, cells[cell] * POSES));
        flags = new int[this.tiles.size()];
        posed = new Sprite[POSES * this.tiles.size()];
        Arrays.setAll(posed, index -> index % POSES == 0 ? this.tiles.get(index / POSES) : null);
        if (this.tiles.isEmpty()) {
            throw new IllegalArgumentException("A tile map needs at least one sprite in its list of tiles");
        }
        for (int i = 1; i < this.tiles.size(); i++) {
            Sprite tile = this.tiles.get(i);
            if (tile.width() != tileWidth() || tile.height() != tileHeight()) {
                throw new IllegalArgumentException("Tile " + i + " is a " + tile + ", but tile 0 is a "
                        + this.tiles.get(0) + ". Make all the tiles of a map one size");
            }
        }
    }

    /** A map in which every cell is {@link #EMPTY}. Its sides run from 1 to 4,096 cells. */
    public static TileMap of(List<Sprite> tiles, int columns, int rows) {
        TextArt.checkSize("tile map", columns, rows);
        int[] cells = new int[columns * rows];
        Arrays.fill(cells, EMPTY);
        return new TileMap(tiles, columns, rows, cells);
    }

    /**
     * A map from text, one line a row. The first character of the legend stands for tile 0, and so on. A dot or a space
     * is {@link #EMPTY} unless the legend has it, and so is the end of a short row.
     */
    public static TileMap art(List<Sprite> tiles, String text, String legend) {
        if (TextArt.length(legend) > tiles.size()) {
            throw new IllegalArgumentException("The legend \"" + legend + "\" needs a tile for each character: "
                    + TextArt.length(legend) + ", not " + tiles.size());
        }
        TextArt art = new TextArt("tile map", text, legend);
        return new TileMap(tiles, art.width, art.height, art.cells);
    }

    /** The tile number in a cell. Everything outside the map is {@link #EMPTY}. */
    public int get(int column, int row) {
        return contains(column, row) ? Math.floorDiv(cells[row * columns + column], POSES) : EMPTY;
    }

    /** The picture in a cell, flipped and turned as it was set, or null for an empty cell. */
    public @Nullable Sprite sprite(int column, int row) {
        int cell = contains(column, row) ? cells[row * columns + column] : EMPTY;
        return cell == EMPTY ? null : posed[cell];
    }

    /** Puts a tile number, or {@link #EMPTY}, in a cell of the map. */
    public void set(int column, int row, int tile) {
        set(column, row, tile, false, false, 0);
    }

    /** Puts a tile in a cell flipped, then turned clockwise. It keeps its number. Only a square tile can lie on its side. */
    public void set(int column, int row, int tile, boolean flipX, boolean flipY, int quarterTurns) {
        if (!contains(column, row)) {
            throw new IllegalArgumentException("Column " + column + ", row " + row + " is outside the tile map, whose"
                    + " columns run from 0 to " + (columns - 1) + " and rows from 0 to " + (rows - 1));
        }
        if (tile < EMPTY || tile >= tiles.size()) {
            throw new IllegalArgumentException(
                    "There is no tile " + tile + ". Use 0 to " + (tiles.size() - 1) + ", or TileMap.EMPTY");
        }
        if (quarterTurns % 2 != 0 && tileWidth() != tileHeight()) {
            throw new IllegalArgumentException("A tile must be square to lie on its side, but is a " + tiles.get(0));
        }
        // A flip from top to bottom is a flip from left to right and a half turn.
        int turns = (quarterTurns + (flipY ? 2 : 0)) & 3;
        int cell = tile == EMPTY ? EMPTY : tile * POSES + (flipX != flipY ? 4 : 0) + turns;
        if (cell != EMPTY && posed[cell] == null) {
            posed[cell] = tiles.get(tile).flipped(flipX != flipY, false).turned(turns);
        }
        cells[row * columns + column] = cell;
    }

    /** Gives a tile number its flags: bits that mean what you like, such as solid or deadly. All start as 0. */
    public void setFlags(int tile, int flags) {
        if (tile < 0 || tile >= tiles.size()) {
            throw new IllegalArgumentException("There is no tile " + tile + ". Use 0 to " + (tiles.size() - 1));
        }
        this.flags[tile] = flags;
    }

    /** The flags of a tile number. {@link #EMPTY} has none. */
    public int flags(int tile) {
        return tile < 0 || tile >= flags.length ? 0 : flags[tile];
    }

    /** The tile number under a pixel, counted from the map's top left corner. */
    public int tileAt(int x, int y) {
        return get(Math.floorDiv(x, tileWidth()), Math.floorDiv(y, tileHeight()));
    }

    /** The width in cells. */
    public int columns() {
        return columns;
    }

    /** The height in cells. */
    public int rows() {
        return rows;
    }

    /** The width of one tile in pixels. */
    public int tileWidth() {
        return tiles.get(0).width();
    }

    /** The height of one tile in pixels. */
    public int tileHeight() {
        return tiles.get(0).height();
    }

    /** The sprite for each tile number. The list cannot be changed. */
    public List<Sprite> tiles() {
        return tiles;
    }

    private boolean contains(int column, int row) {
        return column >= 0 && row >= 0 && column < columns && row < rows;
    }
}
