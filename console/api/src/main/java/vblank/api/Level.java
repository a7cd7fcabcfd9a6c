package vblank.api;

import java.util.ArrayList;
import java.util.List;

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
    /**
     * A layer of tiles. An image layer is a map with one large cell.
     *
     * @param name its name, after those of its groups: "front/trees"
     * @param map its cells
     * @param across how it is placed from left to right
     * @param down how it is placed from top to bottom
     * @param visible whether {@link Screen} draws it
     * @param opacity from 0 to 1. Below 1 it is mixed with what is on the screen
     * @param properties what the editor says about it
     */
    public record Layer(
            String name, TileMap map, Axis across, Axis down, boolean visible, double opacity, Json properties) {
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
        for (Layer layer : layers) {
            if (layer.name().equals(name)) return layer.map();
        }
        return named(name).get(0).map();
    }

    /** The tile and image layers, from back to front. */
    public List<Layer> layers() {
        return layers;
    }

    /** This level with only these layers or groups, which it shares: for drawing some of them in front of the hero. */
    public Level only(String... names) {
        List<Layer> wanted = new ArrayList<>();
        for (String name : names) wanted.addAll(named(name));
        List<Layer> kept = new ArrayList<>(layers);
        kept.retainAll(wanted);
        return new Level(width, height, kept, objects, properties, background, palette);
    }

    /** This level with cells of its own. */
    public Level copy() {
        List<Layer> copies = new ArrayList<>();
        for (Layer old : layers) {
            copies.add(new Layer(
                    old.name, old.map.copy(), old.across, old.down, old.visible, old.opacity, old.properties));
        }
        return new Level(width, height, copies, objects, properties, background, palette);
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

    /** The map's properties or the level's fields. */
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

    private List<Layer> named(String name) {
        List<Layer> found = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Layer layer : layers) {
            names.add(layer.name());
            if (holds(layer.name(), name)) found.add(layer);
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException("The level has no tile layer called \"" + name + "\". It has " + names);
        }
        return found;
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
