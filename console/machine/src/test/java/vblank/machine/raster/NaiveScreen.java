package vblank.machine.raster;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;

/** The screen as it is defined: ask of every pixel, in address order, whether the shape covers it. It never claims. */
public final class NaiveScreen implements Screen {
    private static final int OUTSIDE = -2;

    /** Gives a colour, {@link Sprite#TRANSPARENT} or {@link #OUTSIDE} for a point of the world. */
    private interface Picture {
        int at(long x, long y);
    }

    private interface Shape {
        boolean covers(long x, long y);
    }

    private record Box(long x, long y, long width, long height) implements Shape {
        @Override
        public boolean covers(long px, long py) {
            return px >= x && px < x + width && py >= y && py < y + height;
        }
    }

    /** The columns from left to right, both included. */
    private record Run(long left, long right) {}

    /** A line from its upper end, with one pixel for each step along its longer axis. */
    private record Line(long x, long y, long dx, long dy) {
        static Line between(long x0, long y0, long x1, long y1) {
            return y0 <= y1 ? new Line(x0, y0, x1 - x0, y1 - y0) : new Line(x1, y1, x0 - x1, y0 - y1);
        }

        long steps() {
            return Math.max(Math.abs(dx), dy);
        }

        long part(long whole, long step) {
            return BigDecimal.valueOf(whole)
                    .multiply(BigDecimal.valueOf(step))
                    .divide(BigDecimal.valueOf(Math.max(1, steps())), RoundingMode.HALF_UP)
                    .longValueExact();
        }

        /** Found by bisection, because a line may have four billion steps. */
        long firstStepOnOrBelow(long row) {
            long low = 0;
            long high = steps() + 1;
            while (low < high) {
                long middle = (low + high) / 2;
                if (y + part(dy, middle) >= row) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return low;
        }

        Run on(long row) {
            long first = x + part(dx, firstStepOnOrBelow(row));
            long last = x + part(dx, firstStepOnOrBelow(row + 1) - 1);
            return new Run(Math.min(first, last), Math.max(first, last));
        }
    }

    private final PageWriter writer;
    private Box clip = new Box(0, 0, WIDTH, HEIGHT);
    private long cameraX;
    private long cameraY;

    public NaiveScreen(PageWriter writer) {
        this.writer = writer;
    }

    @Override
    public void clear(int colour) {
        paint((x, y) -> true, colour);
    }

    @Override
    public void pixel(int x, int y, int colour) {
        paint(new Box(x, y, 1, 1), colour);
    }

    @Override
    public void line(int x0, int y0, int x1, int y1, int colour) {
        paint(lines(false, Line.between(x0, y0, x1, y1)), colour);
    }

    @Override
    public void rect(int x, int y, int width, int height, int colour) {
        paint(outline(new Box(x, y, width, height)), colour);
    }

    @Override
    public void fillRect(int x, int y, int width, int height, int colour) {
        paint(new Box(x, y, width, height), colour);
    }

    @Override
    public void circle(int x, int y, int radius, int colour) {
        paint(outline(disc(x, y, radius)), colour);
    }

    @Override
    public void fillCircle(int x, int y, int radius, int colour) {
        paint(disc(x, y, radius), colour);
    }

    @Override
    public void triangle(int x0, int y0, int x1, int y1, int x2, int y2, int colour) {
        paint(lines(false, sides(x0, y0, x1, y1, x2, y2)), colour);
    }

    @Override
    public void fillTriangle(int x0, int y0, int x1, int y1, int x2, int y2, int colour) {
        paint(lines(true, sides(x0, y0, x1, y1, x2, y2)), colour);
    }

    @Override
    public void sprite(Sprite sprite, int x, int y) {
        sprite(sprite, x, y, false, false);
    }

    @Override
    public void sprite(Sprite sprite, int x, int y, boolean flipX, boolean flipY) {
        sprite(sprite, x, y, flipX, flipY, 0, 1);
    }

    @Override
    public void sprite(Sprite sprite, int x, int y, boolean flipX, boolean flipY, int quarterTurns, int scale) {
        writer.call();
        stamp(sprite.flipped(flipX, flipY).turned(quarterTurns), x, y, scale);
    }

    @Override
    public void map(TileMap map, int x, int y) {
        writer.call();
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                if (map.get(column, row) != TileMap.EMPTY) {
                    Sprite tile = map.tiles().get(map.get(column, row));
                    stamp(tile, x + (long) column * tile.width(), y + (long) row * tile.height(), 1);
                }
            }
        }
    }

    @Override
    public void text(String text, int x, int y, int colour) {
        write(text, x, y, colour, 1, false);
    }

    @Override
    public void text(String text, int x, int y, int colour, int scale) {
        write(text, x, y, colour, scale, false);
    }

    @Override
    public void centredText(String text, int x, int y, int colour) {
        write(text, x, y, colour, 1, true);
    }

    @Override
    public void centredText(String text, int x, int y, int colour, int scale) {
        write(text, x, y, colour, scale, true);
    }

    @Override
    public int textWidth(String text) {
        writer.call();
        return Arrays.stream(text.split("\n", -1))
                .mapToInt(NaiveScreen::width)
                .max()
                .orElse(0);
    }

    @Override
    public void clip(int x, int y, int width, int height) {
        writer.call();
        clip = new Box(x, y, width, height);
    }

    @Override
    public void camera(int x, int y) {
        writer.call();
        cameraX = x;
        cameraY = y;
    }

    private static Shape disc(long cx, long cy, long r) {
        Box square = new Box(cx - r, cy - r, 2 * r + 1, 2 * r + 1);
        return (x, y) -> square.covers(x, y) && (r == 0 || (x - cx) * (x - cx) + (y - cy) * (y - cy) < r * r + r);
    }

    private static Shape outline(Shape s) {
        return (x, y) -> s.covers(x, y)
                && !(s.covers(x - 1, y) && s.covers(x + 1, y) && s.covers(x, y - 1) && s.covers(x, y + 1));
    }

    private static Line[] sides(int x0, int y0, int x1, int y1, int x2, int y2) {
        return new Line[] {Line.between(x0, y0, x1, y1), Line.between(x1, y1, x2, y2), Line.between(x2, y2, x0, y0)};
    }

    /** The pixels of some lines and, if filled, those that have one of them on each side. */
    private Shape lines(boolean filled, Line... lines) {
        List<List<Run>> rows = new ArrayList<>();
        for (int y = 0; y < HEIGHT; y++) {
            long row = cameraY + y;
            rows.add(Arrays.stream(lines)
                    .filter(line -> row >= line.y && row <= line.y + line.dy)
                    .map(line -> line.on(row))
                    .toList());
        }
        return (x, y) -> {
            List<Run> runs = rows.get((int) (y - cameraY));
            for (Run one : runs) {
                for (Run other : filled ? runs : List.of(one)) {
                    if (one.left <= x && x <= other.right) {
                        return true;
                    }
                }
            }
            return false;
        };
    }

    private static List<Sprite> glyphs(String line) {
        return line.replace("\r", "")
                .codePoints()
                .mapToObj(c -> BuiltInFont.glyph(c).sprite())
                .toList();
    }

    private static int width(String line) {
        return Math.max(0, glyphs(line).stream().mapToInt(g -> g.width() + 1).sum() - 1);
    }

    private void write(String text, long x, long y, int colour, long scale, boolean centred) {
        writer.call();
        long top = y;
        for (String line : text.split("\n", -1)) {
            long left = centred ? x - width(line) * scale / 2 : x;
            for (Sprite glyph : glyphs(line)) {
                stamp(glyph.silhouette(colour & 0xFF), left, top, scale);
                left += (glyph.width() + 1) * scale;
            }
            top += LINE_HEIGHT * scale;
        }
    }

    private void stamp(Sprite sprite, long left, long top, long scale) {
        Box box = new Box(left, top, sprite.width() * scale, sprite.height() * scale);
        for (int y = 0; y < HEIGHT; y++) {
            if (box.covers(left, y + cameraY)) {
                scan(
                        y,
                        (px, py) -> box.covers(px, py)
                                ? sprite.pixel((int) ((px - left) / scale), (int) ((py - top) / scale))
                                : OUTSIDE);
            }
        }
    }

    private void paint(Shape shape, int colour) {
        writer.call();
        for (int y = 0; y < HEIGHT; y++) {
            scan(y, (px, py) -> shape.covers(px, py) ? colour & 0xFF : OUTSIDE);
        }
    }

    private void scan(int y, Picture picture) {
        for (int x = 0; x < WIDTH; x++) {
            int colour = clip.covers(x, y) ? picture.at(x + cameraX, y + cameraY) : OUTSIDE;
            if (colour == Sprite.TRANSPARENT) {
                writer.skip();
            } else if (colour != OUTSIDE) {
                writer.put(y * WIDTH + x, (byte) colour);
            }
        }
    }
}
