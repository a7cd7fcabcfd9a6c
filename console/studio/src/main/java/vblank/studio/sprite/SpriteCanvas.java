package vblank.studio.sprite;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import vblank.project.art.Drawing;
import vblank.project.art.TileGrid;
import vblank.project.art.Tool;
import vblank.project.sprite.Inks;
import vblank.studio.assets.Look;
import vblank.studio.assets.ZoomView;

/** The frame that is being drawn, enlarged. */
final class SpriteCanvas extends ZoomView {
    private static final TileGrid PIXELS = new TileGrid(new Dimension(1, 1));

    private final SpriteEditor editor;

    /** The pixel that the mouse was last over. */
    Point pointer = new Point();

    boolean onionSkin;

    SpriteCanvas(SpriteEditor editor) {

        this.editor = editor;
        setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    }

    @Override
    protected Dimension extent() {
        return editor.drawing.shown().bounds().getSize();
    }

    @Override
    protected void draw(Graphics2D g, Rectangle pixels) {
        Drawing drawing = editor.drawing;
        Inks inks = editor.file.inks();
        for (int other : new int[] {editor.frame + 1, editor.frame - 1}) {
            if (onionSkin && other >= 0 && other < editor.frames().size()) {
                int alpha = other < editor.frame ? 0x60FFFFFF : 0x30FFFFFF;
                Look.draw(
                        g,
                        Look.image(editor.frames().pixels(other).region(pixels), cell -> inks.argb(cell) & alpha),
                        onScreen(pixels));
            }
        }
        Look.draw(g, Look.image(drawing.shown().region(pixels), inks::argb), onScreen(pixels));
        drawGrid(g, pixels, PIXELS, 40);
        if (drawing.tiles != null) drawGrid(g, pixels, drawing.tiles, 230);
        Rectangle mirror = onScreen(drawing.room(pointer));
        g.setColor(Look.accent());
        if (drawing.mirrorAcross) g.fillRect(mirror.x + mirror.width / 2, mirror.y, 1, mirror.height);
        if (drawing.mirrorDown) g.fillRect(mirror.x, mirror.y + mirror.height / 2, mirror.width, 1);
        drawing.marked().ifPresent(area -> Look.mark(g, onScreen(area)));
    }

    @Override
    protected void mouse(MouseEvent event) {
        Point at = pixelAt(event.getPoint());
        if (new Rectangle(extent()).contains(at)) pointer = at;
        if (editor.file.locked().isEmpty()) editor.drawingTools.mouse(event, at, Tool.ERASER);
        editor.status(pointer.x + ", " + pointer.y + " of " + extent().width + "x" + extent().height
                + ".  The right button erases. Space and a drag pans.");
    }
}
