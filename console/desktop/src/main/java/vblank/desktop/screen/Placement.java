package vblank.desktop.screen;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import vblank.api.Screen;

/**
 * Where a 160x120 picture goes: centred, at the largest whole multiple that fits. It counts in the display's own pixels,
 * because at a display scale of 125% or 150% a whole multiple of Swing's pixels is not one of those.
 *
 * @param x its left edge in device pixels, from the component's
 * @param scale device pixels for each of the console's
 * @param density device pixels for each of Swing's
 */
public record Placement(int x, int y, int scale, double density) {
    /** Fits the picture into an area given in Swing's pixels. */
    public static Placement fit(Rectangle area, double density) {
        int width = (int) (area.width * density);
        int height = (int) (area.height * density);
        int scale = Math.max(1, Math.min(width / Screen.WIDTH, height / Screen.HEIGHT));
        return new Placement(
                (int) (area.x * density) + (width - scale * Screen.WIDTH) / 2,
                (int) (area.y * density) + (height - scale * Screen.HEIGHT) / 2,
                scale,
                density);
    }

    public static Placement fit(Rectangle area, Graphics2D graphics) {
        return fit(area, graphics.getTransform().getScaleX());
    }

    /** A copy of the graphics that counts device pixels from the picture's top left corner. Dispose of it. */
    public Graphics2D onDevice(Graphics2D graphics) {
        Graphics2D device = (Graphics2D) graphics.create();
        AffineTransform swing = graphics.getTransform();
        device.setTransform(AffineTransform.getTranslateInstance(
                Math.rint(swing.getTranslateX()) + x, Math.rint(swing.getTranslateY()) + y));
        device.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        return device;
    }

    public void paint(Graphics2D graphics, Image picture) {
        Graphics2D device = onDevice(graphics);
        device.drawImage(picture, 0, 0, scale * Screen.WIDTH, scale * Screen.HEIGHT, null);
        device.dispose();
    }

    /** What the picture covers, in Swing's pixels, rounded outwards. */
    public Rectangle bounds() {
        return new Rectangle2D.Double(
                        x / density, y / density, scale * Screen.WIDTH / density, scale * Screen.HEIGHT / density)
                .getBounds();
    }

    /** The console's pixel under a point of the component. It may lie outside the picture. */
    public Point pixelAt(Point point) {
        return new Point(
                Math.floorDiv((int) ((point.x + 0.5) * density) - x, scale),
                Math.floorDiv((int) ((point.y + 0.5) * density) - y, scale));
    }
}
