package vblank.machine.raster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vblank.api.Palette;
import vblank.api.Sprite;
import vblank.machine.model.BlendMode;
import vblank.machine.model.NearestColour;

/** Draws the pictures of a level's layer: stretched, rotated, and mixed with what is on the screen. */
final class LayerBrush {
    private static final int OPAQUE = 255;

    /** A pixel is sampled this far in, so that a centre on the line between two of the picture's pixels takes the first. */
    private static final double CENTRE = 0.5 - 1e-7;

    private final Pen pen;
    private final Clip clip;
    private final Blitter blitter;

    // These are chosen before each use, so rewinding leaves them alone.
    private transient int opacity;
    private transient BlendMode mode = BlendMode.NORMAL;
    private transient List<Integer> palette = List.of();
    private transient @Nullable NearestColour nearest;

    LayerBrush(Pen pen, Blitter blitter) {
        this.pen = pen;
        this.clip = pen.clip;
        this.blitter = blitter;
    }

    /** Sets how the next pictures are mixed, and tells whether they would show at all. */
    boolean choose(double share, BlendMode blend, List<Integer> colours) {
        opacity = (int) (Math.min(1, share) * OPAQUE);
        mode = blend;
        if (!covers() && !palette.equals(colours)) {
            palette = colours;
            nearest = new NearestColour(palette.stream().mapToInt(rgb -> rgb).toArray());
        }
        return opacity > 0;
    }

    void draw(Sprite sprite, long x, long y) {
        if (covers()) {
            blitter.draw(Stencil.of(sprite), x, y);
        } else {
            sample(sprite, (double) x, (double) y, sprite.width(), sprite.height(), 0);
        }
    }

    /** Stretches a sprite over a box, which is turned clockwise about its top left corner. */
    void draw(Sprite sprite, double x, double y, double width, double height, double radians) {
        if (radians == 0 && width == sprite.width() && height == sprite.height()) {
            draw(sprite, pixel(x), pixel(y));
        } else {
            sample(sprite, x, y, width, height, radians);
        }
    }

    private boolean covers() {
        return opacity == OPAQUE && mode == BlendMode.NORMAL;
    }

    /** Takes each pixel around the box back to the place in the sprite that it came from. */
    private void sample(Sprite sprite, double x, double y, double width, double height, double radians) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        int left = clip.column(pixel(x + Math.min(0, width * cos) + Math.min(0, -height * sin)));
        int right = clip.column(pixel(x + Math.max(0, width * cos) + Math.max(0, -height * sin)));
        int top = clip.row(pixel(y + Math.min(0, width * sin) + Math.min(0, height * cos)));
        int bottom = clip.row(pixel(y + Math.max(0, width * sin) + Math.max(0, height * cos)));
        double across = sprite.width() / width;
        double down = sprite.height() / height;
        for (int row = top; row < bottom && left < right; row++) {
            double dy = row + CENTRE - y;
            for (int column = left; column < right; column++) {
                double dx = column + CENTRE - x;
                int over = sprite.pixel((int) Math.floor((dx * cos + dy * sin) * across), (int)
                        Math.floor((dy * cos - dx * sin) * down));
                pen.run.set(column - left, covers() ? over : mixture(pen.read(column, row), over));
            }
            pen.paintRun(left, row, right - left);
        }
    }

    /** The nearest edge between pixels, kept small enough to add to. */
    private static long pixel(double position) {
        return (long) Math.max(-0x1p40, Math.min(Math.floor(position + 0.5), 0x1p40));
    }

    private int mixture(int under, int over) {
        if (under == Sprite.TRANSPARENT || over == Sprite.TRANSPARENT || nearest == null) {
            return opacity < 128 ? Sprite.TRANSPARENT : over;
        }
        int blended = mode.blend(rgb(under), rgb(over));
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (rgb(under) >> shift & 0xFF) * (OPAQUE - opacity) + (blended >> shift & 0xFF) * opacity;
            rgb |= ((sum + OPAQUE / 2) / OPAQUE) << shift;
        }
        return nearest.to(rgb);
    }

    private int rgb(int index) {
        return index < palette.size() ? palette.get(index) : Palette.rgb(index);
    }
}
