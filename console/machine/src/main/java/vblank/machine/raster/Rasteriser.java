package vblank.machine.raster;

import org.jspecify.annotations.Nullable;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.machine.model.CartridgeFault;

/** The screen that a cartridge draws on. It pays for each call, applies the camera and hands the job on. */
public final class Rasteriser implements Screen {
    private final PageWriter writer;
    private final Clip clip = new Clip();
    private final Rectangles rectangles;
    private final Lines lines;
    private final Circles circles;
    private final Blitter blitter;
    private final Tiles tiles;
    private final Text letters;

    // Long, so that taking them from a coordinate cannot overflow.
    private long cameraX;
    private long cameraY;

    public Rasteriser(PageWriter writer) {
        this.writer = writer;
        Spans spans = new Spans(writer);
        WholeShapes whole = new WholeShapes(writer, clip);
        rectangles = new Rectangles(writer, clip, spans, whole);
        lines = new Lines(clip, spans, whole);
        circles = new Circles(clip, spans, new SmallCircles(writer, clip));
        blitter = new Blitter(writer, clip);
        tiles = new Tiles(clip, blitter);
        letters = new Text(writer, clip, blitter);
    }

    /** Puts the clip and the camera back as a frame expects them, at no cost. */
    public void reset() {
        clip.set(0, 0, WIDTH, HEIGHT);
        cameraX = 0;
        cameraY = 0;
    }

    @Override
    public void clear(int colour) {
        writer.call();
        rectangles.fill(0, 0, WIDTH, HEIGHT, colour);
    }

    @Override
    public void pixel(int x, int y, int colour) {
        writer.call();
        if (clip.holds(x - cameraX, y - cameraY, 1, 1)) {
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
            blitter.draw(stencil, x - cameraX, y - cameraY, checked(scale), Blitter.UNTINTED);
        }
    }

    @Override
    public void map(TileMap map, int x, int y) {
        writer.call();
        tiles.draw(given(map, "tile map"), x - cameraX, y - cameraY);
    }

    @Override
    public void text(String text, int x, int y, int colour) {
        text(text, x, y, colour, 1);
    }

    @Override
    public void text(String text, int x, int y, int colour, int scale) {
        writer.call();
        letters.draw(given(text, "text"), x - cameraX, y - cameraY, colour, checked(scale), false);
    }

    @Override
    public void centredText(String text, int x, int y, int colour) {
        centredText(text, x, y, colour, 1);
    }

    @Override
    public void centredText(String text, int x, int y, int colour, int scale) {
        writer.call();
        letters.draw(given(text, "text"), x - cameraX, y - cameraY, colour, checked(scale), true);
    }

    @Override
    public int textWidth(String text) {
        writer.call();
        return Text.width(given(text, "text"));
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

    private void drawTriangle(int x0, int y0, int x1, int y1, int x2, int y2, boolean filled, int colour) {
        writer.call();
        lines.triangle(
                x0 - cameraX, y0 - cameraY, x1 - cameraX, y1 - cameraY, x2 - cameraX, y2 - cameraY, filled, colour);
    }

    private static <T> T given(@Nullable T value, String what) {
        if (value == null) {
            throw new CartridgeFault("The " + what + " given to the screen is null. Give it a value before drawing");
        }
        return value;
    }

    private static int checked(int scale) {
        if (scale < 1) {
            throw new CartridgeFault("A scale is a whole number from 1, but this one is " + scale);
        }
        return scale;
    }
}
