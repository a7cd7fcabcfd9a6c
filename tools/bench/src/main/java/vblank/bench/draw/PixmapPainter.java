package vblank.bench.draw;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.util.stream.IntStream;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;

/** Draws the shapes with libGDX's native Pixmap. */
final class PixmapPainter implements Painter {
    static {
        GdxNativesLoader.load();
    }

    private final Props props = new Props();
    private final int[] colours =
            IntStream.range(0, 16).map(i -> Palette.rgb(i) << 8 | 0xFF).toArray();
    private final Pixmap page = new Pixmap(Screen.WIDTH, Screen.HEIGHT, Pixmap.Format.RGBA8888);

    @Override
    public void paint(DrawScene scene, int pictures) {
        page.setBlending(Pixmap.Blending.None);
        for (int picture = 0; picture < pictures; picture++) {
            shapes();
        }
    }

    private void shapes() {
        page.setColor(colours[Props.PAPER]);
        page.fill();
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
