package vblank.kit;

import java.util.Arrays;
import java.util.List;
import vblank.api.AnimationFrame;
import vblank.api.Sprite;

/**
 * Sprites shown in turn. An animation never changes: ask it for the sprite at a time, so that any number of entities can
 * share one, each with a clock of its own.
 *
 * <pre>{@code
 * Animation walk = Animation.loop(0.1, leftFoot, standing, rightFoot, standing);
 *
 * walked += console.elapsed();
 *
 * screen.sprite(walk.at(walked), x, y);
 * }</pre>
 */
public final class Animation {
    private final List<Sprite> sprites;
    private final double secondsEach;
    private final boolean loops;

    /** When each sprite's time ends, from the start. Empty if all take {@link #secondsEach}. */
    private final double[] ends;

    private Animation(double secondsEach, List<Sprite> sprites, boolean loops, double... ends) {
        this.secondsEach = Require.period("The time for each sprite", secondsEach);
        this.ends = ends;
        this.sprites = List.copyOf(sprites);
        this.loops = loops;
        if (this.sprites.isEmpty()) throw new IllegalArgumentException("An animation needs at least one sprite");
    }

    /** Shows each sprite for this many seconds, then starts again. */
    public static Animation loop(double secondsEach, Sprite... sprites) {
        return loop(secondsEach, List.of(sprites));
    }

    /** Shows each sprite for this many seconds, then starts again. */
    public static Animation loop(double secondsEach, List<Sprite> sprites) {
        return new Animation(secondsEach, sprites, true);
    }

    /** Shows each sprite for this many seconds, then stays on the last. */
    public static Animation once(double secondsEach, Sprite... sprites) {
        return once(secondsEach, List.of(sprites));
    }

    /** Shows each sprite for this many seconds, then stays on the last. */
    public static Animation once(double secondsEach, List<Sprite> sprites) {
        return new Animation(secondsEach, sprites, false);
    }

    /** Shows each sprite for its own number of seconds, then starts again. */
    public static Animation loop(List<Sprite> sprites, double... seconds) {
        return new Animation(1, sprites, true, ends(sprites, seconds));
    }

    /** Shows each sprite for its own number of seconds, then stays on the last. */
    public static Animation once(List<Sprite> sprites, double... seconds) {
        return new Animation(1, sprites, false, ends(sprites, seconds));
    }

    /** Shows each frame for its own time, then starts again: {@code Animation.loop(assets.frames("hero", "walk"))}. */
    public static Animation loop(List<AnimationFrame> frames) {
        return loop(frames.stream().map(AnimationFrame::sprite).toList(), seconds(frames));
    }

    /** Shows each frame for its own time, then stays on the last. */
    public static Animation once(List<AnimationFrame> frames) {
        return once(frames.stream().map(AnimationFrame::sprite).toList(), seconds(frames));
    }

    /** The sprite to show this many seconds after the start. Before the start, that is the first. */
    public Sprite at(double seconds) {
        long shown = shownBy(seconds);
        return sprites.get((int) (loops ? shown % sprites.size() : Math.min(shown, sprites.size() - 1)));
    }

    /** Whether the last sprite has had its time, this many seconds after the start. A loop is never over. */
    public boolean isOver(double seconds) {
        return shownBy(seconds) >= sprites.size() && !loops;
    }

    /** The seconds that it takes to show every sprite once. */
    public double duration() {
        return ends.length == 0 ? secondsEach * sprites.size() : ends[ends.length - 1];
    }

    private long shownBy(double seconds) {
        if (Double.isNaN(seconds)) throw new IllegalArgumentException("An animation's time must be a number, not NaN");
        double time = Math.max(0, seconds);
        if (ends.length == 0) return (long) Periods.snap(time / secondsEach);
        double laps = Math.floor(Periods.snap(time / duration()));
        int shown = 0;
        while (shown < ends.length - 1 && Periods.snap(time / (laps * duration() + ends[shown])) >= 1) shown++;
        return (long) (laps * ends.length) + (laps < Integer.MAX_VALUE ? shown : 0);
    }

    private static double[] seconds(List<AnimationFrame> frames) {
        return frames.stream().mapToDouble(AnimationFrame::seconds).toArray();
    }

    private static double[] ends(List<Sprite> sprites, double[] seconds) {
        if (seconds.length != sprites.size()) {
            throw new IllegalArgumentException(
                    "An animation needs a time for each sprite: " + sprites.size() + ", not " + seconds.length);
        }
        double[] ends = new double[seconds.length];
        Arrays.setAll(ends, i -> (i == 0 ? 0 : ends[i - 1]) + Require.period("The time for sprite " + i, seconds[i]));
        return ends;
    }
}
