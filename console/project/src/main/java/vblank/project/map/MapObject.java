package vblank.project.map;

import java.awt.Dimension;
import java.util.Map;
import vblank.project.map.Node.Part;

/** An object of a {@link MapFile}: a coin, a door, the place where the hero starts. */
public final class MapObject {
    final Node node;
    private final Node layer;

    MapObject(Node node, Node layer) {
        this.node = node;
        this.layer = layer;
    }

    public String id() {
        return node.get("id");
    }

    /** The tile that it looks like, or 0. */
    public int gid() {
        return node.whole("gid");
    }

    /** Its top left corner stays. Tiled places a tile object by its bottom. */
    public void gid(int gid) {
        if ((gid == 0) != (gid() == 0)) move(0, (gid == 0 ? -1 : 1) * node.number("height"));
        node.set("gid", Integer.toUnsignedLong(gid));
    }

    public String name() {
        return node.get("name");
    }

    public void rename(String name) {
        node.set("name", name);
    }

    public String type() {
        return node.get(Properties.typeKey(node));
    }

    public void type(String type) {
        node.set(Properties.typeKey(node), type);
    }

    public Map<String, String> properties() {
        return Properties.of(node);
    }

    public void property(String name, String value) {
        Properties.set(node, name, value);
    }

    public void removeProperty(String name) {
        Properties.remove(node, name);
    }

    /** Takes the type, tile and properties of another. If that has no type, its name says what it is. */
    public void imitate(MapObject other) {
        if (!other.type().isEmpty()) type(other.type());
        else if (!other.name().isEmpty()) rename(other.name());
        if (other.gid() != 0) gid(other.gid());
        other.node.all(Part.PROPERTY).stream()
                .filter(property -> !property.get("type").matches("class|list"))
                .forEach(property -> property(property.get("name"), property.get("value")));
    }

    public void move(double across, double down) {
        node.place("x", node.number("x") + across).place("y", node.number("y") + down);
    }

    /** Its top left corner stays. */
    public void resize(Dimension size) {
        if (gid() != 0) move(0, size.height - node.number("height"));
        node.set("width", size.width).set("height", size.height);
    }

    public void remove() {
        layer.remove(Part.OBJECT, node);
    }
}
