package vblank.host.analysis;

import java.util.OptionalLong;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/**
 * Stops a machine at the verdict on its next torn refresh. It does not drive the machine, so nothing hangs when no tear
 * comes. A verdict may wait for the frame in progress, and by then the beam is in a later refresh.
 */
public final class TearTrap implements Probe {
    private final Machine machine;
    private long earliest;
    private long caught = -1;

    /** For a machine that stands still. A picture that the beam has finished already is not the next. */
    public TearTrap(Machine machine) {
        this.machine = machine;
        earliest = Beam.bytesBefore(machine.dot()) / Beam.PIXELS;
    }

    public OptionalLong caught() {
        return caught < 0 ? OptionalLong.empty() : OptionalLong.of(caught);
    }

    @Override
    public void refreshBegan(long refresh) {
        // A picture too old to be kept could not be shown.
        earliest = Math.max(earliest, refresh - ScanLog.KEPT + 3);
    }

    @Override
    public void refreshJudged(long refresh, boolean torn) {
        if (torn && caught < 0 && refresh >= earliest) {
            caught = refresh;
            machine.stopSoon();
        }
    }
}
