package vblank.studio.map;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Rectangle;
import vblank.api.Sprite;
import vblank.project.map.LevelPicture;
import vblank.project.sprite.Inks;
import vblank.studio.assets.Look;
import vblank.studio.assets.ZoomView;

/** A level, or a tile set, as the console draws it. */
public abstract class LevelView extends ZoomView {
    /** The pixels that are drawn at once, which a canvas limits. */
    private static final int PIECE = 512;

    /** The zoom at which tiles are large enough to click on. */
    static int zoomFor(Dimension tile) {
        return Math.max(1, Math.min(4, UIScale.scale(24) / Math.max(1, tile.width)));
    }

    protected abstract LevelPicture picture();

    @Override
    protected Dimension extent() {
        return new Dimension(
                Math.max(1, picture().level().width()),
                Math.max(1, picture().level().height()));
    }

    @Override
    protected void draw(Graphics2D g, Rectangle pixels) {
        for (int y = pixels.y; y < pixels.y + pixels.height; y += PIECE) {
            for (int x = pixels.x; x < pixels.x + pixels.width; x += PIECE) {
                Rectangle piece = new Rectangle(x, y, PIECE, PIECE).intersection(pixels);
                draw(g, picture().draw(piece), piece);
            }
        }
    }

    void draw(Graphics2D g, Sprite sprite, Rectangle pixels) {
        Look.draw(g, Look.image(Inks.read(sprite), picture().inks()::argb), onScreen(pixels));
    }

    void markSolid(Graphics2D g, Rectangle pixels) {
        Rectangle box = onScreen(pixels);
        int side = Math.max(3, Math.min(box.width / 4, UIScale.scale(8)));
        Look.fill(
                g,
                Color.WHITE,
                new Polygon(new int[] {box.x, box.x + side + 1, box.x}, new int[] {box.y, box.y, box.y + side + 1}, 3));
        Look.fill(
                g,
                new Color(0xE0304A),
                new Polygon(new int[] {box.x, box.x + side, box.x}, new int[] {box.y, box.y, box.y + side}, 3));
    }
}
