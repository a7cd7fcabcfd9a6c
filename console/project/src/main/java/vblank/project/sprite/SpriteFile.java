package vblank.project.sprite;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.api.Sprite;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Bytes;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.data.JsonFile;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.AsepriteFile;
import vblank.cartridge.assets.picture.PictureFile;
import vblank.cartridge.assets.sprite.AssetFiles;
import vblank.cartridge.assets.sprite.Flipbook;
import vblank.project.art.AssetFolder;
import vblank.project.art.Grid;
import vblank.project.sprite.Frames.Frame;
import vblank.project.sprite.Frames.Tag;

/** A picture as it was read, along with the JSON of the same name that makes it an animation. */
public final class SpriteFile {
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    private final AssetFolder folder;
    private final String name;
    private final Inks inks;
    private final byte[] picture;
    private final Grid sheet;
    private final String jsonName;
    private Optional<SheetJson> json = Optional.empty();
    private boolean jsonIsOther;
    private Optional<String> locked = Optional.empty();
    private final Frames frames;

    public SpriteFile(AssetFolder folder, String name) throws AssetException {
        this.folder = folder;
        this.name = name;
        inks = new Inks(folder.colours().own());
        picture = folder.read(name);
        sheet = inks.read(PictureFile.read(picture, name));
        jsonName = folder.find(Names.stem(name) + ".json").orElse(Names.stem(name) + ".json");
        if (!Bytes.hasTag(picture, 1, "PNG") || !PngWriter.canReplace(picture)) {
            locked = Optional.of("The studio cannot write all that " + name + " holds.");
        }
        try {
            frames = AsepriteFile.is(picture)
                    ? aseprite()
                    : folder.names().contains(jsonName) ? exported() : Frames.still(sheet);
        } catch (IllegalArgumentException e) {
            throw AssetException.damaged(jsonName, String.valueOf(e.getMessage()));
        }
    }

    /** The files of a new sprite. */
    public static Map<String, byte[]> create(String stem, Frames frames, Inks inks) {
        List<Rectangle> places = inRows(frames);
        Map<String, byte[]> files = new HashMap<>();
        Grid sheet = paint(frames, places, around(places));
        files.put(stem + ".png", PngWriter.write(sheet, inks, new byte[0]));
        if (isAnimation(frames))
            files.put(stem + ".json", SheetJson.blank(stem + ".png").write(frames, places, sheet));
        return files;
    }

    public Frames frames() {
        return frames;
    }

    public Inks inks() {
        return inks;
    }

    public String jsonName() {
        return jsonName;
    }

    /** Why only a copy of it can be changed. */
    public Optional<String> locked() {
        return locked;
    }

    /** The files with these frames in them. A file with nothing new to hold keeps its bytes. */
    public Map<String, byte[]> write(Frames next) throws AssetException {
        if (locked.isPresent()) throw new AssetException(locked.get());
        if (jsonIsOther && isAnimation(next)) {
            throw new AssetException(
                    "The frames would go in " + jsonName + ", which holds something else. Rename one.");
        }
        boolean fits = next.size() == frames.size()
                && next.pixels(0).bounds().equals(frames.pixels(0).bounds());
        List<Rectangle> places = fits && json.isPresent() ? json.get().places() : inRows(next);
        Grid painted = paint(next, places, fits ? sheet.bounds() : around(places));
        Map<String, byte[]> files = new HashMap<>();
        files.put(name, painted.equals(sheet) ? picture : PngWriter.write(painted, inks, picture));
        boolean sameTiming = fits && next.each(pixels -> sheet).equals(frames.each(pixels -> sheet));
        if (json.isPresent()
                || isAnimation(next)
                || (!jsonIsOther && folder.names().contains(jsonName))) {
            SheetJson base = json.orElseGet(() -> SheetJson.blank(name));
            files.put(jsonName, sameTiming && json.isPresent() ? base.file() : base.write(next, places, painted));
        }
        return files;
    }

    /** The frames as the game plays them: all, or those of a tag. */
    public List<AnimationFrame> played(Optional<String> tag) throws AssetException {
        String file = AsepriteFile.is(picture) ? name : jsonName;
        return folder.load(assets -> tag.isPresent() ? assets.frames(file, tag.get()) : assets.frames(file));
    }

    public Sprite firstFrame() {
        Grid pixels = frames.pixels(0);
        return Sprite.of(
                pixels.width(), pixels.height(), pixels.map(inks::index).cells());
    }

    public boolean hasForeignColours() {
        return Arrays.stream(sheet.cells()).anyMatch(Inks::isForeign);
    }

    public AssetFolder folder() {
        return folder;
    }

    private Frames aseprite() throws AssetException {
        var file = new AsepriteFile(picture, name);
        List<Frame> list = new ArrayList<>();
        for (Frame frame : asTheGameReads(name).list()) { // Which also holds the file to the limits.
            list.add(new Frame(inks.read(file.picture(list.size())), frame.millis()));
        }
        return new Frames(list, tags(file.tags(), list.size()));
    }

    private Frames exported() throws AssetException {
        byte[] file = folder.read(jsonName);
        Json root = JsonFile.parse(file, jsonName);
        jsonIsOther = !(root.value() instanceof Map)
                || !root.has("frames")
                || !root.has("meta")
                || !folder.beside(jsonName, root.get("meta").get("image").asString(name))
                        .equals(name);
        if (jsonIsOther) return Frames.still(sheet);
        Frames played = asTheGameReads(jsonName);
        var stored = new SheetJson(file, root, name);
        List<Rectangle> places = stored.places();
        Frames plain = stored.read(sheet);
        // Trimmed, turned or shared frames, and pixels between the frames, would not survive a new layout.
        Grid rest = sheet.copy();
        places.forEach(rest::clear);
        boolean whole = outline(plain.each(pixels -> pixels.map(inks::flatten))).equals(outline(played))
                && places.stream().map(Rectangle::getSize).distinct().count() == 1
                && places.stream().distinct().count() == places.size()
                && Arrays.stream(rest.cells()).allMatch(cell -> cell == Grid.EMPTY);
        if (whole) {
            json = Optional.of(stored);
            return plain;
        }
        locked = Optional.of("The studio cannot keep the way that " + jsonName + " packs its frames.");
        Rectangle largest = around(
                played.list().stream().map(frame -> frame.pixels().bounds()).toList());
        return played.each(pixels -> pixels.region(largest));
    }

    private Frames asTheGameReads(String file) throws AssetException {
        Flipbook book = Flipbook.read(new AssetFiles(folder.source(), folder.colours()), file);
        List<Frame> list = book.frames().stream()
                .map(frame -> new Frame(Inks.read(frame.sprite()), (int) Math.round(frame.seconds() * 1000)))
                .toList();
        return new Frames(list, tags(book.tags(), list.size()));
    }

    private static List<Tag> tags(List<AsepriteFile.Tag> tags, int frames) {
        return tags.stream()
                .filter(tag -> tag.first() >= 0 && tag.first() <= Math.min(tag.last(), frames - 1))
                .map(tag -> new Tag(
                        tag.name(),
                        tag.first(),
                        Math.min(tag.last(), frames - 1),
                        Json.of(
                                "tag",
                                Map.of("direction", DIRECTIONS.get(tag.direction() & 3), "repeat", tag.repeats()))))
                .toList();
    }

    private static List<Object> outline(Frames frames) {
        return List.of(
                frames.list().stream().map(Frame::pixels).toList(),
                frames.tags().stream()
                        .map(tag -> List.of(tag.first(), tag.last()))
                        .toList());
    }

    private static boolean isAnimation(Frames frames) {
        return frames.size() > 1 || !frames.tags().isEmpty();
    }

    private static List<Rectangle> inRows(Frames frames) {
        int width = frames.pixels(0).width();
        int height = frames.pixels(0).height();
        int columns = Math.max(1, Sprite.MAX_SIDE / width);
        return IntStream.range(0, frames.size())
                .mapToObj(i -> new Rectangle(i % columns * width, i / columns * height, width, height))
                .toList();
    }

    private static Rectangle around(List<Rectangle> places) {
        return places.stream().reduce(Rectangle::union).orElseThrow();
    }

    private static Grid paint(Frames frames, List<Rectangle> places, Rectangle size) {
        if (Math.max(size.width, size.height) > Sprite.MAX_SIDE || size.width * size.height > ArgbImage.MAX_PIXELS) {
            throw new IllegalArgumentException("A picture and its frames can have as many pixels as 2048x2048.");
        }
        var sheet = new Grid(size.width, size.height);
        for (int i = 0; i < frames.size(); i++) sheet.lay(frames.pixels(i), places.get(i).x, places.get(i).y);
        return sheet;
    }
}
