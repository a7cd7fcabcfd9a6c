package vblank.machine.raster;

/** A shape of one colour, gathered as runs of pixels in address order so that its cost is known before it is drawn. */
final class Spans {
    private final Pen pen;
    private final transient int[] addresses;
    private final transient int[] lengths;
    private int count;
    private int pixels;

    Spans(Pen pen) {
        this.pen = pen;
        // The outline of a triangle can cross a row three times.
        addresses = new int[3 * pen.clip.height];
        lengths = new int[addresses.length];
    }

    /** Adds the clipped columns of a row from {@code left} up to, but without, {@code right}. */
    void add(int y, int left, int right) {
        if (left < right) {
            addresses[count] = y * pen.clip.width + left;
            lengths[count++] = right - left;
            pixels += right - left;
        }
    }

    /** Draws what was added, and forgets it. */
    void paint(int colour) {
        int spans = count;
        int cycles = pixels;
        // Emptied first: the writer may throw to stop the cartridge in the middle of a shape.
        count = 0;
        pixels = 0;
        if (spans == 0) {
            return;
        }
        if (pen.claim(addresses[0], addresses[spans - 1] + lengths[spans - 1] - 1, cycles)) {
            WideWrites.fillSpans(pen.page(), addresses, lengths, spans, (byte) colour);
            return;
        }
        for (int i = 0; i < spans; i++) {
            pen.fill(addresses[i] % pen.clip.width, addresses[i] / pen.clip.width, lengths[i], 1, colour);
        }
    }
}
