package vblank.project.sprite;

import static vblank.project.art.JsonTree.object;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vblank.api.Json;
import vblank.cartridge.assets.Names;
import vblank.project.art.Grid;
import vblank.project.art.JsonTree;
import vblank.project.sprite.Frames.Frame;
import vblank.project.sprite.Frames.Tag;

/** The JSON of Aseprite's Export Sprite Sheet, which says where each frame lies in a picture. */
final class SheetJson {
    private final byte[] file;
    private final Json root;
    private final String picture;
    private final List<Json> entries = new ArrayList<>();

    SheetJson(byte[] file, Json root, String picture) {
        this.file = file;
        this.root = root;
        this.picture = picture.substring(picture.lastIndexOf('/') + 1);
        Json listed = root.get("frames");
        if (listed.value() instanceof List) {
            entries.addAll(listed.list());
            return;
        }
        // A hash is written back as an array, whose order nothing can shuffle.
        for (String key : listed.keys()) {
            Map<String, @Nullable Object> entry = object("filename", key);
            entry.putAll(JsonTree.of(listed.get(key)));
            entries.add(Json.of(key, entry));
        }
    }

    static SheetJson blank(String picture) {
        return new SheetJson(new byte[0], Json.EMPTY, picture);
    }

    byte[] file() {
        return file;
    }

    List<Rectangle> places() {
        return entries.stream()
                .map(entry -> entry.get("frame"))
                .map(at -> new Rectangle(
                        at.get("x").asInt(),
                        at.get("y").asInt(),
                        at.get("w").asInt(),
                        at.get("h").asInt()))
                .toList();
    }

    Frames read(Grid sheet) {
        List<Frame> frames = new ArrayList<>();
        for (Rectangle place : places()) {
            Json entry = entries.get(frames.size());
            frames.add(new Frame(sheet.region(place), entry.get("duration").asInt(Frames.USUAL_MILLIS), entry));
        }
        List<Tag> tags = root.get("meta").get("frameTags").list().stream()
                .map(tag -> new Tag(
                        tag.get("name").asString(),
                        tag.get("from").asInt(),
                        tag.get("to").asInt(),
                        tag))
                .toList();
        return new Frames(frames, tags);
    }

    byte[] write(Frames frames, List<Rectangle> places, Grid sheet) {
        boolean moved = !frames.list().stream().map(Frame::stored).toList().equals(entries);
        List<Object> listed = new ArrayList<>();
        for (Frame frame : frames.list()) {
            Rectangle at = places.get(listed.size());
            Map<String, @Nullable Object> entry = JsonTree.of(frame.stored());
            // Readers take a gap in the names' numbers for frames that were left out.
            if (moved) entry.put("filename", Names.stem(picture) + " " + listed.size());
            entry.put("frame", object("x", at.x, "y", at.y, "w", at.width, "h", at.height));
            entry.put("rotated", false);
            entry.put("trimmed", false);
            entry.put("spriteSourceSize", object("x", 0, "y", 0, "w", at.width, "h", at.height));
            entry.put("sourceSize", object("w", at.width, "h", at.height));
            entry.put("duration", frame.millis());
            listed.add(entry);
        }
        Map<String, @Nullable Object> meta = JsonTree.of(root.get("meta"));
        meta.putIfAbsent("image", picture);
        meta.put("size", object("w", sheet.width(), "h", sheet.height()));
        meta.put("frameTags", frames.tags().stream().map(SheetJson::entry).toList());
        Map<String, @Nullable Object> tree = JsonTree.of(root);
        tree.put("frames", listed);
        tree.put("meta", meta);
        return JsonTree.bytes(tree);
    }

    private static Map<String, @Nullable Object> entry(Tag tag) {
        Map<String, @Nullable Object> entry = object("name", "", "from", 0, "to", 0, "direction", "forward");
        entry.putAll(JsonTree.of(tag.stored()));
        entry.putAll(object("name", tag.name(), "from", tag.first(), "to", tag.last()));
        return entry;
    }
}
