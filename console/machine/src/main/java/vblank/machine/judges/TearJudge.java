package vblank.machine.judges;

import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Probe;

/**
 * Calls a refresh clean if the bytes that the beam read equal one finished frame, and torn otherwise. It knows nothing of
 * the mode. The candidates run from the frame on display when the refresh began to the one in progress when it ended, so
 * a verdict may have to wait for that frame. There can be thousands, so it keeps fingerprints instead of bytes.
 */
public final class TearJudge implements Probe {
    private final Probe verdicts;
    private final LongList candidates = new LongList();
    private long firstCandidate;
    private long onDisplay;
    private boolean inProgress = true;
    private long picture;

    /** The refreshes that wait for the frame in progress, and their pictures. */
    private final LongList waiting = new LongList();

    private final LongList waitingPictures = new LongList();

    public TearJudge(Probe verdicts) {
        this.verdicts = verdicts;
        candidates.add(Fingerprint.of(new byte[Beam.PIXELS]));
    }

    /** The refreshes that equal no finished frame so far. */
    public int undecided() {
        return waiting.size();
    }

    @Override
    public void refreshBegan(long refresh) {
        candidates.removeFirst((int) (onDisplay - firstCandidate));
        firstCandidate = onDisplay;
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        picture = Fingerprint.of(scanned);
    }

    @Override
    public void refreshEnded(long refresh) {
        boolean clean = candidates.contains(picture);
        if (clean || !inProgress) {
            verdicts.refreshJudged(refresh, !clean);
        } else {
            waiting.add(refresh);
            waitingPictures.add(picture);
        }
    }

    @Override
    public void activity(Activity activity, long dot) {
        inProgress |= activity == Activity.INPUT;
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        long finished = Fingerprint.of(page);
        candidates.add(finished);
        decide(true, finished);
    }

    @Override
    public void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {
        onDisplay = frame;
    }

    @Override
    public void faulted(Fault fault) {
        decide(false, 0);
    }

    private void decide(boolean hasFrame, long frame) {
        inProgress = false;
        for (int i = 0; i < waiting.size(); i++) {
            verdicts.refreshJudged(waiting.get(i), !hasFrame || waitingPictures.get(i) != frame);
        }
        waiting.removeFirst(waiting.size());
        waitingPictures.removeFirst(waitingPictures.size());
    }
}
