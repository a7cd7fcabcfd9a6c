package vblank.host.compare;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalDouble;
import vblank.host.driving.Rates;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;

/** Turns one machine's totals into the figures of its last second. It belongs to the thread that drives the machine. */
public final class Gauge {
    private static final int READINGS_A_SECOND = 2;

    /**
     * What the window shows of a machine.
     *
     * @param rates empty until the first reading
     * @param inputToScreen in milliseconds, for the last second in which there was input
     * @param busyAt where the CPU is, once one call of the cartridge has lasted suspiciously long
     */
    public record Figures(
            Settings settings,
            Optional<Rates> rates,
            OptionalDouble toScreen,
            OptionalDouble inputToScreen,
            Optional<String> busyAt,
            Optional<Fault> fault) {}

    private final Lane lane;
    private final Deque<Reading> readings = new ArrayDeque<>();
    private Optional<Rates> rates = Optional.empty();
    private OptionalDouble toScreen = OptionalDouble.empty();
    private OptionalDouble inputToScreen = OptionalDouble.empty();
    private Optional<String> busyAt = Optional.empty();

    Gauge(Lane lane) {
        this.lane = lane;
        readings.add(lane.reading());
    }

    Figures figures() {
        ThreadedMachine machine = lane.machine();
        if (machine.dot() - readings.getLast().counts().dots() >= Beam.DOTS_PER_SECOND / READINGS_A_SECOND) {
            read(machine);
        }
        return new Figures(lane.run().settings(), rates, toScreen, inputToScreen, busyAt, machine.fault());
    }

    private void read(ThreadedMachine machine) {
        Reading now = lane.reading();
        readings.add(now);
        if (readings.size() > READINGS_A_SECOND + 1) {
            readings.remove();
        }
        Reading before = readings.getFirst();
        rates = Optional.of(Rates.between(before.counts(), now.counts()));
        toScreen = now.toScreen().since(before.toScreen()).meanMillis();
        OptionalDouble input = now.inputToScreen().since(before.inputToScreen()).meanMillis();
        inputToScreen = input.isPresent() ? input : inputToScreen;
        busyAt = machine.stuckAt();
    }
}
