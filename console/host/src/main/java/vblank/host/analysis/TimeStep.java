package vblank.host.analysis;

import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/** The ways of moving a paused machine on a little. */
public enum TimeStep {
    DOT,
    /** To the start of the next line. */
    LINE,
    /** To the moment when {@code draw} next returns. A frame may never end, so one step lasts a second at most. */
    FRAME,
    /** To the start of the next refresh. */
    REFRESH;

    public void take(Machine machine) {
        long dot = machine.dot();
        switch (this) {
            case DOT -> machine.runTo(dot + 1);
            case LINE -> machine.runTo(dot - Beam.column(dot) + Beam.DOTS_PER_LINE);
            case FRAME -> finishFrame(machine);
            case REFRESH -> machine.run(1);
        }
    }

    private static void finishFrame(Machine machine) {
        Probe stop = new Probe() {
            @Override
            public void frameFinished(long frame, long dot, byte[] page) {
                machine.stopSoon();
            }
        };
        machine.attach(stop);
        try {
            machine.runTo(machine.dot() + Beam.DOTS_PER_SECOND);
        } finally {
            machine.detach(stop);
        }
    }
}
