package vblank.machine.raster;

/**
 * Draws a picture turned and scaled about its centre. Each pixel is taken back to the place in the picture that it came
 * from, in fixed point, and is drawn and paid for if that place is inside the picture.
 */
final class Rotation {
    private static final int FRACTION = 44;
    private static final double ONE = 0x1p44;

    /** Below this scale the largest sprite is half a pixel, and the steps would overflow. */
    private static final double SMALLEST = 0x1p-13;

    private final Pen pen;
    private final Clip clip;

    Rotation(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
    }

    void draw(Texels picture, long centreX, long centreY, double radians, double scale) {
        if (scale < SMALLEST) {
            return;
        }
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        long reachX = reach(scale, picture.width * cos, picture.height * sin);
        long reachY = reach(scale, picture.width * sin, picture.height * cos);
        int left = clip.column(centreX - reachX);
        int top = clip.row(centreY - reachY);
        int columns = clip.column(centreX + reachX + 1) - left;
        int bottom = clip.row(centreY + reachY + 1);
        // An even side turns about the corner of the centre pixel and an odd one about its middle, as sprite() would
        // place them. With one of each, the point between the two suits both.
        double offset = 0.5 - 0.25 * (picture.width % 2 + picture.height % 2);
        double dx = (double) (left - centreX) + offset;
        double dy = (double) (top - centreY) + offset;
        long u = fixed((dx * cos + dy * sin) / scale + picture.width / 2.0);
        long v = fixed((dy * cos - dx * sin) / scale + picture.height / 2.0);
        Axis across = new Axis(fixed(cos / scale), picture.width);
        Axis down = new Axis(-fixed(sin / scale), picture.height);
        for (int row = top; row < bottom; row++, u -= down.step, v += across.step) {
            int from = Math.max(across.enters(u, columns), down.enters(v, columns));
            int until = Math.min(across.leaves(u, columns), down.leaves(v, columns));
            if (from < until) {
                drawRun(
                        picture,
                        u + from * across.step,
                        v + from * down.step,
                        across.step,
                        down.step,
                        left + from,
                        row,
                        until - from);
            }
        }
    }

    private void drawRun(Texels picture, long u, long v, long du, long dv, int x, int y, int count) {
        short[] pixels = picture.pixels;
        int width = picture.width;
        int first = Clip.address(x, y);
        if (pen.claim(first, first + count - 1, count)) {
            byte[] page = pen.page();
            int at = first;
            for (long left = count; left != 0; left--, at++, u += du, v += dv) {
                short colour = pixels[index(u, v, width)];
                if (colour >= 0) {
                    page[at] = (byte) colour;
                }
            }
            return;
        }
        for (int i = 0; i < count; i++, u += du, v += dv) {
            pen.run.set(i, pixels[index(u, v, width)]);
        }
        pen.paintRun(x, y, count);
    }

    private static int index(long u, long v, int width) {
        return (int) (v >> FRACTION) * width + (int) (u >> FRACTION);
    }

    /** One of the picture's two coordinates, as a row of the target walks along it in equal steps. */
    private static final class Axis {
        final long step;
        private final long size;
        private final double inverse;

        Axis(long step, int pixels) {
            this.step = step;
            size = (long) pixels << FRACTION;
            inverse = 1.0 / (double) Math.abs(step);
        }

        /** The first of a row's steps, from 0 to all of them, that has come into the picture. */
        int enters(long start, int steps) {
            return stepsTo(step >= 0 ? -start : start - size + 1, steps);
        }

        /** The first that has left it on the other side. */
        int leaves(long start, int steps) {
            return stepsTo(step >= 0 ? size - start : start + 1, steps);
        }

        /** The quotient rounded up, exactly, from an estimate that is quicker than a division. */
        private int stepsTo(long distance, int most) {
            int nearest = Math.max(0, Math.min((int) ((double) distance * inverse + 0.5), most));
            return Math.min(nearest + (int) ((nearest * Math.abs(step) - distance) >>> 63), most);
        }
    }

    /** How far two turned sides reach from the centre, kept small enough to add to a coordinate. */
    private static long reach(double scale, double first, double second) {
        return (long) Math.min(scale * (Math.abs(first) + Math.abs(second)) / 2 + 1, 0x1p40);
    }

    private static long fixed(double texels) {
        return (long) Math.floor(texels * ONE + 0.5);
    }
}
