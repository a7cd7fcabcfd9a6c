package vblank.cartridge.assets.tiled;

import java.util.DoubleSummaryStatistics;
import java.util.function.UnaryOperator;
import vblank.api.Json;
import vblank.api.LevelObject.Corner;
import vblank.api.TileMap;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.TypedText;

/** Where a map's cells and objects lie, by its orientation. A level starts at (0, 0), and the editor's map may not. */
final class TiledGrid {
    private static final Corner NONE = new Corner(0, 0);

    /** Takes the coordinates of an isometric or oblique map to pixels, by how far a step in x and one in y go. */
    record Slant(Corner zero, Corner stepX, Corner stepY) implements UnaryOperator<Corner> {
        Corner distance(Corner point) {
            return new Corner(
                    point.x() * stepX.x() + point.y() * stepY.x(), point.x() * stepX.y() + point.y() * stepY.y());
        }

        @Override
        public Corner apply(Corner point) {
            return new Corner(
                    zero.x() + distance(point).x(), zero.y() + distance(point).y());
        }
    }

    final String orientation;
    final int width;
    final int height;

    /** The level's top left corner, in the editor's pixels. */
    final Corner origin;

    private final Json map;
    private final int tileWidth;
    private final int tileHeight;
    private final TileMap.Grid grid;

    /** The level has this block of the editor's cells. */
    TiledGrid(Json map, int left, int top, int columns, int rows, String name) throws AssetException {
        this.map = map;
        orientation = map.get("orientation").asString();
        boolean staggered = orientation.equals("staggered") || orientation.equals("hexagonal");
        // Tiled rounds the cells of a staggered map down to an even size.
        tileWidth = map.get("tilewidth").asInt() & (staggered ? ~1 : ~0);
        tileHeight = map.get("tileheight").asInt() & (staggered ? ~1 : ~0);
        TileMap.Grid editors = editorsGrid(name);
        var across = new DoubleSummaryStatistics();
        var down = new DoubleSummaryStatistics();
        if (!map.get("infinite").asBoolean(false)) {
            across.accept(0);
            down.accept(0);
        }
        for (int column : new int[] {0, Math.min(1, columns - 1), Math.max(0, columns - 2), columns - 1}) {
            for (int row : new int[] {0, Math.min(1, rows - 1), Math.max(0, rows - 2), rows - 1}) {
                across.accept(editors.corner(left + column, top + row).x());
                down.accept(editors.corner(left + column, top + row).y());
            }
        }
        origin = new Corner(Math.ceil(across.getMin()), Math.ceil(down.getMin()));
        width = (int) Math.ceil(across.getMax() - origin.x() + tileWidth);
        height = (int) Math.ceil(down.getMax() - origin.y() + tileHeight);
        Corner first = editors.corner(left, top);
        grid = new TileMap.Grid(
                new Corner(
                        first.x() - origin.x(),
                        first.y()
                                - origin.y()
                                + tileHeight
                                - map.get("tileheight").asInt()),
                editors.nextColumn(),
                editors.nextRow(),
                new Corner(
                        editors.stagger().x() * (top % 2 == 0 ? 1 : -1),
                        editors.stagger().y() * (left % 2 == 0 ? 1 : -1)));
    }

    TileMap lay(TileMap cells) {
        return orientation.equals("orthogonal") ? cells : cells.on(grid);
    }

    /** From an object's coordinates to the level's pixels, for a layer whose (0, 0) lies here. */
    UnaryOperator<Corner> projection(double x, double y) {
        double half = tileWidth / 2.0 / tileHeight;
        return switch (orientation) {
            case "isometric" ->
                new Slant(new Corner(x + isometricTop(), y), new Corner(half, 0.5), new Corner(-half, 0.5));
            case "oblique" ->
                new Slant(
                        new Corner(x, y), new Corner(1, skew("y") / tileWidth), new Corner(skew("x") / tileHeight, 1));
            default -> point -> new Corner(x + point.x(), y + point.y());
        };
    }

    private TileMap.Grid editorsGrid(String name) throws AssetException {
        return switch (orientation) {
            case "orthogonal" -> new TileMap.Grid(NONE, new Corner(tileWidth, 0), new Corner(0, tileHeight), NONE);
            case "oblique" ->
                new TileMap.Grid(
                        new Corner(skew("x"), 0),
                        new Corner(tileWidth, skew("y")),
                        new Corner(skew("x"), tileHeight),
                        NONE);
            case "isometric" ->
                new TileMap.Grid(
                        new Corner(isometricTop() - tileWidth / 2.0, 0),
                        new Corner(tileWidth / 2.0, tileHeight / 2.0),
                        new Corner(-tileWidth / 2.0, tileHeight / 2.0),
                        NONE);
            case "staggered" -> staggered(0);
            case "hexagonal" -> staggered(map.get("hexsidelength").asInt(0));
            default -> throw AssetException.damaged(name, "its orientation is " + TypedText.quote(orientation));
        };
    }

    /** A staggered diamond is a hexagon two of whose sides have no length. */
    private TileMap.Grid staggered(int side) {
        boolean even = map.get("staggerindex").asString("odd").equals("even");
        if (map.get("staggeraxis").asString("y").equals("x")) {
            int shift = tileHeight / 2;
            int step = (tileWidth - side) / 2 + side;
            return new TileMap.Grid(
                    new Corner(0, even ? shift : 0),
                    new Corner(step, 0),
                    new Corner(0, tileHeight),
                    new Corner(0, even ? -shift : shift));
        }
        int shift = tileWidth / 2;
        int step = (tileHeight - side) / 2 + side;
        return new TileMap.Grid(
                new Corner(even ? shift : 0, 0),
                new Corner(tileWidth, 0),
                new Corner(0, step),
                new Corner(even ? -shift : shift, 0));
    }

    /** How far right the top corner of an isometric map lies. */
    private double isometricTop() {
        return Math.floor(map.get("height").asDouble(0) * tileWidth / 2);
    }

    private double skew(String axis) {
        return map.get("skew" + axis).asDouble(0);
    }
}
