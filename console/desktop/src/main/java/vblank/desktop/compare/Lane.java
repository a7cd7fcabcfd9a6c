package vblank.desktop.compare;

import vblank.desktop.compare.Reading.Delays;
import vblank.machine.Machine;
import vblank.machine.Probe;
import vblank.machine.Settings;
import vblank.machine.Setup;
import vblank.machine.input.Event;
import vblank.machine.input.Stamped;
import vblank.machine.telemetry.FrameTimer;
import vblank.machine.telemetry.FrameTimes;
import vblank.machine.telemetry.RunHash;

/** One machine of a line-up, with its measurements. Ask only while it stands still. */
public final class Lane {
    private final Machine machine;
    private final RunHash hash = new RunHash();
    private Settings wanted;
    private Delays toScreen = Delays.NONE;
    private Delays inputToScreen = Delays.NONE;

    Lane(Setup setup) {
        machine = new Machine(setup);
        wanted = machine.settings();
        machine.addPictureListener(hash);
        machine.attach(new FrameTimer(this::add));
        machine.attach(new Probe() {
            @Override
            public void eventEntered(Stamped stamped) {
                if (stamped.event() instanceof Event.Setting change) {
                    want(change);
                }
            }
        });
    }

    public Machine machine() {
        return machine;
    }

    /** The settings in force, or asked for and about to be. */
    public Settings settings() {
        return wanted;
    }

    public Reading reading() {
        return new Reading(machine.counts(), toScreen, inputToScreen);
    }

    /** The same as a run on its own reports. */
    public String hash() {
        return hash.hex(machine.counts().refreshes());
    }

    void set(Event.Setting change) {
        want(change);
        machine.send(change);
    }

    void runTo(long dot) {
        machine.runTo(dot);
        if (machine.dot() < dot && machine.fault().isPresent()) {
            // A fault ends one run early. The beam scans on, and must keep step with the others.
            machine.runTo(dot);
        }
    }

    private void want(Event.Setting change) {
        wanted = wanted.with(change.key(), change.value());
    }

    private void add(FrameTimes frame) {
        frame.toScreen().ifPresent(dots -> toScreen = toScreen.plus(dots));
        frame.inputToScreen().ifPresent(dots -> inputToScreen = inputToScreen.plus(dots));
    }
}
