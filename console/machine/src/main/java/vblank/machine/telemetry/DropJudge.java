package vblank.machine.telemetry;

import java.util.Arrays;
import vblank.machine.Probe;
import vblank.machine.video.Beam;

/**
 * Finds the first dot of each frame that the beam showed, and so the frames of which it showed nothing. Between the
 * landing of one frame in the displayed page and the landing of the next, a byte that the beam reads counts for the old
 * frame if it is that frame's byte, and otherwise for the new one if it is the new one's.
 */
public final class DropJudge implements Probe {
    private final Probe verdicts;
    private final byte[] old = new byte[Beam.PIXELS];
    private long oldFrame;
    private boolean oldShown = true;

    /** Counted in bytes that the beam has read since power-on. */
    private long landedAt;

    private long searchedTo;

    public DropJudge(Probe verdicts) {
        this.verdicts = verdicts;
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        searchForOld(scanned, (refresh + 1) * Beam.PIXELS);
    }

    @Override
    public void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {
        long read = Beam.bytesBefore(dot);
        searchForOld(scanned, read);
        for (long lost = oldShown ? oldFrame + 1 : oldFrame; lost < frame; lost++) {
            verdicts.frameDropped(lost);
        }
        long first = firstOfNew(page, scanned, read);
        oldShown = first < read;
        if (oldShown) {
            verdicts.frameShown(frame, Beam.dotOfByte(first));
        }
        System.arraycopy(page, 0, old, 0, Beam.PIXELS);
        oldFrame = frame;
        landedAt = read;
    }

    private void searchForOld(byte[] scanned, long read) {
        for (long at = searchedTo; at < read && !oldShown; at++) {
            int address = (int) (at % Beam.PIXELS);
            if (scanned[address] == old[address]) {
                oldShown = true;
                verdicts.frameShown(oldFrame, Beam.dotOfByte(at));
            }
        }
        searchedTo = read;
    }

    /** The first byte of the new frame that was shown while it was still being drawn or copied; else {@code read}. */
    private long firstOfNew(byte[] page, byte[] scanned, long read) {
        long at = Math.max(landedAt, read - Beam.PIXELS);
        while (at < read) {
            int address = (int) (at % Beam.PIXELS);
            int end = (int) Math.min(Beam.PIXELS, address + read - at);
            int same = Arrays.mismatch(scanned, address, end, old, address, end);
            if (same < 0) {
                at += end - address;
                continue;
            }
            for (address += same, at += same; address < end && scanned[address] != old[address]; address++, at++) {
                if (scanned[address] == page[address]) {
                    return at;
                }
            }
        }
        return read;
    }
}
