package vblank.host.analysis;

import java.util.Arrays;
import vblank.api.Screen;
import vblank.host.analysis.ScanBuilder.Source;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;

/**
 * The time from one frame being whole in the displayed page to the next being so. Only those two are plausible sources
 * of a byte read then: it is the one's, the other's, or unfinished drawing. Where both have the same byte, a copy is
 * settled by how far it had got, and drawing by the nearest byte that differs.
 */
final class FrameTransition {
    /** No copy has begun. */
    static final long NEVER = Long.MAX_VALUE;

    private final Source older;
    private final byte[] before;
    private final Source newer;
    private final byte[] after;
    private final long copyBegan;
    private final int hertz;

    /** The last colour seen where drawing was unfinished, which is what the page was cleared to. */
    private int erased = Integer.MIN_VALUE;

    FrameTransition(Source older, byte[] before, long frame, Mode mode, byte[] after, long copyBegan, int hertz) {
        boolean alike = Arrays.equals(before, 0, Beam.PIXELS, after, 0, Beam.PIXELS);
        this.older = older;
        this.before = before;
        this.newer = new Source(frame, alike ? older.look() : frame, mode);
        this.after = after;
        this.copyBegan = copyBegan;
        this.hertz = hertz;
    }

    Source newer() {
        return newer;
    }

    /** Labels all that has been read of a refresh and has no label yet. */
    void label(ScanBuilder draft) {
        switch (newer.mode()) {
            case SINGLE -> labelDrawing(draft);
            case COPY -> labelCopy(draft);
            case FLIP, TRIPLE -> draft.label(draft.read, older);
        }
    }

    private void labelCopy(ScanBuilder draft) {
        Source source = older;
        for (int at = draft.labelled; at < draft.read; at++) {
            boolean copied = before[at] == after[at] ? copiedInTime(draft.refresh, at) : draft.bytes[at] == after[at];
            source = turn(draft, at, source, copied ? newer : older);
        }
        draft.label(draft.read, source);
    }

    private boolean copiedInTime(long refresh, int address) {
        long dots = Beam.dotOfByte(refresh * Beam.PIXELS + address) - copyBegan;
        return dots >= 0 && dots * hertz >= (long) address * Beam.DOTS_PER_SECOND;
    }

    private void labelDrawing(ScanBuilder draft) {
        // Part-way down a picture, a changeover starts with the older frame whole. At the top, it may be well under
        // way.
        Source source = draft.labelled == 0 ? firstEvidence(draft) : older;
        for (int from = draft.labelled; from < draft.read; from = endOfLine(from)) {
            int to = Math.min(draft.read, endOfLine(from));
            boolean patchy = isPatchy(draft, from, to);
            for (int at = from; at < to; at++) {
                byte read = draft.bytes[at];
                if (read != after[at] && (patchy || read != before[at])) {
                    draft.unfinished.set(at);
                }
                if (read != before[at] || read != after[at]) {
                    source = turn(draft, at, source, patchy || read != before[at] ? newer : older);
                }
            }
        }
        draft.label(draft.read, source);
    }

    private Source firstEvidence(ScanBuilder draft) {
        for (int at = 0; at < draft.read; at++) {
            if (draft.bytes[at] != before[at]) {
                return newer;
            } else if (draft.bytes[at] != after[at]) {
                return older;
            }
        }
        return older;
    }

    /**
     * Whether the older frame's bytes on a line are only gaps in the newer one. A tear crosses a line once. Bytes that
     * go back and forth, or that all have the colour of the clear, are things that have not been drawn yet.
     */
    private boolean isPatchy(ScanBuilder draft, int from, int to) {
        int turns = 0;
        int last = 0;
        for (int at = from; at < to; at++) {
            byte read = draft.bytes[at];
            int side = read != before[at] ? 1 : read != after[at] ? -1 : last;
            turns += side * last < 0 ? 1 : 0;
            last = side;
            if (read != before[at] && read != after[at]) {
                erased = read;
            }
        }
        boolean onlyErased = true;
        for (int at = from; at < to && onlyErased; at++) {
            onlyErased = draft.bytes[at] == after[at] || draft.bytes[at] == erased;
        }
        return turns > 1 || onlyErased;
    }

    private static Source turn(ScanBuilder draft, int at, Source from, Source to) {
        if (from.frame() != to.frame()) {
            draft.label(at, from);
        }
        return to;
    }

    private static int endOfLine(int address) {
        return (address / Screen.WIDTH + 1) * Screen.WIDTH;
    }
}
