package vblank.machine.video;

import java.util.Arrays;

/**
 * The video thread. It reads the very bytes that the CPU writes, through the palette, in the order of the beam, as far
 * as the CPU's virtual time allows and no further.
 */
public final class VideoChip implements Runnable {
    private final Pages pages;
    private final int[] palette;
    private final byte[] scanned = new byte[Beam.PIXELS];
    private final int[] colours = new int[Beam.PIXELS];

    /** Raised by the CPU: every write that a dot before this one can see has landed. */
    private final Progress allowed = new Progress();

    /** Raised by this thread: every dot before this one has been read. */
    private final Progress read = new Progress();

    /** Raised by this thread: the listeners have had this many pictures. */
    private final Progress delivered = new Progress();

    /** Replaced while the machine stands still. */
    private PictureListener[] listeners = {};

    public VideoChip(Pages pages, int[] palette) {
        this.pages = pages;
        this.palette = palette;
    }

    @Override
    public void run() {
        long dot = 0;
        while (allowed.await(dot + 1)) {
            long blank = Beam.nextStartOf(Beam.BLANK_LINE, dot + 1);
            long end = Math.min(allowed.get(), blank);
            long first = Beam.bytesBefore(dot);
            scan((int) (first % Beam.PIXELS), (int) (Beam.bytesBefore(end) - first));
            dot = end;
            read.raiseTo(dot);
            if (dot == blank) {
                deliver(Beam.refresh(dot));
            }
        }
    }

    private void scan(int address, int count) {
        if (count > 0) {
            System.arraycopy(pages.front().bytes(), address, scanned, address, count);
        }
        for (int at = address; at < address + count; at++) {
            colours[at] = palette[scanned[at] & 0xFF];
        }
    }

    private void deliver(long refresh) {
        for (PictureListener listener : listeners) {
            listener.picture(refresh, colours);
        }
        delivered.raiseTo(refresh + 1);
    }

    /** For the CPU: lets the thread read every dot before this one, and waits until it has. False after power-off. */
    public boolean readTo(long dot) {
        if (dot > allowed.get()) {
            allowed.raiseTo(dot);
        }
        return read.await(dot);
    }

    /** For the CPU: as {@link #readTo}, and then waits for the listeners too. */
    public boolean settleAt(long dot) {
        // A picture is delivered at line 120, which is 40 dots after its last byte is read.
        long pictures = Beam.refresh(dot + Beam.DOTS_PER_REFRESH - Beam.BLANK_DOT);
        return readTo(dot) && delivered.await(pictures);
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

    public void powerOff() {
        allowed.close();
        read.close();
        delivered.close();
    }
}
