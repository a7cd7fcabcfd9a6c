package vblank.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.api.LevelObject.Corner;

/**
 * A grid of tile numbers that can change, drawn by {@link Screen#map}. A tile's number is its place in a list of
 * sprites of one size. The layers of a {@link Level} are tile maps too, and their tiles may be of any size.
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

    private static final String MARKING = "To mark where something starts, put its letter in the legend and any tile"
            + " in the list. Then map.take(tile, TileMap.EMPTY) gives its places";

    private final TileSet set;
    private final int columns;
    private final int rows;
    private final int[] cells;

    /** Where a cell does not look as its number says: flipped, or stacked. Empty if no cell does. */
    private @Nullable Tile[] looks;

    private final int[] flags;

    /** The tiles that {@link #set} has flipped or turned, by number and pose. */
    private final Map<Integer, Tile> posed = new HashMap<>();

    private @Nullable Grid grid;

    /**
     * Where the cells of an isometric, staggered, hexagonal or oblique map lie, in pixels.
     *
     * @param first the top left corner of the box around cell (0, 0)
     * @param nextColumn from a cell to the one in the next column
     * @param nextRow from a cell to the one in the next row
     * @param stagger how much further right the odd rows lie, and how much further down the odd columns
     */
    public record Grid(Corner first, Corner nextColumn, Corner nextRow, Corner stagger) {
        /** The top left corner of the box around a cell. */
        public Corner corner(int column, int row) {
            return new Corner(
                    first.x() + column * nextColumn.x() + row * nextRow.x() + (row & 1) * stagger.x(),
                    first.y() + column * nextColumn.y() + row * nextRow.y() + (column & 1) * stagger.y());
        }
    }

    /** What a map shares with its copies. */
    private record TileSet(int width, int height, List<Tile> tiles, List<Sprite> sprites, int overhang) {}

    private TileMap(TileSet set, int columns, int rows, int[] cells, @Nullable Tile[] looks) {
        this.set = set;
        this.columns = columns;
        this.rows = rows;
        this.cells = cells;
        this.looks = looks;
        flags = new int[set.tiles.size()];
    }

    private TileMap(List<Sprite> tiles, int columns, int rows, int[] cells) {
        this(ofOneSize(List.copyOf(tiles)), columns, rows, cells, new Tile[0]);
    }

    private static TileSet ofOneSize(List<Sprite> sprites) {
        if (sprites.isEmpty()) {
            throw new IllegalArgumentException("A tile map needs at least one sprite in its list of tiles");
        }
        Sprite first = sprites.get(0);
        List<Tile> tiles = new ArrayList<>();
        for (Sprite sprite : sprites) {
            if (sprite.width() != first.width() || sprite.height() != first.height()) {
                throw new IllegalArgumentException("Tile " + tiles.size() + " is a " + sprite + ", but tile 0 is a "
                        + first + ". Make all the tiles of a map one size");
            }
            tiles.add(Tile.of(sprite));
        }
        return new TileSet(first.width(), first.height(), List.copyOf(tiles), sprites, 0);
    }

    /**
     * A map as an editor makes it, whose tiles may be animated and of any size.
     *
     * @param cells the tile numbers, row by row
     * @param looks for each cell, what to draw in place of its number's tile, or null; or else an empty array
     */
    public static TileMap of(
            List<Tile> tiles, int tileWidth, int tileHeight, int columns, int[] cells, @Nullable Tile[] looks) {
        TextArt.checkSize("tile", tileWidth, tileHeight);
        int rows = cells.length / Math.max(1, columns);
        TextArt.checkSize("tile map", columns, rows);
        if (cells.length != columns * rows || (looks.length != 0 && looks.length != cells.length)) {
            throw new IllegalArgumentException("A tile map needs whole rows of cells, and as many looks or none");
        }
        List<Tile> kept = List.copyOf(tiles);
        List<Sprite> sprites = new ArrayList<>();
        int overhang = 0;
        for (Tile tile : kept) {
            sprites.add(tile.at(0));
            overhang = Math.max(overhang, overhang(tile, tileWidth, tileHeight));
        }
        for (Tile look : looks) {
            if (look != null) overhang = Math.max(overhang, overhang(look, tileWidth, tileHeight));
        }
        var set = new TileSet(tileWidth, tileHeight, kept, List.copyOf(sprites), overhang);
        var map = new TileMap(set, columns, rows, cells.clone(), looks.clone());
        for (int tile : cells) map.check(tile);
        return map;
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
                    + TextArt.length(legend) + ", not " + tiles.size() + ". " + MARKING);
        }
        TextArt art = new TextArt("tile map", text, legend, ". " + MARKING);
        return new TileMap(tiles, art.width, art.height, art.cells);
    }

    /** The tile number in a cell. Everything outside the map is {@link #EMPTY}. */
    public int get(int column, int row) {
        return contains(column, row) ? cells[row * columns + column] : EMPTY;
    }

    /** The picture in a cell, flipped and turned as it was set, or null for an empty cell. */
    public @Nullable Sprite sprite(int column, int row) {
        Tile look = look(column, row);
        return look == null ? null : look.at(0);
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
        check(tile);
        if (quarterTurns % 2 != 0 && tileWidth() != tileHeight()) {
            throw new IllegalArgumentException("A tile must be square to lie on its side, but is a " + tileWidth() + "x"
                    + tileHeight() + " sprite");
        }
        // A flip from top to bottom is a flip from left to right and a half turn.
        int turns = (quarterTurns + (flipY ? 2 : 0)) & 3;
        int pose = tile == EMPTY ? 0 : (flipX != flipY ? 4 : 0) + turns;
        cells[row * columns + column] = tile;
        if (pose != 0) {
            if (looks.length == 0) looks = new Tile[cells.length];
            looks[row * columns + column] = posed.computeIfAbsent(
                    tile * POSES + pose, key -> set.tiles.get(tile).posed(flipX != flipY, turns));
        } else if (looks.length > 0) {
            looks[row * columns + column] = null;
        }
    }

    /**
     * Replaces a tile wherever it is, and gives the top left corner of each such cell in pixels, row by row. This is how
     * a map says where things start: {@code for (var at : map.take(BAT, FLOOR)) addBat(at.x(), at.y());}
     */
    public List<Corner> take(int tile, int replacement) {
        check(tile);
        check(replacement);
        List<Corner> places = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == tile) {
                set(cell % columns, cell / columns, replacement);
                places.add(new Corner(cellX(cell % columns, cell / columns), cellY(cell % columns, cell / columns)));
            }
        }
        return places;
    }

    /** Gives a tile number its flags: bits that mean what you like, such as solid or deadly. All start as 0. */
    public void setFlags(int tile, int flags) {
        if (tile < 0 || tile >= this.flags.length) {
            throw new IllegalArgumentException("There is no tile " + tile + ". Use 0 to " + (this.flags.length - 1));
        }
        this.flags[tile] = flags;
    }

    /** The flags of a tile number. {@link #EMPTY} has none. */
    public int flags(int tile) {
        return tile < 0 || tile >= flags.length ? 0 : flags[tile];
    }

    /** What is drawn in a cell, or null if nothing is. */
    public @Nullable Tile look(int column, int row) {
        if (!contains(column, row)) return null;
        int cell = row * columns + column;
        if (looks.length > 0 && looks[cell] != null) return looks[cell];
        return cells[cell] == EMPTY ? null : set.tiles.get(cells[cell]);
    }

    /** What the editor says about a tile number: {@code map.properties(map.tileAt(x, y)).has("deadly")}. */
    public Json properties(int tile) {
        check(tile);
        return tile == EMPTY ? Json.EMPTY : set.tiles.get(tile).properties();
    }

    /** A map with the same cells, which changes apart from this one. */
    public TileMap copy() {
        var copy = new TileMap(set, columns, rows, cells.clone(), looks.clone());
        System.arraycopy(flags, 0, copy.flags, 0, flags.length);
        copy.grid = grid;
        return copy;
    }

    /** A copy whose cells lie on this grid. */
    public TileMap on(Grid grid) {
        TileMap copy = copy();
        copy.grid = grid;
        return copy;
    }

    /** Where its cells lie, unless they are in plain rows and columns. */
    public Optional<Grid> grid() {
        return Optional.ofNullable(grid);
    }

    /** The tile number under a pixel, counted from the map's top left corner. */
    public int tileAt(int x, int y) {
        return get(columnAt(x, y), rowAt(x, y));
    }

    /** The column under a pixel, which may be outside the map. */
    public int columnAt(int x, int y) {
        return grid == null
                ? Math.floorDiv(x, set.width)
                : GridCell.nearest(grid, set.width, set.height, x, y).column();
    }

    /** The row under a pixel. */
    public int rowAt(int x, int y) {
        return grid == null
                ? Math.floorDiv(y, set.height)
                : GridCell.nearest(grid, set.width, set.height, x, y).row();
    }

    /** The left edge of a cell in pixels, on any grid. */
    public int cellX(int column, int row) {
        return grid == null
                ? column * set.width
                : (int) Math.floor(grid.corner(column, row).x() + 0.5);
    }

    /** The top edge of a cell. */
    public int cellY(int column, int row) {
        return grid == null
                ? row * set.height
                : (int) Math.floor(grid.corner(column, row).y() + 0.5);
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
        return set.width;
    }

    /** The height of one tile in pixels. */
    public int tileHeight() {
        return set.height;
    }

    /** The sprite for each tile number. The list cannot be changed. */
    public List<Sprite> tiles() {
        return set.sprites;
    }

    /** The tile for each number, with its animation and properties. The list cannot be changed. */
    public List<Tile> tileSet() {
        return set.tiles;
    }

    /** The most pixels by which any tile reaches out of its cell. */
    public int overhang() {
        return set.overhang;
    }

    private static int overhang(Tile tile, int width, int height) {
        int most = Math.max(-tile.x(), tile.y());
        for (AnimationFrame frame : tile.frames()) {
            Sprite sprite = frame.sprite();
            most = Math.max(most, Math.max(tile.x() + sprite.width() - width, sprite.height() - tile.y() - height));
        }
        return most;
    }

    private void check(int tile) {
        if (tile < EMPTY || tile >= set.tiles.size()) {
            throw new IllegalArgumentException(
                    "There is no tile " + tile + ". Use 0 to " + (set.tiles.size() - 1) + ", or TileMap.EMPTY");
        }
    }

    private boolean contains(int column, int row) {
        return column >= 0 && row >= 0 && column < columns && row < rows;
    }
}
