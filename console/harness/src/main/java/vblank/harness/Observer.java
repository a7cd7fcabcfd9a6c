package vblank.harness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/** Watches the machine for a {@link TestConsole}: it keeps the last frame, and runs the test's actions after updates. */
final class Observer implements Timeline.Listener, Probe {
    final byte[] lastFrame = new byte[Beam.PIXELS];
    final List<Runnable> afterUpdate = new ArrayList<>();

    /** What an action threw on the CPU thread, to be thrown again on the test's. */
    final List<Throwable> thrown = new ArrayList<>();

    Optional<Unbooted> unbooted = Optional.empty();
    boolean rewinding;
    private Runnable stop = () -> {};

    @Override
    public void poweredOn(Machine machine) {
        if (rewinding) {
            unbooted.ifPresent(Unbooted::restore);
        }
        Arrays.fill(lastFrame, (byte) 0);
        stop = machine::stopSoon;
        machine.attach(this);
    }

    @Override
    public List<Object> state() {
        return List.of(lastFrame);
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        System.arraycopy(page, 0, lastFrame, 0, Beam.PIXELS);
    }

    @Override
    public void updateEnded(long dot) {
        try {
            if (!rewinding) {
                afterUpdate.forEach(Runnable::run);
            }
        } catch (RuntimeException | AssertionError failure) {
            thrown.add(failure);
            stop.run();
        }
    }
}
