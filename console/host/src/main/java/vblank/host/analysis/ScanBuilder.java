package vblank.host.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/** A {@link Scan} in the making. It keeps the bytes that the beam read only until all of them have a label. */
final class ScanBuilder {
    private static final byte[] DONE = {};

    /** A frame, as a label. */
    record Source(long frame, long look, Mode mode) {}

    final long refresh;
    final BitSet unfinished = new BitSet();
    byte[] bytes;
    int read;
    int labelled;
    Scan.Verdict verdict = Scan.Verdict.OPEN;

    private final Settings settings;
    private final List<Band> bands = new ArrayList<>();

    ScanBuilder(long refresh, Settings settings) {
        this(refresh, settings, new byte[Beam.PIXELS]);
    }

    private ScanBuilder(long refresh, Settings settings, byte[] bytes) {
        this.refresh = refresh;
        this.settings = settings;
        this.bytes = bytes;
    }

    /** A copy on which to try labels that may not last. */
    ScanBuilder copy() {
        ScanBuilder copy = new ScanBuilder(refresh, settings, bytes);
        copy.unfinished.or(unfinished);
        copy.bands.addAll(bands);
        copy.read = read;
        copy.labelled = labelled;
        copy.verdict = verdict;
        return copy;
    }

    /** Gives one label to the dots from the last labelled up to this address. */
    void label(int end, Source source) {
        if (end <= labelled) {
            return;
        }
        int last = bands.size() - 1;
        if (last >= 0 && bands.get(last).look() == source.look()) {
            Band band = bands.get(last);
            bands.set(last, new Band(band.start(), end, band.firstFrame(), source.frame(), band.look(), band.mode()));
        } else {
            bands.add(new Band(labelled, end, source.frame(), source.frame(), source.look(), source.mode()));
        }
        labelled = end;
        if (labelled == Beam.PIXELS) {
            bytes = DONE;
        }
    }

    Scan scan(long finishedFrames) {
        return new Scan(refresh, List.copyOf(bands), (BitSet) unfinished.clone(), verdict, settings, finishedFrames);
    }
}
