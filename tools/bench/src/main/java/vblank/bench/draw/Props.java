package vblank.bench.draw;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;

/** What the pictures are made of: the same for every painter. Some of the sprites and shapes cross an edge. */
final class Props {
    static final int SIDE = 8;
    static final int MAP_CELLS = 64;
    static final int PAPER = Palette.NAVY;
    static final int INK = Palette.WHITE;

    enum Kind {
        LINE,
        RECT,
        FILLED_RECT,
        CIRCLE,
        FILLED_CIRCLE
    }

    record Placed(int sprite, int x, int y) {}

    /** A circle's centre is at (x, y), and its radius is half of the width. */
    record Shape(Kind kind, int x, int y, int width, int height, int colour) {}

    private final Random random = new Random(1);

    final List<Sprite> sprites =
            IntStream.range(0, 16).mapToObj(i -> sprite(true)).toList();
    final List<Sprite> tiles =
            IntStream.range(0, 16).mapToObj(i -> sprite(false)).toList();
    final int[] cells = random.ints(MAP_CELLS * MAP_CELLS, 0, 16).toArray();

    final Placed[] placed = IntStream.range(0, 1000)
            .mapToObj(i ->
                    new Placed(random.nextInt(16), random.nextInt(Screen.WIDTH) - 4, random.nextInt(Screen.HEIGHT) - 4))
            .toArray(Placed[]::new);

    final Shape[] shapes = IntStream.range(0, 500)
            .mapToObj(i -> new Shape(
                    Kind.values()[random.nextInt(Kind.values().length)],
                    random.nextInt(Screen.WIDTH),
                    random.nextInt(Screen.HEIGHT),
                    4 + random.nextInt(24),
                    4 + random.nextInt(24),
                    random.nextInt(16)))
            .toArray(Shape[]::new);

    final String[] lines = IntStream.range(0, Screen.HEIGHT / Screen.LINE_HEIGHT)
            .mapToObj(line ->
                    "The quick brown fox jumps over 13 lazy dogs. ".repeat(2).substring(2 * line, 2 * line + 36))
            .toArray(String[]::new);

    /** How far the map has scrolled in this picture, both across and down. */
    static int scroll(int picture) {
        return (picture + 3) % 256;
    }

    private Sprite sprite(boolean round) {
        int[] pixels = new int[SIDE * SIDE];
        for (int at = 0; at < pixels.length; at++) {
            boolean corner = Math.hypot(at % SIDE - 3.5, Math.floorDiv(at, SIDE) - 3.5) > 3.8;
            pixels[at] = round && corner ? Sprite.TRANSPARENT : random.nextInt(16);
        }
        return Sprite.of(SIDE, SIDE, pixels);
    }
}
