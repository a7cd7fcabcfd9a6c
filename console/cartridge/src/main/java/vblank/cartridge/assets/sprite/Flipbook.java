package vblank.cartridge.assets.sprite;

import java.util.ArrayList;
import java.util.List;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.AsepriteFile;
import vblank.cartridge.assets.picture.AsepriteFile.Tag;

/** The frames and tags of an Aseprite file, or of the sheet and JSON that Aseprite exports. */
public record Flipbook(String name, List<AnimationFrame> frames, List<Tag> tags) {
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");
    private static final int MAX_FRAMES = 65_536;

    public static Flipbook read(AssetFiles files, String name) throws AssetException {
        byte[] file = files.read(name);
        if (!AsepriteFile.is(file)) {
            return exported(files, name);
        }
        var aseprite = new AsepriteFile(file, name);
        List<AnimationFrame> frames = new ArrayList<>();
        for (int i = 0; i < aseprite.frameCount(); i++) {
            frames.add(frame(files, aseprite.picture(i), aseprite.millis(i), name));
        }
        return new Flipbook(name, List.copyOf(frames), aseprite.tags());
    }

    private static Flipbook exported(AssetFiles files, String name) throws AssetException {
        Json root = Names.ending(name).equals(".json") ? files.json(name) : Json.EMPTY;
        Json listed = root.get("frames");
        if (listed.size() == 0) {
            throw new AssetException(name + " holds no frames. Use an Aseprite file, or the JSON Data of Aseprite's"
                    + " Export Sprite Sheet. To cut up a plain picture, use Sprite.sheet.");
        }
        ArgbImage sheet =
                files.picture(files.beside(name, root.get("meta").get("image").asString()));
        List<AnimationFrame> frames = new ArrayList<>();
        for (Json entry : listed.value() instanceof List
                ? listed.list()
                : listed.keys().stream().map(listed::get).toList()) {
            if (entry.get("rotated").asBoolean(false)) {
                throw new AssetException(
                        name + " has rotated frames, which are not supported. Export it without rotation.");
            }
            Json from = entry.get("frame");
            Json size = entry.has("sourceSize") ? entry.get("sourceSize") : from;
            Json trim = entry.get("spriteSourceSize");
            ArgbImage whole = files.cut(
                            sheet,
                            from.get("x").asInt(),
                            from.get("y").asInt(),
                            from.get("w").asInt(),
                            from.get("h").asInt(),
                            name)
                    .region(
                            -trim.get("x").asInt(0),
                            -trim.get("y").asInt(0),
                            size.get("w").asInt(),
                            size.get("h").asInt(),
                            name);
            frames.add(frame(files, whole, entry.get("duration").asInt(100), name));
        }
        List<Tag> tags = new ArrayList<>();
        for (Json tag : root.get("meta").get("frameTags").list()) {
            int direction = DIRECTIONS.indexOf(tag.get("direction").asString("forward"));
            tags.add(new Tag(
                    tag.get("name").asString(),
                    tag.get("from").asInt(),
                    tag.get("to").asInt(),
                    direction,
                    tag.get("repeat").asInt(0)));
        }
        return new Flipbook(name, List.copyOf(frames), tags);
    }

    private static AnimationFrame frame(AssetFiles files, ArgbImage picture, int millis, String name)
            throws AssetException {
        return new AnimationFrame(files.sprite(picture, name), Math.max(1, millis) / 1000.0);
    }

    /** The frames of a tag as they play. A ping-pong does not show the frame at which it turns twice. */
    public List<AnimationFrame> play(String tagName) throws AssetException {
        Tag tag = Names.choose(tags, Tag::name, tagName, name + " has no tag");
        if (tag.first() < 0 || tag.first() > tag.last() || tag.last() >= frames.size() || tag.direction() >>> 2 != 0) {
            throw AssetException.damaged(name, "the tag " + TypedText.quote(tag.name()) + " is broken");
        }
        int span = tag.last() - tag.first();
        boolean bounces = tag.direction() >= 2 && span > 0;
        long count = !bounces
                ? (span + 1L) * Math.max(1, tag.repeats())
                : tag.repeats() < 1 ? 2L * span : 1 + (long) span * tag.repeats();
        if (count > MAX_FRAMES) {
            throw new AssetException(
                    name + " has a tag that plays more than " + MAX_FRAMES + " frames. Repeat it less.");
        }
        List<AnimationFrame> played = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int step = bounces ? span - Math.abs(span - i % (2 * span)) : i % (span + 1);
            played.add(frames.get(tag.direction() % 2 == 0 ? tag.first() + step : tag.last() - step));
        }
        return List.copyOf(played);
    }
}
