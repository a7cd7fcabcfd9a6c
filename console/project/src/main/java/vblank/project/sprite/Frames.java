package vblank.project.sprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import vblank.api.Json;
import vblank.project.art.Grid;

/** The frames of a sprite, all of one size, and their tags. A still picture has one frame. Each edit gives a new value. */
public record Frames(List<Frame> list, List<Tag> tags) {
    public static final int USUAL_MILLIS = 100;

    /** One picture. {@code stored} is its entry in the JSON, which may hold more than the editor knows. */
    public record Frame(Grid pixels, int millis, Json stored) {
        public Frame(Grid pixels, int millis) {
            this(pixels, millis, Json.EMPTY);
        }
    }

    /** A named run of frames. Its direction and all else stay in {@code stored}. */
    public record Tag(String name, int first, int last, Json stored) {}

    public static Frames still(Grid pixels) {
        return new Frames(List.of(new Frame(pixels, USUAL_MILLIS)), List.of());
    }

    public int size() {
        return list.size();
    }

    public Grid pixels(int frame) {
        return list.get(frame).pixels;
    }

    public Frames painted(int frame, Grid pixels) {
        return replace(frame, new Frame(pixels, list.get(frame).millis, list.get(frame).stored));
    }

    public Frames timed(int frame, int millis) {
        return replace(frame, new Frame(pixels(frame), millis, list.get(frame).stored));
    }

    /** Every frame changed in the same way. */
    public Frames each(UnaryOperator<Grid> change) {
        return new Frames(
                list.stream()
                        .map(old -> new Frame(change.apply(old.pixels), old.millis, old.stored))
                        .toList(),
                tags);
    }

    /** With a copy of a frame after it, in the same tags. */
    public Frames duplicated(int frame) {
        List<Frame> more = new ArrayList<>(list);
        more.add(frame + 1, new Frame(pixels(frame), list.get(frame).millis));
        return new Frames(
                more, moveTags(first -> first > frame ? first + 1 : first, last -> last >= frame ? last + 1 : last));
    }

    public Frames without(int frame) {
        if (size() == 1) throw new IllegalArgumentException("A sprite needs at least one frame.");
        List<Frame> fewer = new ArrayList<>(list);
        fewer.remove(frame);
        return new Frames(
                fewer, moveTags(first -> first > frame ? first - 1 : first, last -> last >= frame ? last - 1 : last));
    }

    public Frames swapped(int frame, int other) {
        List<Frame> swapped = new ArrayList<>(list);
        Collections.swap(swapped, frame, other);
        return new Frames(swapped, tags);
    }

    /** The first frame cut into frames of a size, in reading order. */
    public Frames cut(int width, int height) {
        Grid sheet = pixels(0);
        if (size() > 1 || sheet.width() % width != 0 || sheet.height() % height != 0) {
            throw new IllegalArgumentException("Only a single picture that holds whole frames can be cut up.");
        }
        List<Frame> cut = new ArrayList<>();
        for (int y = 0; y < sheet.height(); y += height) {
            for (int x = 0; x < sheet.width(); x += width) {
                cut.add(new Frame(new Grid(width, height).lay(sheet, -x, -y), USUAL_MILLIS));
            }
        }
        return new Frames(cut, tags);
    }

    /** With a tag in the place of the one at {@code index}, or added if that is past the end. No name removes it. */
    public Frames tagged(int index, String name, int first, int last) {
        List<Tag> changed = new ArrayList<>(tags);
        Json stored = index < tags.size() ? changed.remove(index).stored : Json.EMPTY;
        if (changed.stream().anyMatch(tag -> tag.name.equalsIgnoreCase(name))) {
            throw new IllegalArgumentException("There is a tag called " + name + " already.");
        }
        if (!name.isEmpty()) changed.add(index, new Tag(name, Math.min(first, last), Math.max(first, last), stored));
        return new Frames(list, changed);
    }

    private Frames replace(int index, Frame frame) {
        List<Frame> changed = new ArrayList<>(list);
        changed.set(index, frame);
        return new Frames(changed, tags);
    }

    private List<Tag> moveTags(IntUnaryOperator first, IntUnaryOperator last) {
        return tags.stream()
                .map(tag -> new Tag(tag.name, first.applyAsInt(tag.first), last.applyAsInt(tag.last), tag.stored))
                .filter(tag -> tag.first <= tag.last)
                .toList();
    }
}
