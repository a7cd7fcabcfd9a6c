package vblank.machine.judges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/**
 * Finds the first dot of each frame that the beam showed, and so the frames of which it showed nothing. Between the
 * landing of one frame in the displayed page and the landing of the next, a byte that the beam reads counts for the old
 * frame if it is that frame's byte, and otherwise for the new one if it is the new one's.
 */
public final class DropJudge implements Probe {
    private static final int MOST_GLIMPSES = 120;

    private final Probe verdicts;
    private final LongPredicate mayShow;
    private final byte[] old = new byte[Beam.PIXELS];
    private long oldFrame;

    /** The frames after the old one and before this were drawn over unseen, and have been reported. */
    private long unjudged = 1;

    private long finished;
    private boolean oldShown = true;

    /** Counted in bytes that the beam has read since power-on. */
    private long landedAt;

    private long searchedTo;

    /**
     * The refreshes since the last landing that showed something new, and their bytes. A slow frame is on screen long
     * before it is known which bytes are its own. The arrays are used again for the next frame.
     */
    private final LongList glimpsed = new LongList();

    private final List<byte[]> glimpses = new ArrayList<>();

    /** The predicate says whether a finished frame is on display, or can still get there. */
    public DropJudge(Probe verdicts, LongPredicate mayShow) {
        this.verdicts = verdicts;
        this.mayShow = mayShow;
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        finished = frame;
    }

    @Override
    public void refreshEnded(long refresh) {
        while (unjudged < finished && !mayShow.test(unjudged)) {
            verdicts.frameDropped(unjudged++);
        }
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        searchForOld(scanned, (refresh + 1) * Beam.PIXELS);
        int from = (int) Math.max(0, landedAt - refresh * Beam.PIXELS);
        if (glimpsed.size() < MOST_GLIMPSES && !Arrays.equals(scanned, from, Beam.PIXELS, old, from, Beam.PIXELS)) {
            if (glimpses.size() == glimpsed.size()) {
                glimpses.add(new byte[Beam.PIXELS]);
            }
            System.arraycopy(scanned, 0, glimpses.get(glimpsed.size()), 0, Beam.PIXELS);
            glimpsed.add(refresh);
        }
    }

    @Override
    public void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {
        long read = Beam.bytesBefore(dot);
        searchForOld(scanned, read);
        if (!oldShown) {
            verdicts.frameDropped(oldFrame);
        }
        while (unjudged < frame) {
            verdicts.frameDropped(unjudged++);
        }
        unjudged = frame + 1;
        long first = firstOfNew(page, scanned, read);
        oldShown = first < read;
        if (oldShown) {
            verdicts.frameShown(frame, Beam.dotOfByte(first));
        }
        System.arraycopy(page, 0, old, 0, Beam.PIXELS);
        oldFrame = frame;
        landedAt = read;
        glimpsed.removeFirst(glimpsed.size());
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
        for (int i = 0; i < glimpsed.size(); i++) {
            long end = (glimpsed.get(i) + 1) * Beam.PIXELS;
            long first = firstInPicture(page, glimpses.get(i), end);
            if (first < end) {
                return first;
            }
        }
        return firstInPicture(page, scanned, read);
    }

    /** The same, among the last 19,200 bytes before {@code read}. */
    private long firstInPicture(byte[] page, byte[] scanned, long read) {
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
