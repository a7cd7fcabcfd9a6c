package vblank.project.map;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;
import vblank.project.art.TileGrid;
import vblank.project.map.Node.Part;

/** A tile set as one map uses it. Tiles are named by their {@link Gid} in that map. */
public final class TileSet {
    private static final String SOLID = "solid";
    private static final int LOOSE_COLUMNS = 4;

    private final Node set;
    private final int first;
    private final Optional<String> picture;
    private final Grid tiles;

    TileSet(AssetFolder folder, String file, Node set, int first) throws AssetException {
        this.set = set;
        this.first = first;
        picture = set.picture().isEmpty() ? Optional.empty() : Optional.of(folder.beside(file, set.picture()));
        if (picture.isPresent()) {
            ArgbImage sheet = PictureFile.read(folder.read(picture.get()), picture.get());
            Dimension count = grid(set).count(new Dimension(sheet.width, sheet.height));
            tiles = new Grid(
                    Math.max(1, count.width),
                    IntStream.range(first, first + Math.max(1, count.width * count.height))
                            .toArray());
        } else {
            int[] loose = set.all(Part.TILE).stream()
                    .mapToInt(tile -> first + tile.whole("id"))
                    .toArray();
            tiles = new Grid(LOOSE_COLUMNS, Arrays.copyOf(loose, (loose.length / LOOSE_COLUMNS + 1) * LOOSE_COLUMNS));
        }
    }

    /** Makes a new tile set of a whole picture. */
    static void describe(Node set, String path, Dimension sheet, Dimension tile) {
        int columns = sheet.width / tile.width;
        if (columns == 0 || sheet.height < tile.height) {
            throw new IllegalArgumentException(
                    path + " is smaller than one tile of " + tile.width + "x" + tile.height + ".");
        }
        set.set("name", Names.stem(path.substring(path.lastIndexOf('/') + 1)));
        set.set("tilewidth", tile.width).set("tileheight", tile.height);
        set.set("tilecount", columns * (sheet.height / tile.height)).set("columns", columns);
        set.picture(path, sheet.width, sheet.height);
    }

    /** How maps cut a picture into tiles, if any does. A damaged file says nothing about that. */
    public static Optional<TileGrid> cutting(AssetFolder folder, String picture) {
        for (String file : folder.names()) {
            try {
                if (!Names.ending(file).matches("\\.t[sm][xj]")) continue;
                Node root = Node.read(folder.read(file), file);
                for (Node set : Stream.concat(Stream.of(root), root.all(Part.TILE_SET).stream())
                        .toList()) {
                    if (!set.picture().isEmpty()
                            && folder.beside(file, set.picture()).equals(picture)) return Optional.of(grid(set));
                }
            } catch (AssetException | IllegalArgumentException damaged) {
                // Its own editor says what is wrong.
            }
        }
        return Optional.empty();
    }

    private static TileGrid grid(Node set) {
        var size = new Dimension(Math.max(1, set.whole("tilewidth")), Math.max(1, set.whole("tileheight")));
        return new TileGrid(size, set.whole("margin"), set.whole("spacing"));
    }

    public String name() {
        return set.get("name");
    }

    public Dimension tileSize() {
        return grid(set).size();
    }

    /** Its tiles, laid out as in its picture. */
    public Grid tiles() {
        return tiles;
    }

    /** The one picture that its tiles are cut from, if they are. */
    public Optional<String> picture() {
        return picture;
    }

    public boolean has(int gid) {
        return gid != Grid.EMPTY && Arrays.stream(tiles.cells()).anyMatch(tile -> tile == Gid.plain(gid));
    }

    /** Where a tile lies in the picture. */
    public Rectangle area(int gid) {
        int id = Gid.plain(gid) - first;
        return grid(set).tile(id % tiles.width(), id / tiles.width());
    }

    public boolean isSolid(int gid) {
        return solidTiles().anyMatch(solid -> solid == Gid.plain(gid));
    }

    /** A solid tile has the class "solid". */
    public void solid(int gid, boolean solid) {
        if (solid == isSolid(gid)) return;
        Node tile = describe(gid);
        String key = Properties.typeKey(tile);
        if (solid && !tile.get(key).isEmpty()) {
            throw new IllegalArgumentException(
                    "A tile has only one class, and this one's is " + tile.get(key) + ". Change it in Tiled.");
        }
        tile.set(key, solid ? SOLID : "");
    }

    Stream<Integer> solidTiles() {
        return set.all(Part.TILE).stream()
                .filter(tile -> tile.get(Properties.typeKey(tile)).equals(SOLID))
                .map(tile -> first + tile.whole("id"));
    }

    public List<Terrain> terrains() {
        List<Terrain> terrains = new ArrayList<>();
        for (Node terrainSet : set.all(Part.TERRAIN_SET)) {
            for (int i = 0; i < terrainSet.all(Part.TERRAIN).size(); i++)
                terrains.add(new Terrain(terrainSet, i + 1, first));
        }
        return terrains;
    }

    /**
     * Makes a terrain from a 3x3 block that shows a patch of it. A 4x4 block also has a column one tile wide on its
     * right, a row one tile high below, and a lone tile where those meet.
     */
    public void addTerrain(String name, Grid block) {
        int size = block.width();
        checkTerrain(block);
        int lone = Gid.plain(size == 4 ? block.get(3, 3) : block.get(1, 1)) - first;
        Node terrainSet =
                set.add(Part.TERRAIN_SET).set("name", name).set("type", "edge").set("tile", -1);
        terrainSet
                .add(Part.TERRAIN)
                .set("name", name)
                .set("color", "#ff0000")
                .set("tile", lone)
                .set("probability", 1);
        for (int i = 0; i < Math.min(15, size * size); i++) {
            int x = i % size;
            int y = i / size;
            List<Integer> sides = List.of(
                    y == 1 || y == 2 ? 1 : 0, 0, x < 2 ? 1 : 0, 0, y < 2 ? 1 : 0, 0, x == 1 || x == 2 ? 1 : 0, 0);
            terrainSet
                    .add(Part.TERRAIN_TILE)
                    .set("tileid", Gid.plain(block.get(x, y)) - first)
                    .set("wangid", sides);
        }
    }

    public static void checkTerrain(Grid block) {
        if (block.width() != block.height()
                || block.width() < 3
                || block.width() > 4
                || Arrays.stream(block.cells()).anyMatch(gid -> gid <= 0 || gid != Gid.plain(gid))) {
            throw new IllegalArgumentException(
                    "First drag over a block of 3x3 or 4x4 tiles that shows a patch of the terrain.");
        }
    }

    void type(int gid, String type) {
        if (!type.isEmpty()) describe(gid).set("type", type);
    }

    /** One more than its highest tile. */
    int end() {
        return Math.max(first, Arrays.stream(tiles.cells()).max().orElse(0)) + 1;
    }

    private Optional<Node> details(int gid) {
        return set.find(Part.TILE, "id", Gid.plain(gid) - first);
    }

    private Node describe(int gid) {
        return details(gid).orElseGet(() -> set.add(Part.TILE).set("id", Gid.plain(gid) - first));
    }
}
