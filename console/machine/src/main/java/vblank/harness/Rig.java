package vblank.harness;

import java.util.ArrayList;
import java.util.List;
import vblank.machine.Machine;
import vblank.machine.Probe;
import vblank.machine.Setup;
import vblank.machine.input.Recorder;
import vblank.machine.telemetry.RunHash;
import vblank.machine.video.Beam;

/** A running machine with the instruments that a test reads. */
final class Rig implements Probe {
    final Machine machine;
    final RunHash hash = new RunHash();
    final Recorder recorder;
    final byte[] lastFrame = new byte[Beam.PIXELS];
    final List<Runnable> afterUpdate = new ArrayList<>();

    /** What an action threw on the CPU thread, to be thrown again on the test's. */
    final List<Throwable> thrown = new ArrayList<>();

    Rig(Setup setup, Recorder recorder) {
        this.recorder = recorder;
        machine = new Machine(setup);
        machine.attach(this);
        machine.attach(recorder);
        machine.addPictureListener(hash);
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        System.arraycopy(page, 0, lastFrame, 0, Beam.PIXELS);
    }

    @Override
    public void updateEnded(long dot) {
        try {
            afterUpdate.forEach(Runnable::run);
        } catch (RuntimeException | AssertionError failure) {
            thrown.add(failure);
            machine.stopSoon();
        }
    }
}
