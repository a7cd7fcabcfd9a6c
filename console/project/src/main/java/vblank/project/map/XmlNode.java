package vblank.project.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.data.XmlFile;
import vblank.project.art.Grid;
import vblank.project.map.Node.Part;

/**
 * An element of a {@code .tmx} or {@code .tsx} file. It is written as Tiled writes it, so a small change makes a small
 * difference in git. The JDK's DOM would sort the attributes.
 */
final class XmlNode implements Node {
    /** The tag of a comment or a declaration, whose text is written as it stands. */
    private static final String VERBATIM = "";

    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<XmlNode> children = new ArrayList<>();
    private String text = "";

    // Of the root.
    private List<XmlNode> document = List.of(this);
    private String lineEnd = "\n";

    XmlNode(String tag) {
        this.tag = tag;
    }

    static XmlNode read(byte[] file, String name) throws AssetException {
        XmlFile.parse(file, name); // For its limits and its messages.
        var document = new XmlNode(VERBATIM);
        try {
            document.readChildren(XmlFile.open(file, name));
        } catch (XMLStreamException e) {
            throw AssetException.damaged(name, "its XML is broken");
        }
        XmlNode root = document.children.stream()
                .filter(child -> !child.tag.equals(VERBATIM))
                .findFirst()
                .orElseThrow();
        root.document = document.children;
        root.lineEnd = new String(file, UTF_8).contains("\r\n") ? "\r\n" : "\n";
        return root;
    }

    private void readChildren(XMLStreamReader in) throws XMLStreamException {
        var characters = new StringBuilder();
        while (in.hasNext() && in.next() != XMLStreamConstants.END_ELEMENT) {
            switch (in.getEventType()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    XmlNode child = append(in.getLocalName());
                    for (int i = 0; i < in.getAttributeCount(); i++) {
                        String prefix = in.getAttributePrefix(i).isEmpty() ? "" : in.getAttributePrefix(i) + ":";
                        child.attributes.put(prefix + in.getAttributeLocalName(i), in.getAttributeValue(i));
                    }
                    child.readChildren(in);
                }
                case XMLStreamConstants.COMMENT -> append(VERBATIM).text = "<!--" + in.getText() + "-->";
                case XMLStreamConstants.DTD -> append(VERBATIM).text = in.getText();
                case XMLStreamConstants.PROCESSING_INSTRUCTION ->
                    append(VERBATIM).text = "<?" + in.getPITarget() + " " + in.getPIData() + "?>";
                default -> characters.append(in.hasText() ? in.getText() : "");
            }
        }
        text = children.isEmpty()
                ? characters.toString()
                : characters.toString().strip();
    }

    @Override
    public String get(String key) {
        return attributes.getOrDefault(key, key.equals("value") ? text : "");
    }

    @Override
    public Node set(String key, Object value) {
        if (key.equals("value")) text = "";
        Object plain = value instanceof Boolean yes && key.equals("visible") ? (yes ? "1" : "0") : value;
        attributes.put(
                key,
                plain instanceof List<?> list
                        ? list.stream().map(String::valueOf).collect(joining(","))
                        : plain.toString());
        return this;
    }

    @Override
    public boolean is(Part part) {
        return tag.equals(part.tag);
    }

    @Override
    public List<Node> all(Part part) {
        List<Part> kinds = Stream.of(Part.values())
                .filter(kind -> kind.list.equals(part.list))
                .toList();
        return holder(part).stream()
                .flatMap(holder -> holder.children.stream())
                .filter(child -> kinds.stream().anyMatch(child::is))
                .map(Node.class::cast)
                .toList();
    }

    @Override
    public Node add(Part part) {
        List<Node> others = all(part);
        XmlNode holder = holder(part).orElseGet(() -> append(part.wrapper));
        // Tiled needs the tile sets before the layers, and the terrains before their tiles.
        int first = part == Part.TILE_SET || part == Part.TERRAIN ? 0 : holder.children.size();
        var child = new XmlNode(part.tag);
        holder.children.add(
                others.isEmpty() ? first : holder.children.indexOf(others.get(others.size() - 1)) + 1, child);
        return child;
    }

    @Override
    public void remove(Part part, Node child) {
        holder(part).ifPresent(holder -> holder.children.remove(child));
        children.removeIf(
                holder -> holder.tag.equals(part.wrapper) && holder.children.isEmpty() && holder.text.isEmpty());
    }

    @Override
    public void swap(Node layer, Node other) {
        Collections.swap(children, children.indexOf(layer), children.indexOf(other));
    }

    @Override
    public String picture() {
        return child("image").map(image -> image.get("source")).orElse("");
    }

    @Override
    public void picture(String path, int width, int height) {
        child("image")
                .orElseGet(() -> append("image"))
                .set("source", path)
                .set("width", width)
                .set("height", height);
    }

    @Override
    public Grid cells(String file) throws AssetException {
        XmlNode data = child("data").orElseThrow(() -> AssetException.damaged(file, "a layer has no cells"));
        List<Double> listed =
                data.all(Part.TILE).stream().map(tile -> tile.number("gid")).toList();
        return CellData.read(this, data, listed.isEmpty() ? data.text : listed, file);
    }

    @Override
    public void cells(Grid cells) {
        set("width", cells.width()).set("height", cells.height());
        XmlNode data = child("data").orElseGet(() -> append("data"));
        data.children.removeIf(child -> child.is(Part.TILE));
        if (data.get("encoding").equals("base64")) {
            data.text = "\n   " + CellData.base64(cells, data) + "\n  ";
        } else {
            data.set("encoding", "csv");
            data.text = CellData.csv(cells);
        }
    }

    @Override
    public byte[] bytes() {
        var out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        document.forEach(node -> node.write(out, ""));
        return out.toString().replace("\n", lineEnd).getBytes(UTF_8);
    }

    private void write(StringBuilder out, String indent) {
        if (tag.equals(VERBATIM)) {
            out.append(indent).append(text).append('\n');
            return;
        }
        out.append(indent).append('<').append(tag);
        attributes.forEach((key, value) -> out.append(' ')
                .append(key)
                .append("=\"")
                .append(escape(value)
                        .replace("\"", "&quot;")
                        .replace("\n", "&#10;")
                        .replace("\t", "&#9;"))
                .append('"'));
        if (children.isEmpty() && text.isEmpty()) {
            out.append("/>\n");
            return;
        }
        out.append('>').append(escape(text));
        if (!children.isEmpty()) {
            out.append('\n');
            children.forEach(child -> child.write(out, indent + " "));
            out.append(indent);
        }
        out.append("</").append(tag).append(">\n");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
    }

    private Optional<XmlNode> holder(Part part) {
        return part.wrapper.isEmpty() ? Optional.of(this) : child(part.wrapper);
    }

    private Optional<XmlNode> child(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).findFirst();
    }

    private XmlNode append(String childTag) {
        var child = new XmlNode(childTag);
        children.add(child);
        return child;
    }
}
