package vblank.bench.scenes;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;

/** What the pictures are made of: the same for every painter. Some of the sprites and shapes cross an edge. */
public final class Props {
    public static final int SIDE = 8;
    public static final int MAP_CELLS = 64;
    public static final int PAPER = Palette.NAVY;
    public static final int INK = Palette.WHITE;

    /** How many sprites are rotated, or drawn on the canvas. */
    public static final int FEW = 100;

    public enum Kind {
        LINE,
        RECT,
        FILLED_RECT,
        CIRCLE,
        FILLED_CIRCLE
    }

    public record Placed(int sprite, int x, int y) {}

    /** A circle's centre is at (x, y), and its radius is half of the width. */
    public record Shape(Kind kind, int x, int y, int width, int height, int colour) {}

    /** A row of the floor: the texel at its left end, and the step from each pixel to the next. */
    public record Row(int y, double u, double v, double du, double dv) {}

    private final Random random = new Random(1);

    public final List<Sprite> sprites =
            IntStream.range(0, 16).mapToObj(i -> sprite(SIDE, true)).toList();
    public final List<Sprite> tiles =
            IntStream.range(0, 16).mapToObj(i -> sprite(SIDE, false)).toList();
    public final int[] cells = random.ints(MAP_CELLS * MAP_CELLS, 0, 16).toArray();

    public final Placed[] placed = IntStream.range(0, 1000)
            .mapToObj(i ->
                    new Placed(random.nextInt(16), random.nextInt(Screen.WIDTH) - 4, random.nextInt(Screen.HEIGHT) - 4))
            .toArray(Placed[]::new);

    public final Shape[] shapes = IntStream.range(0, 500)
            .mapToObj(i -> new Shape(
                    Kind.values()[random.nextInt(Kind.values().length)],
                    random.nextInt(Screen.WIDTH),
                    random.nextInt(Screen.HEIGHT),
                    4 + random.nextInt(24),
                    4 + random.nextInt(24),
                    random.nextInt(16)))
            .toArray(Shape[]::new);

    public final String[] lines = IntStream.range(0, Screen.HEIGHT / Screen.LINE_HEIGHT)
            .mapToObj(line ->
                    "The quick brown fox jumps over 13 lazy dogs. ".repeat(2).substring(2 * line, 2 * line + 36))
            .toArray(String[]::new);

    public final Sprite large = sprite(32, true);
    public final Sprite ground = sprite(64, false);

    public final Row[] floor = IntStream.range(0, Screen.HEIGHT)
            .mapToObj(y -> {
                double size = 30.0 / (y + 15);
                return new Row(y, 200.3 - 10 * size, 400.3 - 130 * size, 0.8 * size, 0.6 * size);
            })
            .toArray(Row[]::new);

    /** How far this rotated sprite is turned, in radians. */
    public static double angle(int sprite) {
        return 0.1 + 0.37 * sprite;
    }

    /** How far the map has scrolled in this picture, both across and down. */
    public static int scroll(int picture) {
        return (picture + 3) % 256;
    }

    private Sprite sprite(int side, boolean round) {
        int[] pixels = new int[side * side];
        double middle = (side - 1) / 2.0;
        for (int at = 0; at < pixels.length; at++) {
            boolean corner = Math.hypot(at % side - middle, Math.floorDiv(at, side) - middle) > middle + 0.3;
            pixels[at] = round && corner ? Sprite.TRANSPARENT : random.nextInt(16);
        }
        return Sprite.of(side, side, pixels);
    }
}
