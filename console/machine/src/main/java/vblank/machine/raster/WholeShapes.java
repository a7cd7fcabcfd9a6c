package vblank.machine.raster;

import static vblank.api.Screen.WIDTH;

/**
 * Short cuts for thin shapes that lie wholly inside the clip, whose cost is known without going through their rows.
 * Each draws the shape and returns true, or does nothing and returns false.
 */
final class WholeShapes {
    /** The bits of fraction in a slope. Rounded up, it gains too little across the screen to move a pixel. */
    private static final int FRACTION = 20;

    private final Pen pen;
    private final Clip clip;

    WholeShapes(Pen pen) {
        this.pen = pen;
        clip = pen.clip;
    }

    boolean line(long x0, long y0, long x1, long y1, byte colour) {
        if (!clip.holds(x0, y0, 1, 1) || !clip.holds(x1, y1, 1, 1)) {
            return false;
        }
        int from = Clip.address((int) x0, (int) y0);
        int to = Clip.address((int) x1, (int) y1);
        int first = Math.min(from, to);
        int across = (int) (from < to ? x1 - x0 : x0 - x1);
        int down = Math.abs((int) (y1 - y0));
        int steps = Math.max(Math.abs(across), down);
        int leftwards = Math.min(across, 0);
        if (!pen.claim(first + leftwards, Math.max(from, to) - leftwards, steps + 1)) {
            return false;
        }
        boolean steep = steps == down;
        int along = steep ? WIDTH : Integer.signum(across);
        int aside = steep ? Integer.signum(across) : WIDTH;
        int slope = steps == 0 ? 0 : ((Math.min(Math.abs(across), down) << FRACTION) + steps - 1) / steps;
        byte[] page = pen.page();
        for (int step = 0, address = first, offset = 1 << (FRACTION - 1); step <= steps; step++) {
            page[address + (offset >> FRACTION) * aside] = colour;
            address += along;
            offset += slope;
        }
        return true;
    }

    boolean rect(long x, long y, int width, int height, byte colour) {
        if (width < 2 || height < 2 || !clip.holds(x, y, width, height)) {
            return false;
        }
        int first = Clip.address((int) x, (int) y);
        int lastRow = first + (height - 1) * WIDTH;
        if (!pen.claim(first, lastRow + width - 1, 2 * (width + height) - 4)) {
            return false;
        }
        byte[] page = pen.page();
        WideWrites.fill(page, first, width, colour);
        WideWrites.fill(page, lastRow, width, colour);
        for (int address = first + WIDTH; address < lastRow; address += WIDTH) {
            page[address] = colour;
            page[address + width - 1] = colour;
        }
        return true;
    }
}
