package vblank.machine.raster;

import static vblank.machine.raster.Arguments.finite;
import static vblank.machine.raster.Arguments.given;
import static vblank.machine.raster.Arguments.wholeScale;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vblank.api.Canvas;
import vblank.api.Font;
import vblank.api.Level;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Costs;

/** The screen that a cartridge draws on. It pays for each call, applies the camera and hands the job on. */
public sealed class Rasteriser implements Screen permits CanvasRasteriser {
    private final PageWriter writer;
    private final Pen pen;
    private final Clip clip;
    private final Rectangles rectangles;
    private final Lines lines;
    private final Circles circles;
    private final Ellipses ellipses;
    private final Polygons polygons;
    private final Blitter blitter;
    private final Rotation rotation;
    private final Textures textures;
    private final Tiles tiles;
    private final Text letters;

    // Long, so that taking them from a coordinate cannot overflow.
    private long cameraX;
    private long cameraY;

    public Rasteriser(PageWriter writer) {
        this(writer, null);
    }

    Rasteriser(PageWriter writer, @Nullable Bitmap canvas) {
        this.writer = writer;
        pen = new Pen(writer, canvas);
        clip = pen.clip;
        Spans spans = new Spans(pen);
        WholeShapes whole = new WholeShapes(pen);
        rectangles = new Rectangles(pen, spans, whole);
        lines = new Lines(clip, spans, whole);
        circles = new Circles(clip, spans, new SmallCircles(pen));
        ellipses = new Ellipses(clip, spans);
        polygons = new Polygons(pen);
        blitter = new Blitter(pen);
        rotation = new Rotation(pen);
        textures = new Textures(pen);
        tiles = new Tiles(pen, blitter);
        letters = new Text(pen, blitter);
    }

    /** Puts everything back as a frame expects it, at no cost. */
    public void reset() {
        clip.set(0, 0, clip.width, clip.height);
        cameraX = 0;
        cameraY = 0;
        resetEffects();
    }

    /** For the host: x, then y. */
    public List<Long> cameraPlace() {
        return List.of(cameraX, cameraY);
    }

    /** Moves animated tiles on by the time of one update. */
    public void advance(double seconds) {
        tiles.seconds += seconds;
    }

    /** A new canvas, paid for. */
    public Canvas newCanvas(int width, int height) {
        writer.call();
        if (Math.min(width, height) < 1 || Math.max(width, height) > Sprite.MAX_SIDE) {
            throw new CartridgeFault(
                    "A canvas's sides run from 1 to 4,096 pixels, but this one is " + width + "x" + height);
        }
        writer.pay(Costs.CANVAS + width * height);
        return new CanvasRasteriser(writer, new Bitmap(width, height, false));
    }

    @Override
    public void clear(int colour) {
        writer.call();
        rectangles.fill(0, 0, clip.width, clip.height, colour);
    }

    @Override
    public void pixel(int x, int y, int colour) {
        writer.call();
        if (!pen.plain()) {
            rectangles.fill(x - cameraX, y - cameraY, 1, 1, colour);
        } else if (clip.holds(x - cameraX, y - cameraY, 1, 1)) {
            writer.put(Clip.address((int) (x - cameraX), (int) (y - cameraY)), (byte) colour);
        }
    }

    @Override
    public void line(int x0, int y0, int x1, int y1, int colour) {
        writer.call();
        lines.line(x0 - cameraX, y0 - cameraY, x1 - cameraX, y1 - cameraY, colour);
    }

    @Override
    public void rect(int x, int y, int width, int height, int colour) {
        writer.call();
        rectangles.outline(x - cameraX, y - cameraY, width, height, colour);
    }

    @Override
    public void fillRect(int x, int y, int width, int height, int colour) {
        writer.call();
        rectangles.fill(x - cameraX, y - cameraY, width, height, colour);
    }

    @Override
    public void circle(int x, int y, int radius, int colour) {
        writer.call();
        circles.outline(x - cameraX, y - cameraY, radius, colour);
    }

    @Override
    public void fillCircle(int x, int y, int radius, int colour) {
        writer.call();
        circles.fill(x - cameraX, y - cameraY, radius, colour);
    }

    @Override
    public void triangle(int x0, int y0, int x1, int y1, int x2, int y2, int colour) {
        drawTriangle(x0, y0, x1, y1, x2, y2, false, colour);
    }

    @Override
    public void fillTriangle(int x0, int y0, int x1, int y1, int x2, int y2, int colour) {
        drawTriangle(x0, y0, x1, y1, x2, y2, true, colour);
    }

    @Override
    public void sprite(Sprite sprite, int x, int y) {
        writer.call();
        blitter.draw(Stencil.of(given(sprite, "sprite")), x - cameraX, y - cameraY);
    }

    @Override
    public void sprite(Sprite sprite, int x, int y, boolean flipX, boolean flipY) {
        sprite(sprite, x, y, flipX, flipY, 0, 1);
    }

    @Override
    public void sprite(Sprite sprite, int x, int y, boolean flipX, boolean flipY, int quarterTurns, int scale) {
        writer.call();
        Stencil stencil = Stencil.of(given(sprite, "sprite"), flipX, flipY, quarterTurns);
        if (scale == 1) {
            blitter.draw(stencil, x - cameraX, y - cameraY);
        } else {
            blitter.draw(stencil, x - cameraX, y - cameraY, wholeScale(scale), Pen.OWN_COLOURS);
        }
    }

    @Override
    public void map(TileMap map, int x, int y) {
        writer.call();
        tiles.draw(given(map, "tile map"), x - cameraX, y - cameraY);
    }

    @Override
    public void level(Level level, int x, int y) {
        writer.call();
        tiles.draw(given(level, "level"), x - cameraX, y - cameraY);
    }

    @Override
    public void text(String text, int x, int y, int colour) {
        text(text, x, y, colour, 1);
    }

    @Override
    public void text(String text, int x, int y, int colour, int scale) {
        writer.call();
        letters.draw(given(text, "text"), x - cameraX, y - cameraY, pen.ink(colour), wholeScale(scale), false);
    }

    @Override
    public void centredText(String text, int x, int y, int colour) {
        centredText(text, x, y, colour, 1);
    }

    @Override
    public void centredText(String text, int x, int y, int colour, int scale) {
        writer.call();
        letters.draw(given(text, "text"), x - cameraX, y - cameraY, pen.ink(colour), wholeScale(scale), true);
    }

    @Override
    public int textWidth(String text) {
        writer.call();
        return letters.width(given(text, "text"));
    }

    @Override
    public void clip(int x, int y, int width, int height) {
        writer.call();
        clip.set(x, y, width, height);
    }

    @Override
    public void camera(int x, int y) {
        writer.call();
        cameraX = x;
        cameraY = y;
    }

    @Override
    public void ellipse(int x, int y, int width, int height, int colour) {
        writer.call();
        ellipses.draw(x - cameraX, y - cameraY, width, height, false, colour);
    }

    @Override
    public void fillEllipse(int x, int y, int width, int height, int colour) {
        writer.call();
        ellipses.draw(x - cameraX, y - cameraY, width, height, true, colour);
    }

    @Override
    public void polygon(int[] xs, int[] ys, int colour) {
        writer.call();
        writer.pay(Arguments.corners(xs, ys));
        polygons.draw(-cameraX, -cameraY, xs, ys, false, colour);
    }

    @Override
    public void fillPolygon(int[] xs, int[] ys, int colour) {
        writer.call();
        writer.pay(Arguments.corners(xs, ys));
        polygons.draw(-cameraX, -cameraY, xs, ys, true, colour);
    }

    @Override
    public void spriteRotated(Sprite sprite, int centreX, int centreY, double radians, double scale) {
        writer.call();
        rotation.draw(
                texels(sprite),
                centreX - cameraX,
                centreY - cameraY,
                finite("An angle", radians),
                finite("A scale", scale));
    }

    @Override
    public void spriteStretched(Sprite sprite, int x, int y, int width, int height) {
        writer.call();
        blitter.stretch(
                Stencil.of(given(sprite, "sprite")).bitmap(), x - cameraX, y - cameraY, width, height, Pen.OWN_COLOURS);
    }

    @Override
    public void texturedLine(Sprite texture, int x0, int y0, int x1, int y1, double u, double v, double du, double dv) {
        writer.call();
        textures.line(
                new Texture.OfSprite(texels(texture)),
                x0 - cameraX,
                y0 - cameraY,
                x1 - cameraX,
                y1 - cameraY,
                u,
                v,
                du,
                dv);
    }

    @Override
    public void texturedLine(
            TileMap texture, int x0, int y0, int x1, int y1, double u, double v, double du, double dv) {
        writer.call();
        textures.line(
                new Texture.OfMap(given(texture, "tile map")),
                x0 - cameraX,
                y0 - cameraY,
                x1 - cameraX,
                y1 - cameraY,
                u,
                v,
                du,
                dv);
    }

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
        textures.triangle(
                new Texture.OfSprite(texels(texture)),
                corner(x0, y0, u0, v0),
                corner(x1, y1, u1, v1),
                corner(x2, y2, u2, v2));
    }

    @Override
    public void canvas(Canvas canvas, int x, int y) {
        if (!(given(canvas, "canvas") instanceof CanvasRasteriser source)) {
            Screen.super.canvas(canvas, x, y);
            return;
        }
        writer.call();
        if (source.equals(this)) {
            throw new CartridgeFault("A canvas cannot be drawn on itself. Draw its toSprite() instead");
        }
        blitter.draw(source.bitmap, x - cameraX, y - cameraY, Pen.OWN_COLOURS);
    }

    @Override
    public void shade(int x, int y, int width, int height, int[] table) {
        writer.call();
        rectangles.shade(x - cameraX, y - cameraY, width, height, given(table, "table"));
    }

    @Override
    public int pixelAt(int x, int y) {
        writer.call();
        return pen.read(x - cameraX, y - cameraY);
    }

    @Override
    public String wrap(String text, int width) {
        writer.call();
        writer.pay(given(text, "text").length());
        return letters.wrap(text, width);
    }

    @Override
    public int wrappedText(String text, int x, int y, int width, int colour) {
        String lines = wrap(text, width);
        letters.draw(lines, x - cameraX, y - cameraY, pen.ink(colour), 1, false);
        return letters.height(lines);
    }

    @Override
    public void font(@Nullable Font font) {
        writer.call();
        letters.font = font;
    }

    @Override
    public void remap(int from, int to) {
        writer.call();
        pen.remap(from, to);
    }

    @Override
    public void resetRemap() {
        writer.call();
        pen.resetRemap();
    }

    @Override
    public void dither(double coverage) {
        writer.call();
        pen.dither(coverage);
    }

    @Override
    public void resetEffects() {
        pen.resetRemap();
        pen.dither(1);
        letters.font = null;
    }

    @Override
    public void fade(int rgb, double amount) {
        writer.call();
        writer.fade(Fade.of(rgb, amount));
    }

    private static Texels texels(Sprite sprite) {
        return Stencil.of(given(sprite, "sprite")).texels();
    }

    private Textures.Corner corner(int x, int y, double u, double v) {
        return new Textures.Corner((double) (x - cameraX), (double) (y - cameraY), finite("u", u), finite("v", v));
    }

    private void drawTriangle(int x0, int y0, int x1, int y1, int x2, int y2, boolean filled, int colour) {
        writer.call();
        lines.triangle(
                x0 - cameraX, y0 - cameraY, x1 - cameraX, y1 - cameraY, x2 - cameraX, y2 - cameraY, filled, colour);
    }
}
