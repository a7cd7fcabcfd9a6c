package vblank.host.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import vblank.api.Screen;
import vblank.machine.model.Settings;

/**
 * Where the dots of one refresh came from.
 *
 * @param bands in the order of the beam, as far as it has got
 * @param unfinished the addresses at which the beam read drawing that was not done yet. Read only.
 * @param finishedFrames a band of a later frame than this is still being drawn, so its labels may yet change
 */
public record Scan(
        long refresh, List<Band> bands, BitSet unfinished, Verdict verdict, Settings settings, long finishedFrames) {
    /** The machine's own verdict, which comes at the end of the refresh or of the frame then in progress. */
    public enum Verdict {
        CLEAN,
        TORN,
        OPEN
    }

    /** How many dots of the picture the beam has read. */
    public int length() {
        return bands.isEmpty() ? 0 : bands.get(bands.size() - 1).end();
    }

    /** Whether there is more to see than one finished frame. */
    public boolean isMixed() {
        return bands.size() > 1 || !unfinished.isEmpty() || bands.stream().anyMatch(this::isBeingDrawn);
    }

    public boolean isBeingDrawn(Band band) {
        return band.firstFrame() > finishedFrames;
    }

    /** From the top down. */
    public List<Seam> seams() {
        List<Seam> seams = new ArrayList<>();
        int next = 1;
        while (next < bands.size()) {
            Band upper = bands.get(next - 1);
            Band lower = bands.get(next++);
            while (next < bands.size()
                    && bands.get(next).look() == bands.get(next - 2).look()
                    && lineAbove(bands.get(next)) <= lineAbove(bands.get(next - 1)) + 1) {
                next++;
            }
            boolean newerAbove = upper.look() > lower.look();
            seams.add(new Seam(lineAbove(bands.get(next - 1)), newerAbove, (newerAbove ? upper : lower).mode()));
        }
        return seams;
    }

    private static int lineAbove(Band band) {
        return (band.start() - 1) / Screen.WIDTH;
    }
}
