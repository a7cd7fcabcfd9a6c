package vblank.machine.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vblank.api.Sprite;

/** The fast way to draw a small circle: each size becomes a stencil when first drawn, and pays only for its ink. */
final class SmallCircles {
    /** Above this radius a stencil is mostly words that change nothing, and spans are quicker. */
    private static final int LARGEST = 23;

    private final Pen pen;
    private final Clip clip;
    private final transient @Nullable Stencil[] stencils = new Stencil[2 * (LARGEST + 1)];

    SmallCircles(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
    }

    /** Draws the circle and returns true, or does nothing and returns false. */
    boolean drawAtOnce(long x, long y, int radius, boolean filled, byte colour) {
        if (!pen.plain() || radius < 0 || radius > LARGEST) {
            return false;
        }
        int left = clip.column(x - radius);
        int top = clip.row(y - radius);
        int columns = clip.column(x + radius + 1) - left;
        int rows = clip.row(y + radius + 1) - top;
        if (columns == 0 || rows == 0) {
            return true;
        }
        Stencil stencil = stencil(radius, filled);
        int u = (int) (left - x + radius);
        int v = (int) (top - y + radius);
        int cycles = stencil.ink(u, v, columns, rows);
        int first = Clip.address(left, top);
        if (cycles == 0 || !pen.claim(first, first + Clip.address(columns - 1, rows - 1), cycles)) {
            return false;
        }
        if (columns == stencil.width && rows == stencil.height) {
            WideWrites.stampInk(pen.page(), first, stencil, colour);
        } else {
            WideWrites.stampPart(pen.page(), first, stencil, u, v, columns, rows, colour & 0xFF);
        }
        return true;
    }

    private Stencil stencil(int radius, boolean filled) {
        int slot = 2 * radius + (filled ? 1 : 0);
        Stencil stencil = stencils[slot];
        if (stencil == null) {
            stencil = Stencil.of(picture(radius, filled));
            stencils[slot] = stencil;
        }
        return stencil;
    }

    private static Sprite picture(int radius, boolean filled) {
        int side = 2 * radius + 1;
        int[] pixels = new int[side * side];
        Arrays.setAll(pixels, pixel -> {
            int dx = Math.abs(pixel % side - radius);
            int dy = Math.abs(pixel / side - radius);
            boolean covered = dx <= Circles.reach(radius, dy) && (filled || dx > Circles.hole(radius, dy));
            return covered ? 255 : Sprite.TRANSPARENT;
        });
        return Sprite.of(side, side, pixels);
    }
}
