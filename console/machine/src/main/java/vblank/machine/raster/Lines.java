package vblank.machine.raster;

import java.util.Arrays;

/** Lines, and the triangles that three of them make. */
final class Lines {
    private final Spans spans;
    private final WholeShapes whole;
    private final Edge[] edges;

    /** Where the edges cross one row, each as {@code left << 16 | right} so that they sort from left to right. */
    private final int[] crossings = new int[3];

    Lines(Clip clip, Spans spans, WholeShapes whole) {
        this.spans = spans;
        this.whole = whole;
        this.edges = new Edge[] {new Edge(clip), new Edge(clip), new Edge(clip)};
    }

    void line(long x0, long y0, long x1, long y1, int colour) {
        if (whole.line(x0, y0, x1, y1, (byte) colour)) {
            return;
        }
        Edge edge = edges[0];
        edge.trace(x0, y0, x1, y1);
        for (int row = edge.top; row < edge.bottom; row++) {
            spans.add(row, edge.left[row], edge.right[row]);
        }
        spans.paint(colour);
    }

    void triangle(long x0, long y0, long x1, long y1, long x2, long y2, boolean filled, int colour) {
        edges[0].trace(x0, y0, x1, y1);
        edges[1].trace(x1, y1, x2, y2);
        edges[2].trace(x2, y2, x0, y0);
        // Any two edges touch all three corners.
        int bottom = Math.max(edges[0].bottom, edges[1].bottom);
        for (int row = Math.min(edges[0].top, edges[1].top); row < bottom; row++) {
            if (filled) {
                addFilled(row);
            } else {
                addOutline(row);
            }
        }
        spans.paint(colour);
    }

    private void addFilled(int row) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        for (Edge edge : edges) {
            if (edge.crosses(row)) {
                left = Math.min(left, edge.left[row]);
                right = Math.max(right, edge.right[row]);
            }
        }
        spans.add(row, left, right);
    }

    /** Edges overlap near a corner, and a pixel is written once, so each starts no sooner than the last one ended. */
    private void addOutline(int row) {
        for (int i = 0; i < 3; i++) {
            crossings[i] = edges[i].crosses(row) ? edges[i].left[row] << 16 | edges[i].right[row] : 0;
        }
        Arrays.sort(crossings);
        int done = 0;
        for (int crossing : crossings) {
            spans.add(row, Math.max(done, crossing >> 16), crossing & 0xFFFF);
            done = Math.max(done, crossing & 0xFFFF);
        }
    }
}
