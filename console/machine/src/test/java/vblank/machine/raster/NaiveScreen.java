package vblank.machine.raster;

import static vblank.machine.raster.NaiveShapes.disc;
import static vblank.machine.raster.NaiveShapes.encloses;
import static vblank.machine.raster.NaiveShapes.outline;
import static vblank.machine.raster.NaiveShapes.oval;
import static vblank.machine.raster.NaiveShapes.sides;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import vblank.api.Font;
import vblank.api.Level;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.machine.raster.NaiveShapes.Box;
import vblank.machine.raster.NaiveShapes.Line;
import vblank.machine.raster.NaiveShapes.Run;
import vblank.machine.raster.NaiveShapes.Shape;

/** The screen as it is defined: ask of every pixel, in address order, whether the shape covers it. It never claims. */
public final class NaiveScreen implements Screen {
    private static final int OUTSIDE = -2;

    /** Gives a colour, {@link Sprite#TRANSPARENT} or {@link #OUTSIDE} for a point of the world. */
    private interface Picture {
        int at(long x, long y);
    }

    private final PageWriter writer;
    private Box clip = new Box(0, 0, WIDTH, HEIGHT);
    private final int[] remapped = IntStream.range(0, 256).toArray();
    private double coverage = 1;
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

    @Override
    public void remap(int from, int to) {
        writer.call();
        remapped[from & 0xFF] = to == Sprite.TRANSPARENT ? to : to & 0xFF;
    }

    @Override
    public void resetEffects() {
        Arrays.setAll(remapped, colour -> colour);
        coverage = 1;
    }

    @Override
    public void dither(double coverage) {
        writer.call();
        this.coverage = coverage;
    }

    @Override
    public void ellipse(int x, int y, int width, int height, int colour) {
        paint(outline(oval(x, y, width, height)), colour);
    }

    @Override
    public void fillEllipse(int x, int y, int width, int height, int colour) {
        paint(oval(x, y, width, height), colour);
    }

    @Override
    public void polygon(int[] xs, int[] ys, int colour) {
        polygon(xs, ys, false, colour);
    }

    @Override
    public void fillPolygon(int[] xs, int[] ys, int colour) {
        polygon(xs, ys, true, colour);
    }

    @Override
    public void spriteRotated(Sprite sprite, int centreX, int centreY, double radians, double scale) {
        writer.call();
        double offset = 0.5 - (sprite.width() % 2 + sprite.height() % 2) / 4.0;
        double cos = Math.cos(radians) / scale;
        double sin = Math.sin(radians) / scale;
        scan((x, y) -> {
            double dx = (double) (x - centreX) + offset;
            double dy = (double) (y - centreY) + offset;
            double u = dx * cos + dy * sin + sprite.width() / 2.0;
            double v = dy * cos - dx * sin + sprite.height() / 2.0;
            boolean inside = scale > 0 && u >= 0 && v >= 0 && u < sprite.width() && v < sprite.height();
            return inside ? sprite.pixel((int) u, (int) v) : OUTSIDE;
        });
    }

    @Override
    public void spriteStretched(Sprite sprite, int left, int top, int width, int height) {
        writer.call();
        Box box = new Box(left, top, width, height);
        scan((x, y) -> box.covers(x, y)
                ? sprite.pixel((int) (((double) (x - left) + 0.5) * sprite.width() / width), (int)
                        (((double) (y - top) + 0.5) * sprite.height() / height))
                : OUTSIDE);
    }

    @Override
    public void texturedLine(Sprite texture, int x0, int y0, int x1, int y1, double u, double v, double du, double dv) {
        writer.call();
        Shape line = lines(false, Line.between(x0, y0, x1, y1));
        scan((x, y) -> {
            double step = (double) Math.max(Math.abs(x - x0), Math.abs(y - y0));
            return line.covers(x, y) ? texel(texture, u + step * du, v + step * dv) : OUTSIDE;
        });
    }

    @Override
    public void texturedLine(TileMap map, int x0, int y0, int x1, int y1, double u, double v, double du, double dv) {
        int width = map.columns() * map.tileWidth();
        IntBinaryOperator colour = (x, y) -> map.tileAt(x, y) == TileMap.EMPTY
                ? Sprite.TRANSPARENT
                : map.tiles().get(map.tileAt(x, y)).pixel(x % map.tileWidth(), y % map.tileHeight());
        int[] pixels = new int[width * map.rows() * map.tileHeight()];
        Arrays.setAll(pixels, i -> colour.applyAsInt(i % width, i / width));
        texturedLine(Sprite.of(width, pixels.length / width, pixels), x0, y0, x1, y1, u, v, du, dv);
    }

    /** By the weight of each corner. A centre on a side is moved a hair to the right. */
    @Override
    public void texturedTriangle(
            Sprite texture,
            int x0,
            int y0,
            double u0,
            double v0,
            int x1,
            int y1,
            double u1,
            double v1,
            int x2,
            int y2,
            double u2,
            double v2) {
        writer.call();
        double area = ((double) x1 - x0) * ((double) y2 - y0) - ((double) x2 - x0) * ((double) y1 - y0);
        scan((x, y) -> {
            double px = (double) (x - x0) + 0.5;
            double py = (double) (y - y0) + 0.5;
            double w1 = px * ((double) y2 - y0) - ((double) x2 - x0) * py;
            double w2 = ((double) x1 - x0) * py - px * ((double) y1 - y0);
            double w0 = area - w1 - w2;
            boolean inside = (w0 == 0 ? (double) y1 - y2 : w0) * area > 0
                    && (w1 == 0 ? (double) y2 - y0 : w1) * area > 0
                    && (w2 == 0 ? (double) y0 - y1 : w2) * area > 0;
            return inside
                    ? texel(texture, (w0 * u0 + w1 * u1 + w2 * u2) / area, (w0 * v0 + w1 * v1 + w2 * v2) / area)
                    : OUTSIDE;
        });
    }

    @Override
    public void shade(int left, int top, int width, int height, int[] table) {
        writer.call();
        Box box = new Box(left, top, width, height);
        scan((x, y) -> {
            int colour = writer.page()[(int) ((y - cameraY) * WIDTH + x - cameraX)] & 0xFF;
            return !box.covers(x, y) ? OUTSIDE : colour < table.length ? table[colour] : colour;
        });
    }

    private static int texel(Sprite texture, double u, double v) {
        return texture.pixel(
                Math.floorMod((long) Math.floor(u), texture.width()),
                Math.floorMod((long) Math.floor(v), texture.height()));
    }

    private void polygon(int[] xs, int[] ys, boolean filled, int colour) {
        writer.call();
        writer.pay(xs.length);
        Line[] sides = new Line[xs.length];
        Arrays.setAll(sides, i -> Line.between(xs[i], ys[i], xs[(i + 1) % xs.length], ys[(i + 1) % xs.length]));
        Shape outline = lines(false, sides);
        scan((x, y) -> outline.covers(x, y) || (filled && encloses(sides, x, y)) ? colour & 0xFF : OUTSIDE);
    }

    /** The pixels of some lines and, if filled, those that have one of them on each side. */
    private Shape lines(boolean filled, Line... lines) {
        List<List<Run>> rows = new ArrayList<>();
        for (int y = 0; y < HEIGHT; y++) {
            long row = cameraY + y;
            rows.add(Arrays.stream(lines)
                    .filter(line -> row >= line.y() && row <= line.y() + line.dy())
                    .map(line -> line.on(row))
                    .toList());
        }
        return (x, y) -> {
            List<Run> runs = rows.get((int) (y - cameraY));
            for (Run one : runs) {
                for (Run other : filled ? runs : List.of(one)) {
                    if (one.left() <= x && x <= other.right()) {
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
        scan((x, y) -> shape.covers(x, y) ? colour & 0xFF : OUTSIDE);
    }

    private void scan(Picture picture) {
        for (int y = 0; y < HEIGHT; y++) {
            scan(y, picture);
        }
    }

    private void scan(int y, Picture picture) {
        for (int x = 0; x < WIDTH; x++) {
            int colour = clip.covers(x, y) ? picture.at(x + cameraX, y + cameraY) : OUTSIDE;
            if (colour == OUTSIDE) {
                continue;
            }
            int bayer = 4 * (2 * ((x ^ y) & 1) + (y & 1)) + 2 * ((x ^ y) >> 1 & 1) + (y >> 1 & 1);
            if (colour == Sprite.TRANSPARENT || remapped[colour] == Sprite.TRANSPARENT || bayer + 0.5 > 16 * coverage) {
                writer.skip();
            } else {
                writer.put(y * WIDTH + x, (byte) remapped[colour]);
            }
        }
    }

    @Override
    public void resetRemap() {
        throw notModelled();
    }

    @Override
    public void level(Level level, int x, int y) {
        throw notModelled();
    }

    @Override
    public int pixelAt(int x, int y) {
        throw notModelled();
    }

    @Override
    public String wrap(String text, int width) {
        throw notModelled();
    }

    @Override
    public int wrappedText(String text, int x, int y, int width, int colour) {
        throw notModelled();
    }

    @Override
    public void font(Font font) {
        throw notModelled();
    }

    @Override
    public void fade(int rgb, double amount) {
        throw notModelled();
    }

    private static AssertionError notModelled() {
        return new AssertionError("this call is tested by examples, not against this screen");
    }
}
