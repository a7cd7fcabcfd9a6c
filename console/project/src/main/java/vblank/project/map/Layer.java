package vblank.project.map;

import java.awt.Point;
import java.util.List;
import vblank.cartridge.assets.AssetException;
import vblank.project.art.Grid;
import vblank.project.map.Node.Part;

/** A layer of a {@link MapFile}, or a group of them. */
public final class Layer {
    final Node node;

    /** Its place in {@link vblank.api.Level#allLayers}. */
    final int place;

    private final Node parent;
    private final String file;
    private final int depth;
    private final Point offset;

    Layer(Node node, Node parent, String file, int place, int depth, Point outerOffset) {
        this.place = place;
        this.node = node;
        this.parent = parent;
        this.file = file;
        this.depth = depth;
        offset = new Point(outerOffset.x + node.whole("offsetx"), outerOffset.y + node.whole("offsety"));
    }

    public String name() {
        return node.get("name");
    }

    public void rename(String name) {
        node.set("name", name);
    }

    /** The groups around it. */
    public int depth() {
        return depth;
    }

    /** The pixels by which it is moved from the map's grid. */
    public Point offset() {
        return new Point(offset);
    }

    public boolean holdsTiles() {
        return node.is(Part.TILE_LAYER);
    }

    public boolean holdsObjects() {
        return node.is(Part.OBJECT_LAYER);
    }

    public boolean visible() {
        return !node.get("visible").matches("0|false");
    }

    public void visible(boolean visible) {
        node.set("visible", visible);
    }

    public Grid cells() throws AssetException {
        return node.cells(file);
    }

    public void cells(Grid cells) {
        node.cells(cells);
    }

    /** Moves it one place to the front, or with -1 to the back. */
    public void raise(int step) {
        List<Node> siblings = parent.all(Part.GROUP);
        int place = siblings.indexOf(node) + step;
        if (place >= 0 && place < siblings.size()) parent.swap(node, siblings.get(place));
    }

    public void remove() {
        parent.remove(Part.GROUP, node);
    }

    public List<MapObject> objects() {
        return node.all(Part.OBJECT).stream()
                .map(object -> new MapObject(object, node))
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Layer that && node.equals(that.node);
    }

    @Override
    public int hashCode() {
        return node.hashCode();
    }
}
