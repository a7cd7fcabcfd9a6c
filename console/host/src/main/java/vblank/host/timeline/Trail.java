package vblank.host.timeline;

import vblank.machine.Machine;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Probe;

/** What two consoles that share a run have to know of its latest refreshes. Ask while the machine stands still. */
public final class Trail {
    public static final int LENGTH = 256;

    private final long[] hashes = new long[LENGTH];
    private final boolean[] passEnded = new boolean[LENGTH];

    /** The hash must be listening to the machine already. */
    Trail(Machine machine, RunHash hash) {
        machine.addPictureListener((refresh, colours) -> hashes[place(refresh)] = hash.value());
        machine.attach(new Probe() {
            @Override
            public void refreshBegan(long refresh) {
                passEnded[place(refresh)] = false;
            }

            @Override
            public void passEnded() {
                passEnded[place(machine.nextRefresh() - 1)] = true;
            }
        });
    }

    /** The run's hash up to the end of one of the last {@link #LENGTH} refreshes. */
    public long hashAfter(long refresh) {
        return hashes[place(refresh)];
    }

    /** Whether a pass of the loop ended in one of those refreshes. */
    public boolean passEndedIn(long refresh) {
        return passEnded[place(refresh)];
    }

    private static int place(long refresh) {
        return Math.floorMod(refresh, LENGTH);
    }
}
