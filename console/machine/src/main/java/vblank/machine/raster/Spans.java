package vblank.machine.raster;

import vblank.api.Screen;

/** A shape of one colour, gathered as runs of pixels in address order so that its cost is known before it is drawn. */
final class Spans {
    /** The outline of a triangle can cross a row three times. */
    private static final int MOST = 3 * Screen.HEIGHT;

    private final PageWriter writer;
    private final int[] addresses = new int[MOST];
    private final int[] lengths = new int[MOST];
    private int count;
    private int pixels;

    Spans(PageWriter writer) {
        this.writer = writer;
    }

    /** Adds the clipped columns of a row from {@code left} up to, but without, {@code right}. */
    void add(int y, int left, int right) {
        if (left < right) {
            addresses[count] = Clip.address(left, y);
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
        if (writer.claim(addresses[0], addresses[spans - 1] + lengths[spans - 1] - 1, cycles)) {
            WideWrites.fillSpans(writer.page(), addresses, lengths, spans, (byte) colour);
            return;
        }
        for (int i = 0; i < spans; i++) {
            paintNow(addresses[i], lengths[i], (byte) colour);
        }
    }

    /** Draws one run at once if the writer allows, and otherwise byte by byte. */
    void paintNow(int address, int length, byte colour) {
        if (writer.claim(address, address + length - 1, length)) {
            WideWrites.fill(writer.page(), address, length, colour);
            return;
        }
        for (int i = 0; i < length; i++) {
            writer.put(address + i, colour);
        }
    }
}
