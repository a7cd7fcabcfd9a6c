package vblank.cartridge.assets.sprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vblank.api.AnimationFrame;
import vblank.api.Json;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.AsepriteFile.Tag;

/** Reads the picture and JSON of Aseprite's Export Sprite Sheet. */
final class ExportedSheet {
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    /** A frame's name is taken apart at its last number: "hero 12.aseprite". The number is -1 if it has none. */
    private record Entry(String stem, int number, Json values) {
        static Entry of(String name, Json values) {
            int end = name.length();
            while (end > 0 && !Character.isDigit(name.charAt(end - 1))) end--;
            int start = end;
            while (start > 0 && end - start < 9 && Character.isDigit(name.charAt(start - 1))) start--;
            return end == 0
                    ? new Entry(name, -1, values)
                    : new Entry(name.substring(0, start), Integer.parseInt(name.substring(start, end)), values);
        }

        int frame(String key) {
            return values.get("frame").get(key).asInt();
        }
    }

    private ExportedSheet() {}

    static Flipbook read(AssetFiles files, String name) throws AssetException {
        Json root = Names.ending(name).equals(".json") ? files.json(name) : Json.EMPTY;
        if (root.get("frames").size() == 0) {
            throw new AssetException(name + " holds no frames. Use an Aseprite file, or the JSON Data of Aseprite's"
                    + " Export Sprite Sheet. To cut up a plain picture, use Sprite.sheet.");
        }
        Json meta = root.get("meta");
        ArgbImage sheet = files.picture(files.beside(name, meta.get("image").asString(Names.stem(name) + ".png")));
        List<Entry> entries = inOrder(root.get("frames"), meta.get("frameTags").size() > 0, name);
        List<AnimationFrame> frames = new ArrayList<>();
        for (Entry entry : entries) {
            frames.add(Flipbook.frame(
                    files,
                    picture(files, sheet, entry, name),
                    entry.values.get("duration").asInt(100),
                    name));
        }
        return new Flipbook(
                name, List.copyOf(frames), tags(meta.get("frameTags").list(), entries, name));
    }

    /** A formatter may have sorted the keys of a hash, which puts frame 10 before frame 2. */
    private static List<Entry> inOrder(Json listed, boolean tagged, String name) throws AssetException {
        if (listed.value() instanceof List) {
            return listed.list().stream()
                    .map(values -> Entry.of(values.get("filename").asString(""), values))
                    .toList();
        }
        List<Entry> entries = listed.keys().stream()
                .map(key -> Entry.of(key, listed.get(key)))
                .toList();
        if (!isSorted(listed.keys(), Comparator.naturalOrder())) {
            return entries;
        }
        entries = entries.stream()
                .sorted(Comparator.comparing(Entry::stem).thenComparingInt(Entry::number))
                .toList();
        List<String> keys = entries.get(0).values.keys();
        boolean reformatted = keys.size() > 1 && isSorted(keys, Comparator.naturalOrder());
        if (tagged
                && reformatted
                && !hasOneStem(entries)
                && !isSorted(entries, by("y").thenComparing(by("x")))
                && !isSorted(entries, by("x").thenComparing(by("y")))) {
            throw new AssetException(name + " has had its keys sorted, so the order of its frames is lost and its tags"
                    + " no longer fit. Export it again, as an Array.");
        }
        return entries;
    }

    private static ArgbImage picture(AssetFiles files, ArgbImage sheet, Entry entry, String name)
            throws AssetException {
        int width = entry.frame("w");
        int height = entry.frame("h");
        boolean rotated = entry.values.get("rotated").asBoolean(false); // Other packers turn a frame clockwise.
        Json trim = entry.values.get("spriteSourceSize");
        Json size = entry.values.get("sourceSize");
        // Inner padding makes the frame larger than what was trimmed, by as much on each side.
        int paddingX = Math.max(0, width - trim.get("w").asInt(width)) / 2;
        int paddingY = Math.max(0, height - trim.get("h").asInt(height)) / 2;
        return files.cut(
                        sheet,
                        entry.frame("x"),
                        entry.frame("y"),
                        rotated ? height : width,
                        rotated ? width : height,
                        name)
                .flipped(rotated, false, rotated, name)
                .region(
                        paddingX - trim.get("x").asInt(0),
                        paddingY - trim.get("y").asInt(0),
                        size.get("w").asInt(width),
                        size.get("h").asInt(height),
                        name);
    }

    /** Tags count the frames of the sprite, also when the sheet leaves out the empty ones, or holds only one tag. */
    private static List<Tag> tags(List<Json> listed, List<Entry> entries, String name) throws AssetException {
        int count = entries.size();
        int[] numbers = entries.stream().mapToInt(Entry::number).toArray();
        int end = listed.stream().mapToInt(tag -> tag.get("to").asInt()).max().orElse(0);
        boolean skips = hasOneStem(entries)
                && IntStream.range(1, count).allMatch(i -> numbers[i - 1] < numbers[i])
                && (numbers[count - 1] - numbers[0] >= count || (end >= count && numbers[0] > 0));
        List<Tag> tags = new ArrayList<>();
        for (Json tag : listed) {
            int first = tag.get("from").asInt();
            int last = tag.get("to").asInt();
            if (skips) {
                first = countBelow(numbers, first);
                last = countBelow(numbers, last + 1) - 1;
            } else if (last - first + 1 == count) {
                first = 0;
                last = count - 1;
            }
            int direction = DIRECTIONS.indexOf(tag.get("direction").asString("forward"));
            if (direction < 0) {
                throw AssetException.damaged(name, "a tag has the direction " + tag.get("direction"));
            }
            tags.add(new Tag(
                    tag.get("name").asString(),
                    first,
                    last,
                    direction,
                    tag.get("repeat").asInt(0)));
        }
        return tags;
    }

    private static int countBelow(int[] ascending, int number) {
        int found = Arrays.binarySearch(ascending, number);
        return found < 0 ? -found - 1 : found;
    }

    private static boolean hasOneStem(List<Entry> entries) {
        return entries.stream().allMatch(entry -> entry.stem.equals(entries.get(0).stem));
    }

    private static Comparator<Entry> by(String key) {
        return Comparator.comparingInt(entry -> entry.frame(key));
    }

    private static <T> boolean isSorted(List<T> list, Comparator<T> order) {
        return IntStream.range(1, list.size()).allMatch(i -> order.compare(list.get(i - 1), list.get(i)) <= 0);
    }
}
