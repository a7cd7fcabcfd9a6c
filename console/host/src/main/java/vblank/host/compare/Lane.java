package vblank.host.compare;

import vblank.host.analysis.FrameTimer;
import vblank.host.analysis.FrameTimes;
import vblank.host.compare.Reading.Delays;
import vblank.host.timeline.Run;
import vblank.machine.threads.ThreadedMachine;

/** One machine of a line-up, with its measurements. Ask only while it stands still. */
public final class Lane {
    private final Run run;
    private Delays toScreen = Delays.NONE;
    private Delays inputToScreen = Delays.NONE;

    Lane(Run run) {
        this.run = run;
        run.machine().attach(new FrameTimer(this::add));
    }

    public Run run() {
        return run;
    }

    public ThreadedMachine machine() {
        return run.machine();
    }

    public Reading reading() {
        return new Reading(machine().counts(), toScreen, inputToScreen);
    }

    void runTo(long dot) {
        machine().runTo(dot);
        if (machine().dot() < dot && machine().fault().isPresent()) {
            // A fault ends one run early. The beam scans on, and must keep step with the others.
            machine().runTo(dot);
        }
    }

    private void add(FrameTimes frame) {
        frame.toScreen().ifPresent(dots -> toScreen = toScreen.plus(dots));
        frame.inputToScreen().ifPresent(dots -> inputToScreen = inputToScreen.plus(dots));
    }
}
