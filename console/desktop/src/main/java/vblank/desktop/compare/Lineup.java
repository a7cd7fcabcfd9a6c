package vblank.desktop.compare;

import java.io.PrintStream;
import java.util.List;
import java.util.stream.IntStream;
import vblank.machine.audio.AudioSink;
import vblank.machine.audio.AudioThread;
import vblank.machine.input.Event;
import vblank.machine.video.Beam;

/**
 * The machines of a comparison, from power-on. Between two runs they all stand at the same dot, so an event that is sent
 * to all gets the same stamp in each. Nothing here writes a saved game. One thread drives it.
 */
public final class Lineup implements AutoCloseable {
    private final AudioThread audio;
    private final List<Lane> lanes;
    private long dot;

    /** Only the first machine is heard, and only what it prints is passed on. */
    public Lineup(Comparison comparison, List<? extends AudioSink> speakers, PrintStream out) {
        audio = AudioThread.start(speakers);
        lanes = IntStream.range(0, comparison.machines().size())
                .mapToObj(i -> i == 0 ? comparison.setup(i).out(out).audio(audio::chip) : comparison.setup(i))
                .map(Lane::new)
                .toList();
    }

    public List<Lane> lanes() {
        return lanes;
    }

    public List<String> labels() {
        return Comparison.labels(lanes.stream().map(Lane::settings).toList());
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
        lanes.forEach(lane -> lane.machine().send(event));
    }

    @Override
    public void close() {
        lanes.forEach(lane -> lane.machine().close());
        audio.close();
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
