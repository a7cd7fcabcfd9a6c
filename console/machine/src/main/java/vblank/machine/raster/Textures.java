package vblank.machine.raster;

import java.util.Arrays;
import java.util.Comparator;

/** Lines and triangles that take their colours from a {@link Texture}. */
final class Textures {
    /** A corner of a triangle: a point of the pixel grid, and the point of the texture that lies there. */
    record Corner(double x, double y, double u, double v) {
        Corner minus(Corner other) {
            return new Corner(x - other.x, y - other.y, u - other.u, v - other.v);
        }
    }

    private final Pen pen;
    private final Clip clip;
    private final Edge edge;

    Textures(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
        edge = new Edge(clip);
    }

    /** The pixels of a plain line, of which the nth from (x0, y0) shows the texel at (u + n du, v + n dv). */
    void line(Texture texture, long x0, long y0, long x1, long y1, double u, double v, double du, double dv) {
        Arguments.finite("u", u);
        Arguments.finite("v", v);
        Arguments.finite("du", du);
        Arguments.finite("dv", dv);
        boolean steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
        long from = steep ? y0 : x0;
        long to = steep ? y1 : x1;
        int first = steep ? clip.row(Math.min(from, to)) : clip.column(Math.min(from, to));
        int count = (steep ? clip.row(Math.max(from, to) + 1) : clip.column(Math.max(from, to) + 1)) - first;
        double skipped = (double) Math.abs(first - from);
        int direction = from <= to ? 1 : -1;
        edge.trace(x0, y0, x1, y1);
        if (count == 0 || edge.top == edge.bottom) {
            return;
        }
        Bitmap run = pen.run;
        texture.sample(u + skipped * du, v + skipped * dv, direction * du, direction * dv, run, count);
        if (steep && x0 == x1) {
            int left = edge.left[first];
            pen.paint(run, 0, 1, left, first, edge.right[first] - left, count, Pen.OWN_COLOURS);
            return;
        }
        for (int row = edge.top; row < edge.bottom; row++) {
            int left = edge.left[row];
            pen.paint(run, (steep ? row : left) - first, 0, left, row, edge.right[row] - left, 1, Pen.OWN_COLOURS);
        }
    }

    /** The pixels whose centres are inside or on a left side, so that triangles which share a side share no pixel. */
    void triangle(Texture texture, Corner... corners) {
        Arrays.sort(corners, Comparator.comparingDouble(Corner::y));
        Corner top = corners[0];
        Corner middle = corners[1].minus(top);
        Corner bottom = corners[2].minus(top);
        double area = middle.x * bottom.y - bottom.x * middle.y;
        if (area == 0) {
            return;
        }
        double uPerColumn = (middle.u * bottom.y - bottom.u * middle.y) / area;
        double vPerColumn = (middle.v * bottom.y - bottom.v * middle.y) / area;
        double uPerRow = (bottom.u * middle.x - middle.u * bottom.x) / area;
        double vPerRow = (bottom.v * middle.x - middle.v * bottom.x) / area;
        Bitmap run = pen.run;
        for (int row = clip.row((long) top.y), end = clip.row((long) corners[2].y); row < end; row++) {
            int longSide = crossing(top, corners[2], row);
            int shortSide = row < corners[1].y ? crossing(top, corners[1], row) : crossing(corners[1], corners[2], row);
            int left = Math.min(longSide, shortSide);
            int count = Math.abs(longSide - shortSide);
            double dx = left + 0.5 - top.x;
            double dy = row + 0.5 - top.y;
            double u = top.u + dx * uPerColumn + dy * uPerRow;
            double v = top.v + dx * vPerColumn + dy * vPerRow;
            texture.sample(u, v, uPerColumn, vPerColumn, run, count);
            pen.paintRun(left, row, count);
        }
    }

    /** The first column of a row whose centre is on a side or to the right of it. */
    private int crossing(Corner upper, Corner lower, int row) {
        double x = upper.x + (row + 0.5 - upper.y) * (lower.x - upper.x) / (lower.y - upper.y);
        return clip.column((long) Math.ceil(x - 0.5));
    }
}
