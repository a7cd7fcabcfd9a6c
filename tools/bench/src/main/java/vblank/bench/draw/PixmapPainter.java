package vblank.bench.draw;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;

/** Draws with libGDX's native Pixmap, blending only where there is transparency. It has no text, so it gets our glyphs. */
final class PixmapPainter implements Painter {
    static {
        GdxNativesLoader.load();
    }

    private final Props props = new Props();
    private final int[] colours =
            IntStream.range(0, 16).map(i -> Palette.rgb(i) << 8 | 0xFF).toArray();
    private final Pixmap page = new Pixmap(Screen.WIDTH, Screen.HEIGHT, Pixmap.Format.RGBA8888);
    private final Pixmap[] sprites = props.sprites.stream().map(this::pixmap).toArray(Pixmap[]::new);
    private final Pixmap[] tiles = props.tiles.stream().map(this::pixmap).toArray(Pixmap[]::new);
    private final Pixmap[] glyphs = new Pixmap[128];

    PixmapPainter() {
        page.setFilter(Pixmap.Filter.NearestNeighbour);
        for (char c = ' '; c < glyphs.length; c++) {
            glyphs[c] = glyph(String.valueOf(c));
        }
    }

    private Pixmap glyph(String letter) {
        int[] width = new int[1];
        try (Easel easel = new Easel(screen -> {
            screen.clear(Props.PAPER);
            screen.text(letter, 0, 0, Props.INK);
            width[0] = screen.textWidth(letter);
        })) {
            easel.drawFrame();
            byte[] frame = easel.frame();
            return pixmap(
                    width[0],
                    Screen.LINE_HEIGHT,
                    (x, y) -> frame[y * Screen.WIDTH + x] == Props.INK ? Props.INK : Sprite.TRANSPARENT);
        }
    }

    private Pixmap pixmap(Sprite sprite) {
        return pixmap(sprite.width(), sprite.height(), sprite::pixel);
    }

    private Pixmap pixmap(int width, int height, IntBinaryOperator pixel) {
        Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        for (int at = 0; at < width * height; at++) {
            int colour = pixel.applyAsInt(at % width, at / width);
            if (colour != Sprite.TRANSPARENT) {
                pixmap.drawPixel(at % width, at / width, colours[colour]);
            }
        }
        return pixmap;
    }

    @Override
    public void paint(DrawScene scene, int pictures) {
        page.setBlending(
                scene == DrawScene.SPRITES || scene == DrawScene.TEXT
                        ? Pixmap.Blending.SourceOver
                        : Pixmap.Blending.None);
        for (int picture = 0; picture < pictures; picture++) {
            switch (scene) {
                case SPRITES -> sprites();
                case MAP ->
                    Painter.tilesInView(
                            props, Props.scroll(picture), (tile, x, y) -> page.drawPixmap(tiles[tile], x, y));
                case TEXT -> text();
                case SHAPES -> shapes();
                default -> throw new IllegalArgumentException("A Pixmap cannot draw " + scene);
            }
        }
    }

    private void clear() {
        page.setColor(colours[Props.PAPER]);
        page.fill();
    }

    private void sprites() {
        clear();
        for (Props.Placed each : props.placed) {
            page.drawPixmap(sprites[each.sprite()], each.x(), each.y());
        }
    }

    private void text() {
        clear();
        for (int line = 0; line < props.lines.length; line++) {
            String text = props.lines[line];
            for (int i = 0, x = 0; i < text.length() && x < Screen.WIDTH; i++) {
                Pixmap glyph = glyphs[text.charAt(i)];
                page.drawPixmap(glyph, x, line * Screen.LINE_HEIGHT);
                x += glyph.getWidth() + 1;
            }
        }
    }

    private void shapes() {
        clear();
        for (Props.Shape s : props.shapes) {
            page.setColor(colours[s.colour()]);
            switch (s.kind()) {
                case LINE -> page.drawLine(s.x(), s.y(), s.x() + s.width(), s.y() + s.height());
                case RECT -> page.drawRectangle(s.x(), s.y(), s.width(), s.height());
                case FILLED_RECT -> page.fillRectangle(s.x(), s.y(), s.width(), s.height());
                case CIRCLE -> page.drawCircle(s.x(), s.y(), s.width() / 2);
                case FILLED_CIRCLE -> page.fillCircle(s.x(), s.y(), s.width() / 2);
            }
        }
    }

    @Override
    public int colour(int x, int y) {
        return page.getPixel(x, y) >>> 8;
    }

    @Override
    public void close() {
        page.dispose();
    }
}
