package vblank.harness;

import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;

/**
 * The totals of a test's run.
 *
 * <pre>{@code
 * assertEquals(0, console.run(600).report().torn());
 * }</pre>
 */
public final class Report {
    private final Counts counts;
    private final String hash;

    private Report(Counts counts, String hash) {
        this.counts = counts;
        this.hash = hash;
    }

    static Report of(Counts counts, String hash) {
        return new Report(counts, hash);
    }

    /** The whole refreshes. */
    public long refreshes() {
        return counts.refreshes();
    }

    /** The calls of {@code draw} that have returned. */
    public long frames() {
        return counts.frames();
    }

    /** The calls of {@code update} that have returned. */
    public long updates() {
        return counts.updates();
    }

    /** The refreshes that showed no one finished frame. */
    public long torn() {
        return counts.torn();
    }

    /** The finished frames of which nothing was shown. */
    public long dropped() {
        return counts.dropped();
    }

    /** The busy time of the heaviest pass of the loop, in refreshes: above 1 it missed a vertical blank. */
    public double peakLoad() {
        return (double) counts.longestFrameDots() / Beam.DOTS_PER_REFRESH;
    }

    /** Sixteen hex digits that cover the colour of every pixel of every refresh. */
    public String hash() {
        return hash;
    }

    @Override
    public String toString() {
        return "refreshes " + refreshes() + ", frames " + frames() + ", updates " + updates() + ", torn " + torn()
                + ", dropped " + dropped() + ", peak load " + Math.round(100 * peakLoad()) + "%, hash " + hash;
    }
}
