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
 * Where a 160x120 picture goes: centred, and as a rule at a whole multiple of its size. It counts in the display's own pixels,
 * because at a display scale of 125% or 150% a whole multiple of Swing's pixels is not one of those.
 *
 * @param x its left edge in device pixels, from the component's
 * @param scale device pixels for each of the console's
 * @param density device pixels for each of Swing's
 */
public record Placement(int x, int y, double scale, double density) {
    /** At eighths of a multiple, the picture is still a whole number of pixels wide and high. */
    private static final int FINEST_STEPS = 8;

    /** Fits the picture into an area given in Swing's pixels, at the largest whole multiple. */
    public static Placement fit(Rectangle area, double density) {
        return fit(area, density, 1);
    }

    /** Leaves no room unused, at the price of pixels that differ a little in size. */
    static Placement fill(Rectangle area, double density) {
        return fit(area, density, FINEST_STEPS);
    }

    private static Placement fit(Rectangle area, double density, int steps) {
        int width = (int) (area.width * density);
        int height = (int) (area.height * density);
        double scale =
                Math.max(1, (double) Math.min(steps * width / Screen.WIDTH, steps * height / Screen.HEIGHT) / steps);
        return new Placement(
                (int) (area.x * density) + (width - (int) (scale * Screen.WIDTH)) / 2,
                (int) (area.y * density) + (height - (int) (scale * Screen.HEIGHT)) / 2,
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
        device.drawImage(picture, 0, 0, (int) (scale * Screen.WIDTH), (int) (scale * Screen.HEIGHT), null);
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
        return new Point((int) Math.floor(((int) ((point.x + 0.5) * density) - x) / scale), (int)
                Math.floor(((int) ((point.y + 0.5) * density) - y) / scale));
    }
}
