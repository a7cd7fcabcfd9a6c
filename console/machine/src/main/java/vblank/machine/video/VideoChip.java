package vblank.machine.video;

import java.util.Arrays;
import vblank.machine.clock.Scanner;
import vblank.machine.model.Beam;

/** Reads the very bytes that the CPU writes, through the palette, in the order of the beam. */
public final class VideoChip implements Scanner {
    private final Pages pages;
    private final int[] palette;
    private final byte[] scanned = new byte[Beam.PIXELS];
    private final int[] colours = new int[Beam.PIXELS];

    /** Counted from power-on. */
    private long bytesRead;

    private long picturesFinished;

    /** Replaced while the machine stands still. */
    private transient PictureListener[] listeners = {};

    public VideoChip(Pages pages, int[] palette) {
        this.pages = pages;
        this.palette = palette;
    }

    @Override
    public boolean readTo(long dot) {
        int address = (int) (bytesRead % Beam.PIXELS);
        int count = (int) (Beam.bytesBefore(dot) - bytesRead);
        System.arraycopy(pages.front().bytes(), address, scanned, address, count);
        lookUp(scanned, palette, colours, address, address + count);
        pages.front().applyFade(colours, address, address + count);
        bytesRead += count;
        return true;
    }

    /** The window's quick JIT would fetch fields again for each pixel, so the arrays are parameters. */
    private static void lookUp(byte[] bytes, int[] palette, int[] colours, int from, int to) {
        int at = from;
        for (; at < to - 3; at += 4) {
            colours[at] = palette[bytes[at] & 0xFF];
            colours[at + 1] = palette[bytes[at + 1] & 0xFF];
            colours[at + 2] = palette[bytes[at + 2] & 0xFF];
            colours[at + 3] = palette[bytes[at + 3] & 0xFF];
        }
        for (; at < to; at++) {
            colours[at] = palette[bytes[at] & 0xFF];
        }
    }

    @Override
    public boolean finishPicture(long dot) {
        readTo(dot);
        // The thread that scans may change at line 120, and then both finish the picture.
        if (picturesFinished == Beam.refresh(dot)) {
            picturesFinished++;
            for (PictureListener listener : listeners) {
                listener.picture(Beam.refresh(dot), colours);
            }
        }
        return true;
    }

    /** The last byte read at each address. */
    public byte[] scanned() {
        return scanned;
    }

    /** The colour that each of those bytes had when it was read. */
    public int[] colours() {
        return colours;
    }

    public void add(PictureListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    public void remove(PictureListener listener) {
        listeners = Arrays.stream(listeners)
                .filter(other -> !other.equals(listener))
                .toArray(PictureListener[]::new);
    }
}
