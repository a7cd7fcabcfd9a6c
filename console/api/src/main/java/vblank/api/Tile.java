package vblank.api;

import java.util.ArrayList;
import java.util.List;

/**
 * How a cell of a {@link TileMap} looks. It stands on the cell's bottom left corner, so a large one reaches up and to
 * the right.
 *
 * @param frames shown in turn as the updates' time passes; a still tile has one
 * @param x how far right of that corner it is drawn
 * @param y how far below
 * @param properties what the editor says about it
 */
public record Tile(List<AnimationFrame> frames, int x, int y, Json properties) {
    /** Keeps a copy of the frames. */
    public Tile {
        frames = List.copyOf(frames);
        if (frames.isEmpty() || Math.max(Math.abs((long) x), Math.abs((long) y)) > Sprite.MAX_SIDE) {
            throw new IllegalArgumentException("A tile needs a frame, and an offset of at most " + Sprite.MAX_SIDE);
        }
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

    /** This tile mirrored left to right or not, and then turned clockwise. */
    public Tile posed(boolean mirrored, int quarterTurns) {
        List<AnimationFrame> posed = new ArrayList<>();
        for (AnimationFrame frame : frames) {
            posed.add(
                    new AnimationFrame(frame.sprite().flipped(mirrored, false).turned(quarterTurns), frame.seconds()));
        }
        return new Tile(posed, x, y, properties);
    }

    private static int millis(AnimationFrame frame) {
        return Math.max(1, (int) (frame.seconds() * 1000 + 0.5));
    }
}
