package vblank.host.driving;

import java.util.Arrays;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.video.PictureListener;

/** The last ten seconds of pictures, for scrubbing back and for GIFs. The video thread writes; any thread reads. */
public final class History implements Instrument, PictureListener {
    public static final int LENGTH = 10 * Beam.REFRESHES_PER_SECOND;

    private static final int TABLE = 1024;

    /** A picture as a byte a pixel and its own colours, which is a quarter of the size; with over 256, whole. */
    private static final class Packed {
        final byte[] indices = new byte[Beam.PIXELS];
        int[] colours = new int[256];
    }

    private final Packed[] ring = new Packed[LENGTH];

    /** An open hash table from a colour to its index plus one, for the picture being packed. */
    private final short[] table = new short[TABLE];

    private long first;
    private long end;

    @Override
    public synchronized void attach(Machine machine) {
        first = Beam.bytesBefore(machine.dot()) / Beam.PIXELS;
        end = first;
        machine.addPictureListener(this);
    }

    @Override
    public synchronized void leadIn(Machine machine) {
        long kept = first;
        long keptEnd = end;
        attach(machine);
        first = end <= keptEnd ? Math.min(kept, end) : end;
    }

    @Override
    public void detach(Machine machine) {
        machine.removePictureListener(this);
    }

    @Override
    public synchronized void picture(long refresh, int[] colours) {
        int place = (int) (refresh % LENGTH);
        if (ring[place] == null || ring[place].colours.length == Beam.PIXELS) {
            ring[place] = new Packed();
        }
        if (!pack(colours, ring[place])) {
            ring[place].colours = colours.clone();
        }
        end = refresh + 1;
        first = Math.max(first, end - LENGTH);
    }

    /** The oldest refresh that is kept. */
    public synchronized long first() {
        return first;
    }

    /** The refresh after the newest that is kept. */
    public synchronized long end() {
        return end;
    }

    /** Copies out a refresh's colours. False if it is not kept. */
    public synchronized boolean copy(long refresh, int[] colours) {
        if (refresh < first || refresh >= end) {
            return false;
        }
        Packed packed = ring[(int) (refresh % LENGTH)];
        boolean whole = packed.colours.length == Beam.PIXELS;
        Arrays.setAll(colours, at -> packed.colours[whole ? at : packed.indices[at] & 0xFF]);
        return true;
    }

    /** A copy that no longer changes, to be read at leisure. */
    public synchronized History frozen() {
        History copy = new History();
        copy.first = first;
        copy.end = end;
        for (long refresh = first; refresh < end; refresh++) {
            int place = (int) (refresh % LENGTH);
            copy.ring[place] = new Packed();
            copy.ring[place].colours = ring[place].colours.clone();
            System.arraycopy(ring[place].indices, 0, copy.ring[place].indices, 0, Beam.PIXELS);
        }
        return copy;
    }

    private boolean pack(int[] colours, Packed into) {
        Arrays.fill(table, (short) 0);
        int used = 0;
        int last = -1;
        byte index = 0;
        for (int at = 0; at < Beam.PIXELS; at++) {
            int colour = colours[at];
            if (colour == last) {
                into.indices[at] = index;
                continue;
            }
            int cell = (colour * 0x9E3779B1) >>> 22;
            while (table[cell] != 0 && into.colours[table[cell] - 1] != colour) {
                cell = (cell + 1) % TABLE;
            }
            if (table[cell] == 0) {
                if (used == into.colours.length) {
                    return false;
                }
                into.colours[used++] = colour;
                table[cell] = (short) used;
            }
            last = colour;
            index = (byte) (table[cell] - 1);
            into.indices[at] = index;
        }
        return true;
    }
}
