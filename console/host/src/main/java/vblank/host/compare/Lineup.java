package vblank.host.compare;

import java.io.PrintStream;
import java.util.List;
import java.util.stream.IntStream;
import vblank.host.timeline.Run;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine;

/**
 * The machines of a comparison, from power-on. Between two runs they all stand at the same dot, so an event that is sent
 * to all gets the same stamp in each. Nothing here writes a saved game. One thread drives it.
 */
public final class Lineup implements AutoCloseable {
    private final List<Lane> lanes;
    private long dot;

    /** Only the first machine is heard, and only what it prints is passed on. */
    public Lineup(
            Comparison comparison, ThreadedMachine.Video video, List<? extends AudioSink> speakers, PrintStream out) {

        lanes = IntStream.range(0, comparison.machines().size())
                .mapToObj(i -> i == 0
                        ? new Run(comparison.setup(i).out(out), video, speakers)
                        : new Run(comparison.setup(i), video, List.of()))
                .map(Lane::new)
                .toList();
    }

    public List<Lane> lanes() {
        return lanes;
    }

    public List<String> labels() {
        return Comparison.labels(
                lanes.stream().map(lane -> lane.run().settings()).toList());
    }

    /** Where all the machines stand. */
    public long dot() {
        return dot;
    }

    /** Runs to the start of the refresh that lies this many ahead. */
    public void run(long refreshes) {
        runTo((Beam.refresh(dot) + refreshes) * Beam.DOTS_PER_REFRESH);
    }

    public void send(Event event) {
        lanes.forEach(lane -> lane.run().send(event));
    }

    @Override
    public void close() {
        lanes.forEach(lane -> lane.run().close());
    }

    void runTo(long horizon) {
        lanes.forEach(lane -> lane.runTo(horizon));
        dot = horizon;
    }

    /** Ends a run from any thread, even one in which a cartridge is stuck. */
    void powerOff() {
        lanes.forEach(lane -> lane.machine().powerOff());
    }
}
