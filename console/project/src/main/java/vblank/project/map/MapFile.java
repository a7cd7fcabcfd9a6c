package vblank.project.map;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vblank.api.Level;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;
import vblank.project.map.Node.Part;

/** A Tiled map and its tile sets. Change it through its parts, and then take its {@link #changes}. */
public final class MapFile {
    public static final int MAX_SIDE = 1024;

    private final AssetFolder folder;
    private final String name;
    private final Node map;
    private final List<TileSet> tileSets = new ArrayList<>();
    private final Map<String, Node> roots = new LinkedHashMap<>();

    /** Each file as it would have been written when it was last handed out, which shows whether it has changed. */
    private final Map<String, byte[]> written = new HashMap<>();

    public MapFile(AssetFolder folder, String name) throws AssetException {
        this.folder = folder;
        this.name = name;
        map = root(name);
        try {
            for (Node entry : map.all(Part.TILE_SET)) use(entry);
        } catch (NumberFormatException e) {
            throw AssetException.damaged(name, "a tile set has words in the place of a number");
        }
    }

    /** The files of a new map with a layer of tiles and one of objects. Maps of one picture share its tile set. */
    public static Map<String, byte[]> create(
            AssetFolder folder, String stem, Dimension cells, Dimension tile, String picture) throws AssetException {
        Node map = new XmlNode("map")
                .set("version", "1.8")
                .set("orientation", "orthogonal")
                .set("renderorder", "right-down");
        map.set("width", cells.width)
                .set("height", cells.height)
                .set("tilewidth", tile.width)
                .set("tileheight", tile.height);
        map.set("infinite", 0).set("nextlayerid", 1).set("nextobjectid", 1);
        var file = new MapFile(folder.with(Map.of(stem + ".tmx", map.bytes())), stem + ".tmx");
        file.addTileSet(picture);
        file.addLayer("ground", true);
        file.addLayer("things", false);
        return file.changes();
    }

    /** The files that differ from when this was last called. */
    public Map<String, byte[]> changes() {
        Map<String, byte[]> changes = new HashMap<>();
        roots.forEach((file, root) -> {
            byte[] now = root.bytes();
            if (!Arrays.equals(now, written.put(file, now))) changes.put(file, now);
        });
        return changes;
    }

    /** The map's own file, its tile sets and their pictures. */
    public List<String> files() {
        return Stream.concat(roots.keySet().stream(), tileSets.stream().flatMap(set -> set.picture().stream()))
                .toList();
    }

    public boolean isInfinite() {
        return map.get("infinite").matches("1|true");
    }

    public boolean isOrthogonal() {
        return map.get("orientation").matches("orthogonal|");
    }

    public boolean isIsometric() {
        return map.get("orientation").matches("isometric|oblique");
    }

    /** The map as the game reads it, without the changes that have not been written. */
    public Level level() throws AssetException {
        return folder.load(assets -> assets.level(name));
    }

    /** Whether each of these cells is empty, or holds a tile of this map. */
    public boolean hasTiles(Grid cells) {
        var used = new BitSet();
        for (int gid : cells.cells()) used.set(Gid.plain(gid));
        tileSets.forEach(set -> Arrays.stream(set.tiles().cells()).forEach(used::clear));
        return used.nextSetBit(1) < 0;
    }

    public Set<Integer> solidTiles() {
        return tileSets.stream().flatMap(TileSet::solidTiles).collect(Collectors.toSet());
    }

    /** In cells. */
    public Dimension size() {
        return new Dimension(map.whole("width"), map.whole("height"));
    }

    public Dimension tileSize() {
        return new Dimension(map.whole("tilewidth"), map.whole("tileheight"));
    }

    public List<TileSet> tileSets() {
        return List.copyOf(tileSets);
    }

    public Optional<TileSet> tileSetOf(int gid) {
        return tileSets.stream().filter(set -> set.has(gid)).reduce((earlier, later) -> later);
    }

    /** Adds the tiles of a picture, in a tile set file beside it. */
    public void addTileSet(String picture) throws AssetException {
        String file = folder.find(Names.stem(picture) + ".tsx").orElse(Names.stem(picture) + ".tsx");
        if (tileSets.stream().anyMatch(set -> set.picture().equals(Optional.of(picture)))) {
            throw new AssetException("This map has the tiles of " + picture + " already.");
        }
        if (folder.names().contains(file) && !describes(file, picture))
            file = folder.freeStem(Names.stem(picture)) + ".tsx";
        if (!folder.names().contains(file)) {
            ArgbImage sheet = PictureFile.read(folder.read(picture), picture);
            Node set = new XmlNode("tileset").set("version", "1.8");
            TileSet.describe(
                    set, AssetFolder.path(file, picture), new Dimension(sheet.width, sheet.height), tileSize());
            roots.put(file, set);
        }
        // The gap lets the earlier picture grow downwards without changing which tile a number means.
        int first = tileSets.stream().mapToInt(set -> set.end() + 1024).max().orElse(1);
        map.add(Part.TILE_SET).set("firstgid", first).set("source", AssetFolder.path(name, file));
        tileSets.add(new TileSet(folder, file, root(file), first));
    }

    /** From the back to the front. A group comes after its members. */
    public List<Layer> layers() {
        List<Layer> layers = new ArrayList<>();
        collect(map, 0, new Point(), layers);
        return layers;
    }

    /** Adds a layer of tiles or of objects in front of the others. */
    public Layer addLayer(String title, boolean tiles) {
        int id = nextId("nextlayerid", layers().stream().map(layer -> layer.node));
        Node layer = map.add(tiles ? Part.TILE_LAYER : Part.OBJECT_LAYER)
                .set("id", id)
                .set("name", title);
        if (tiles) layer.cells(new Grid(size().width, size().height));
        return new Layer(layer, map, name, layers().size() - 1, 0, new Point());
    }

    /** Adds an object that covers some pixels of its layer. */
    public MapObject addObject(Layer layer, Rectangle area) {
        int id = nextId("nextobjectid", layers().stream().flatMap(each -> each.node.all(Part.OBJECT).stream()));
        Node node = layer.node.add(Part.OBJECT).set("id", id);
        node.set("x", area.x).set("y", area.y);
        var object = new MapObject(node, layer.node);
        object.resize(area.getSize());
        return object;
    }

    /** Makes the map this area of its present cells. Objects and pictures stay with the tiles under them. */
    public void resize(Rectangle area) throws AssetException {
        if (!isOrthogonal())
            throw new AssetException("Only Tiled can resize a map whose tiles are not in rows and columns.");
        double across = -area.x * (double) tileSize().width;
        double down = -area.y * (double) tileSize().height;
        for (Layer layer : layers()) {
            if (layer.holdsTiles()) layer.cells(layer.cells().region(area));
            if (across == 0 && down == 0) continue;
            layer.objects().forEach(object -> object.move(across, down));
            if (layer.node.is(Part.IMAGE_LAYER)) {
                layer.node
                        .place("offsetx", layer.node.number("offsetx") + across)
                        .place("offsety", layer.node.number("offsety") + down);
            }
        }
        map.set("width", area.width).set("height", area.height);
    }

    private boolean describes(String file, String picture) throws AssetException {
        var set = new TileSet(folder, file, Node.read(folder.read(file), file), 1);
        return set.picture().equals(Optional.of(picture)) && set.tileSize().equals(tileSize());
    }

    private void use(Node entry) throws AssetException {
        boolean inline = entry.get("source").isEmpty();
        String file = inline ? name : folder.beside(name, entry.get("source"));
        tileSets.add(new TileSet(folder, file, inline ? entry : root(file), entry.whole("firstgid")));
    }

    private Node root(String file) throws AssetException {
        Node root = roots.get(file);
        if (root == null) {
            root = Node.read(folder.read(file), file);
            roots.put(file, root);
            written.put(file, root.bytes());
        }
        return root;
    }

    private void collect(Node group, int depth, Point offset, List<Layer> layers) {
        for (Node node : group.all(Part.GROUP)) {
            var layer = new Layer(node, group, name, layers.size() + depth, depth, offset);
            collect(node, depth + 1, layer.offset(), layers);
            layers.add(layer);
        }
    }

    private int nextId(String counter, Stream<Node> numbered) {
        int id = Math.max(
                map.whole(counter),
                numbered.mapToInt(node -> node.whole("id")).max().orElse(0) + 1);
        map.set(counter, id + 1);
        return id;
    }
}
