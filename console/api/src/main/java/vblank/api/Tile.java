package vblank.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How a cell of a {@link TileMap} looks. It stands on the cell's bottom left corner, so a large one reaches up and to
 * the right.
 *
 * @param frames shown in turn as the updates' time passes; a still tile has one
 * @param x how far right of that corner it is drawn
 * @param y how far below
 * @param properties what the editor says about it. Its class is under "class"
 * @param shapes its collision shapes from Tiled, measured from the top left corner of its picture
 * @param tileSetProperties what the editor says about the tile set that it is from
 */
public record Tile(
        List<AnimationFrame> frames, int x, int y, Json properties, List<LevelObject> shapes, Json tileSetProperties) {
    /** Keeps a copy of the lists. */
    public Tile {
        frames = List.copyOf(frames);
        shapes = List.copyOf(shapes);
        if (frames.isEmpty() || Math.max(Math.abs((long) x), Math.abs((long) y)) > Sprite.MAX_SIDE) {
            throw new IllegalArgumentException("A tile needs a frame, and an offset of at most " + Sprite.MAX_SIDE);
        }
    }

    /** A tile with no collision shapes. */
    public Tile(List<AnimationFrame> frames, int x, int y, Json properties) {
        this(frames, x, y, properties, List.of(), Json.EMPTY);
    }

    /** A still tile with no offset and no properties. */
    public static Tile of(Sprite sprite) {
        return new Tile(List.of(new AnimationFrame(sprite, 1)), 0, 0, Json.EMPTY);
    }

    /** The sprite that it shows this many seconds into the game. */
    public Sprite at(double seconds) {
        if (frames.size() == 1) return frames.get(0).sprite();
        long lap = 0;
        for (AnimationFrame frame : frames) lap += millis(frame);
        long left = Math.floorMod((long) (seconds * 1000), lap);
        int shown = 0;
        while (left >= millis(frames.get(shown))) left -= millis(frames.get(shown++));
        return frames.get(shown).sprite();
    }

    /** This tile and its shapes mirrored left to right or not, and then turned clockwise. */
    public Tile posed(boolean mirrored, int quarterTurns) {
        Sprite first = at(0);
        List<LevelObject> posed = new ArrayList<>();
        for (LevelObject shape : shapes) {
            LevelObject moved = mirrored ? shape.mirrored(first.width()) : shape;
            for (int turn = 0; turn < (quarterTurns & 3); turn++) {
                moved = moved.turned(turn % 2 == 0 ? first.height() : first.width());
            }
            posed.add(moved);
        }
        return new Tile(
                changed(sprite -> sprite.flipped(mirrored, false).turned(quarterTurns)),
                x,
                y,
                properties,
                posed,
                tileSetProperties);
    }

    /** This tile, its offset and its shapes stretched to another size. */
    public Tile stretched(int width, int height) {
        TextArt.checkSize("tile", width, height);
        double across = (double) width / at(0).width();
        double down = (double) height / at(0).height();
        return new Tile(
                changed(sprite -> stretched(sprite, width, height)),
                (int) Math.floor(x * across + 0.5),
                (int) Math.floor(y * down + 0.5),
                properties,
                shapes.stream().map(shape -> shape.scaled(across, down)).toList(),
                tileSetProperties);
    }

    /** Each pixel takes the one under its centre, or of two the first. */
    private static Sprite stretched(Sprite sprite, int width, int height) {
        int[] pixels = new int[width * height];
        Arrays.setAll(
                pixels,
                i -> sprite.pixel(
                        ((2 * (i % width) + 1) * sprite.width() - 1) / (2 * width),
                        ((2 * (i / width) + 1) * sprite.height() - 1) / (2 * height)));
        return Sprite.of(width, height, pixels);
    }

    private List<AnimationFrame> changed(UnaryOperator<Sprite> change) {
        return frames.stream()
                .map(frame -> new AnimationFrame(change.apply(frame.sprite()), frame.seconds()))
                .toList();
    }

    private static long millis(AnimationFrame frame) {
        return Math.max(1, (long) (Math.min(frame.seconds(), 1e9) * 1000 + 0.5));
    }
}
