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

    void draw(Bitmap picture, long centreX, long centreY, double radians, double scale) {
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
        long along = fixed(cos / scale);
        long across = fixed(sin / scale);
        long width = (long) picture.width << FRACTION;
        long height = (long) picture.height << FRACTION;
        Bitmap run = pen.run(picture.opaque);
        for (int row = top; row < bottom; row++, u += across, v += along) {
            int from = Math.max(enters(u, along, width, columns), enters(v, -across, height, columns));
            int until = Math.min(leaves(u, along, width, columns), leaves(v, -across, height, columns));
            sample(picture, u + from * along, v - from * across, along, -across, run, until - from);
            pen.paintRow(run, left + from, row, until - from);
        }
    }

    private static void sample(Bitmap picture, long u, long v, long du, long dv, Bitmap run, int count) {
        for (int i = 0; i < count; i++, u += du, v += dv) {
            int index = (int) (v >> FRACTION) * picture.width + (int) (u >> FRACTION);
            run.colours[i] = picture.colours[index];
            run.masks[i] = picture.masks[index];
        }
    }

    /** The first of a row's steps, from 0 to all of them, that has come into the range from 0 up to a size. */
    private static int enters(long start, long step, long size, int steps) {
        return step >= 0 ? stepsTo(-start, step, steps) : stepsTo(start - size + 1, -step, steps);
    }

    /** The first that has left it on the other side. */
    private static int leaves(long start, long step, long size, int steps) {
        return step >= 0 ? stepsTo(size - start, step, steps) : stepsTo(start + 1, -step, steps);
    }

    private static int stepsTo(long distance, long step, int most) {
        return distance <= 0 ? 0 : distance > step * most ? most : (int) ((distance + step - 1) / step);
    }

    /** How far two turned sides reach from the centre, kept small enough to add to a coordinate. */
    private static long reach(double scale, double first, double second) {
        return (long) Math.min(scale * (Math.abs(first) + Math.abs(second)) / 2 + 1, 0x1p40);
    }

    private static long fixed(double texels) {
        return (long) Math.floor(texels * ONE + 0.5);
    }
}
