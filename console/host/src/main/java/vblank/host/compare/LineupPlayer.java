package vblank.host.compare;

import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import vblank.host.driving.Driver;
import vblank.host.driving.Instrument;
import vblank.machine.model.Event;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine;

/** Plays a line-up in real time, with all its machines in lock step. */
public final class LineupPlayer extends Driver {
    /**
     * What the window shows.
     *
     * @param trouble why the line-up has stopped, other than for a cartridge's fault
     */
    public record State(List<Gauge.Figures> machines, boolean paused, boolean typing, Optional<String> trouble) {}

    /**
     * The surroundings.
     *
     * @param screens one for each place in the line-up
     * @param state gets each change, on the driving thread
     */
    public record Host(
            List<? extends Instrument> screens,
            List<? extends AudioSink> speakers,
            PrintStream out,
            Consumer<State> state) {}

    private final Host host;

    /** Written by the driving thread; others read it only to break into a machine that is stuck. */
    private volatile Lineup lineup;

    // The driving thread's own.
    private Comparison comparison;
    private List<Gauge> gauges = List.of();
    private @Nullable State published;
    private Optional<String> trouble = Optional.empty();

    public LineupPlayer(Comparison comparison, Host host) {
        this.comparison = comparison;
        this.host = host;
        lineup = powerOn();
    }

    /** Passes a pad or mouse event to every machine. */
    public void send(Event event) {
        queue(() -> lineup.send(event));
    }

    /** Changes a setting of one machine, which keeps it through resets. */
    public void set(int machine, Event.Setting change) {
        queue(() -> {
            if (machine < size()) {
                comparison = comparison.changing(machine, change);
                lineup.lanes().get(machine).run().send(change);
            }
        });
    }

    /** Pauses, and runs one more refresh. */
    public void step() {
        queue(() -> {
            paused = true;
            lineup.run(1);
        });
    }

    public void reset() {
        restart(same -> same);
    }

    /** A new machine could not join a game that is under way, so all start again. */
    public void add() {
        restart(old -> size() < Comparison.MOST ? old.adding() : old);
    }

    public void remove(int machine) {
        restart(old -> machine < size() && size() > Comparison.FEWEST ? old.removing(machine) : old);
    }

    /** Powers off and ends the thread. */
    @Override
    public void close() {
        queue(() -> lineup.close());
        lineup.powerOff();
        super.close();
    }

    private int size() {
        return comparison.machines().size();
    }

    private void restart(UnaryOperator<Comparison> change) {
        Lineup old = lineup;
        queue(() -> {
            lineup.close();
            comparison = change.apply(comparison);
            trouble = Optional.empty();
            paused = false;
            lineup = powerOn();
        });
        old.powerOff();
    }

    private Lineup powerOn() {
        Lineup fresh = new Lineup(comparison, ThreadedMachine.Video.THREAD, host.speakers(), host.out());
        for (int i = 0; i < size(); i++) {
            host.screens().get(i).attach(fresh.lanes().get(i).machine());
        }
        gauges = fresh.lanes().stream().map(Gauge::new).toList();
        return fresh;
    }

    @Override
    protected void tick() {
        lineup.runTo(nextDot(lineup.dot()));
    }

    @Override
    protected void publish() {
        boolean typing = lineup.lanes().get(0).machine().readsText();
        State state = new State(gauges.stream().map(Gauge::figures).toList(), paused, typing, trouble);
        if (!state.equals(published)) {
            published = state;
            host.state().accept(state);
        }
    }

    @Override
    protected void failed(String notice) {
        trouble = Optional.of(notice);
    }
}
