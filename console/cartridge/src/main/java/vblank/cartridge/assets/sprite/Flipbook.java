package vblank.cartridge.assets.sprite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import vblank.api.AnimationFrame;
import vblank.cartridge.assets.AssetException;
import vblank.cartridge.assets.Names;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.assets.picture.ArgbImage;
import vblank.cartridge.assets.picture.AsepriteFile;
import vblank.cartridge.assets.picture.AsepriteFile.Tag;

/** The frames and tags of an Aseprite file, or of the sheet and JSON that Aseprite exports. */
public record Flipbook(String name, List<AnimationFrame> frames, List<Tag> tags) {
    private static final int MAX_FRAMES = 65_536;
    private static final int MAX_DEPTH = 64;

    /** A tag, and in order the tags that lie directly inside it. */
    private record Nest(Tag tag, List<Nest> inner) {}

    public static Flipbook read(AssetFiles files, String name) throws AssetException {
        byte[] file = files.read(name);
        if (!AsepriteFile.is(file)) {
            return ExportedSheet.read(files, name);
        }
        var aseprite = new AsepriteFile(file, name);
        List<AnimationFrame> frames = new ArrayList<>();
        for (int i = 0; i < aseprite.frameCount(); i++) {
            frames.add(frame(files, aseprite.picture(i), aseprite.millis(i), name));
        }
        return new Flipbook(name, List.copyOf(frames), aseprite.tags());
    }

    static AnimationFrame frame(AssetFiles files, ArgbImage picture, int millis, String name) throws AssetException {
        return new AnimationFrame(files.sprite(picture, name), Math.max(1, millis) / 1000.0);
    }

    /** The frames of a tag as they play, with the directions and repeats of the tags inside it. */
    public List<AnimationFrame> play(String tagName) throws AssetException {
        Tag tag = Names.choose(tags, Tag::name, tagName, name + " has no tag");
        if (!hasFrames(tag)) {
            throw new AssetException(name + " has none of the frames of the tag " + TypedText.quote(tag.name()) + ".");
        }
        List<Integer> played = new ArrayList<>();
        play(nest(tag), true, played);
        int last = played.size() - 1;
        // An endless ping-pong turns again as the loop starts over.
        boolean turns = tag.direction() >= 2
                && tag.repeats() < 1
                && last > 0
                && played.get(last).equals(played.get(0));
        return played.subList(0, turns ? last : last + 1).stream()
                .map(frames::get)
                .toList();
    }

    private boolean hasFrames(Tag tag) {
        return tag.first() >= 0 && tag.first() <= last(tag);
    }

    /** A tag may still count frames that were deleted. */
    private int last(Tag tag) {
        return Math.min(tag.last(), frames.size() - 1);
    }

    private Nest nest(Tag outer) throws AssetException {
        List<Tag> inside = new ArrayList<>();
        boolean later = false;
        for (Tag tag : tags) {
            // A second tag on the very same frames is usually another way to play them, unless it has a count.
            boolean twin = tag.first() == outer.first() && last(tag) == last(outer);
            if (hasFrames(tag)
                    && tag.first() >= outer.first()
                    && last(tag) <= last(outer)
                    && (!twin || (later && tag.repeats() > 0))) {
                inside.add(tag);
            }
            later |= tag.equals(outer);
        }
        inside.sort(Comparator.comparingInt(Tag::first).thenComparingInt(tag -> -last(tag)));
        Deque<Nest> open = new ArrayDeque<>(List.of(new Nest(outer, new ArrayList<>())));
        for (Tag tag : inside) {
            while (last(open.getLast().tag) < last(tag)) {
                open.removeLast();
            }
            if (open.size() == MAX_DEPTH) {
                throw new AssetException(name + " has tags more than " + MAX_DEPTH + " deep, which is the limit.");
            }
            var nest = new Nest(tag, new ArrayList<>());
            open.getLast().inner.add(nest);
            open.addLast(nest);
        }
        return open.getFirst();
    }

    /** A tag runs the other way while the one around it runs backwards. */
    private void play(Nest nest, boolean outerForwards, List<Integer> played) throws AssetException {
        Tag tag = nest.tag;
        boolean bounces = tag.direction() >= 2;
        boolean forwards = outerForwards == (tag.direction() % 2 == 0);
        int passes = tag.repeats() > 0 ? tag.repeats() : bounces ? 2 : 1;
        for (int pass = 0; pass < passes; pass++, forwards ^= bounces) {
            int start = played.size();
            pass(nest, forwards, played);
            if (bounces
                    && pass > 0
                    && tag.first() < last(tag)
                    && played.get(start).equals(played.get(start - 1))) {
                played.remove(start); // The frame at which it turns is shown once.
            }
            if (played.size() > MAX_FRAMES) {
                throw new AssetException(
                        name + " has a tag that plays more than " + MAX_FRAMES + " frames. Repeat it less.");
            }
        }
    }

    private void pass(Nest nest, boolean forwards, List<Integer> played) throws AssetException {
        int step = forwards ? 1 : -1;
        int frame = forwards ? nest.tag.first() : last(nest.tag);
        for (int i = 0; i < nest.inner.size(); i++) {
            Nest inner = nest.inner.get(forwards ? i : nest.inner.size() - 1 - i);
            for (; forwards ? frame < inner.tag.first() : frame > last(inner.tag); frame += step) {
                played.add(frame);
            }
            play(inner, forwards, played);
            frame = forwards ? last(inner.tag) + 1 : inner.tag.first() - 1;
        }
        for (; frame >= nest.tag.first() && frame <= last(nest.tag); frame += step) {
            played.add(frame);
        }
    }
}
