package vblank.machine.judges;

import java.util.function.LongPredicate;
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
    private final LongPredicate mayShow;

    /** The frames that this refresh may equal, and their fingerprints. */
    private final LongList frames = new LongList();

    private final LongList candidates = new LongList();
    private boolean inProgress = true;
    private long picture;

    /** The refreshes that wait for the frame in progress, and their pictures. */
    private final LongList waiting = new LongList();

    private final LongList waitingPictures = new LongList();

    /** The predicate says whether a finished frame is on display, or can still get there. */
    public TearJudge(Probe verdicts, LongPredicate mayShow) {
        this.mayShow = mayShow;
        frames.add(0);
        this.verdicts = verdicts;
        candidates.add(Fingerprint.of(new byte[Beam.PIXELS]));
    }

    /** The refreshes that equal no finished frame so far. */
    public int undecided() {
        return waiting.size();
    }

    @Override
    public void refreshBegan(long refresh) {
        int kept = 0;
        for (int i = 0; i < frames.size(); i++) {
            if (mayShow.test(frames.get(i))) {
                frames.set(kept, frames.get(i));
                candidates.set(kept++, candidates.get(i));
            }
        }
        frames.keepFirst(kept);
        candidates.keepFirst(kept);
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
        inProgress |= activity == Activity.INPUT || activity == Activity.DRAW;
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        long finished = Fingerprint.of(page);
        frames.add(frame);
        candidates.add(finished);
        decide(true, finished);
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
