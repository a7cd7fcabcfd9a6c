package vblank.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A map from Tiled or a level from LDtk: layers of tiles, and objects. Its top left corner is (0, 0), also if the map is
 * infinite. Each call of {@link Assets#level} gives a fresh one, so a game may change its tiles and start again.
 *
 * <pre>{@code
 * Level level = console.assets().level("cave");      // cave.tmx, cave.tmj or cave.ldtk
 * boolean blocked = level.layer("walls").tileAt(x, y) != TileMap.EMPTY;
 * for (LevelObject bat : level.objects("bat")) addBat(bat.x(), bat.y(), bat.properties().get("speed").asInt(20));
 *
 * screen.level(level, 0, 0);
 * }</pre>
 */
public final class Level {
    /** What a {@link Layer} holds. An image layer counts as tiles: it is a map with one large cell. */
    public enum Kind {
        /** Cells, in its map. */
        TILES,
        /** Objects or entities. */
        OBJECTS,
        /** Other layers, whose names start with its own. */
        GROUP
    }

    /**
     * One of the editor's layers or groups. Its place, visibility and opacity include those of the groups around it.
     *
     * @param name its name, after those of its groups: "front/trees"
     * @param map its cells. The other kinds have one empty cell
     * @param across how it is placed from left to right
     * @param down how it is placed from top to bottom
     * @param visible whether {@link Screen} draws it
     * @param opacity from 0 to 1. Below 1 it is mixed with what is on the screen
     * @param properties what the editor says about it. Its class is under "class"
     * @param kind what it holds
     * @param blend its blend mode, as Tiled writes it: "normal", "multiply" and so on
     * @param scale how large it is drawn. LDtk can shrink a distant layer
     * @param objects its objects, in the order that the editor draws them
     */
    public record Layer(
            String name,
            TileMap map,
            Axis across,
            Axis down,
            boolean visible,
            double opacity,
            Json properties,
            Kind kind,
            String blend,
            double scale,
            List<LevelObject> objects) {
        /** Keeps a copy of the objects. */
        public Layer {
            objects = List.copyOf(objects);
            if (!(scale >= 0.01 && scale <= 100)) {
                throw new IllegalArgumentException("A layer's scale runs from 0.01 to 100, but is " + scale);
            }
        }

        /** A layer of tiles, at its own size and with the normal blend mode. */
        public Layer(
                String name, TileMap map, Axis across, Axis down, boolean visible, double opacity, Json properties) {
            this(name, map, across, down, visible, opacity, properties, Kind.TILES, "normal", 1, List.of());
        }

        private Layer with(TileMap cells, List<LevelObject> drawn) {
            return new Layer(name, cells, across, down, visible, opacity, properties, kind, blend, scale, drawn);
        }

        /** Leaves out the map, whose own hash differs from run to run. */
        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /**
     * How a layer is placed in one direction.
     *
     * @param offset in pixels, when the middle of the screen is at the level's corner
     * @param parallax how fast it scrolls: 1 with the level, 0 not at all
     * @param repeats whether it goes on for ever
     * @param reversed whether its last cell is drawn first, which shows where tiles overlap
     */
    public record Axis(int offset, double parallax, boolean repeats, boolean reversed) {}

    private final int width;
    private final int height;
    private final List<Layer> allLayers;
    private final List<Layer> layers;
    private final List<LevelObject> objects;
    private final Json properties;
    private final int background;
    private final List<Integer> palette;

    /** A level from its parts, each as the method of that name gives it. */
    public Level(
            int width,
            int height,
            List<Layer> layers,
            List<LevelObject> objects,
            Json properties,
            int background,
            List<Integer> palette) {
        this(
                width,
                height,
                layers,
                layers.stream().filter(layer -> layer.kind == Kind.TILES).toList(),
                objects,
                properties,
                background,
                palette);
    }

    private Level(
            int width,
            int height,
            List<Layer> allLayers,
            List<Layer> layers,
            List<LevelObject> objects,
            Json properties,
            int background,
            List<Integer> palette) {
        this.allLayers = List.copyOf(allLayers);
        this.width = width;
        this.height = height;
        this.layers = List.copyOf(layers);
        this.objects = List.copyOf(objects);
        this.properties = properties;
        this.background = background;
        this.palette = List.copyOf(palette);
        if (this.palette.isEmpty() || this.palette.size() > Palette.SIZE) {
            throw new IllegalArgumentException("A level's palette has from 1 to " + Palette.SIZE + " colours");
        }
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /**
     * The cells of a layer, shown or hidden. A change to them shows when the level is next drawn. A cell's number is its
     * tile's ID in the tile set, however it is flipped; in Tiled, further sets carry on from the first. In an LDtk
     * integer layer it is the cell's value. The map's pixels do not include the layer's offset.
     *
     * @param name in any case, with or without its groups. Of several with the name, the one at the back
     */
    public TileMap layer(String name) {
        return named(
                        name,
                        "tile layer",
                        allLayers.stream()
                                .filter(layer -> layer.kind == Kind.TILES)
                                .toList())
                .map;
    }

    /** What {@link Screen#level} draws, from back to front: the tile and image layers, unless {@link #withObjects} adds more. */
    public List<Layer> layers() {
        return layers;
    }

    /** The layers of every kind, from back to front. A group comes before its members. */
    public List<Layer> allLayers() {
        return allLayers;
    }

    /** The properties of a layer of any kind or a group, named as for {@link #layer}. Its class is under "class". */
    public Json properties(String layer) {
        return named(layer, "layer", allLayers).properties;
    }

    /** This level with only these layers or groups, which it shares: for drawing some of them in front of the hero. */
    public Level only(String... names) {
        for (String name : names) named(name, "layer", allLayers);
        Predicate<Layer> wanted = layer -> Arrays.stream(names).anyMatch(name -> holds(layer.name, name));
        return with(
                allLayers.stream().filter(wanted).toList(),
                layers.stream().filter(wanted).toList());
    }

    /** This level, whose cells it shares, but drawn with the objects that have a tile, as in the editor. */
    public Level withObjects() {
        return withObjects(object -> true);
    }

    /** As {@link #withObjects()}, with only the objects that pass a test now. Call it again when a coin is taken. */
    public Level withObjects(Predicate<LevelObject> drawn) {
        List<Layer> shown = new ArrayList<>();
        for (Layer layer : allLayers) {
            if (layer.kind != Kind.GROUP)
                shown.add(layer.with(
                        layer.map, layer.objects.stream().filter(drawn).toList()));
        }
        return with(allLayers, shown);
    }

    /** This level with cells of its own. */
    public Level copy() {
        Map<TileMap, TileMap> copies = new HashMap<>();
        UnaryOperator<Layer> copy =
                layer -> layer.with(copies.computeIfAbsent(layer.map, TileMap::copy), layer.objects);
        return with(
                allLayers.stream().map(copy).toList(), layers.stream().map(copy).toList());
    }

    /** Every object, layer by layer from back to front. */
    public List<LevelObject> objects() {
        return objects;
    }

    /** The objects whose type, name or layer is this, in any case. There may be none. */
    public List<LevelObject> objects(String name) {
        List<LevelObject> found = new ArrayList<>();
        for (LevelObject object : objects) {
            if (name.equalsIgnoreCase(object.type())
                    || name.equalsIgnoreCase(object.name())
                    || holds(object.layer(), name)) {
                found.add(object);
            }
        }
        return List.copyOf(found);
    }

    /** The first of {@link #objects(String)}, which must be there. */
    public LevelObject object(String name) {
        List<LevelObject> found = objects(name);
        if (found.isEmpty()) {
            throw new IllegalArgumentException("The level has no object whose type, name or layer is \"" + name + "\"");
        }
        return found.get(0);
    }

    /** The map's properties, with its class under "class", or the level's fields. */
    public Json properties() {
        return properties;
    }

    /** The palette index of the editor's background colour, for {@link Screen#clear}; 0 if it has none. */
    public int background() {
        return background;
    }

    /** The colours, as 0xRRGGBB by index, among which a translucent layer finds the nearest to each mixture. */
    public List<Integer> palette() {
        return palette;
    }

    @Override
    public String toString() {
        return width + "x" + height + " level";
    }

    private Level with(List<Layer> all, List<Layer> drawn) {
        return new Level(width, height, all, drawn, objects, properties, background, palette);
    }

    /** The layer with exactly this name, or else the first whose name holds it. */
    private static Layer named(String name, String what, List<Layer> among) {
        for (Layer layer : among) {
            if (layer.name.equals(name)) return layer;
        }
        for (Layer layer : among) {
            if (holds(layer.name, name)) return layer;
        }
        throw new IllegalArgumentException("The level has no " + what + " called \"" + name + "\". It has "
                + among.stream().map(Layer::name).toList());
    }

    /** Whether a name is one or more whole steps of a path. */
    private static boolean holds(String path, String name) {
        String whole = "/" + path + "/";
        String part = "/" + name + "/";
        for (int at = 0; at >= 0; at = whole.indexOf('/', at + 1)) {
            if (whole.regionMatches(true, at, part, 0, part.length())) return true;
        }
        return false;
    }
}
