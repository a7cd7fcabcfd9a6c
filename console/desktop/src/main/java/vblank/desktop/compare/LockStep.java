package vblank.desktop.compare;

import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import vblank.desktop.player.Instrument;
import vblank.desktop.player.Pacer;
import vblank.machine.Threads;
import vblank.machine.audio.AudioSink;
import vblank.machine.input.Event;

/**
 * The thread that drives a line-up in real time. Any thread may call any method: each is queued, and carried out in order
 * between two ticks, so the window never waits for a cartridge.
 */
final class LockStep implements AutoCloseable {
    /**
     * What the window shows.
     *
     * @param trouble why the line-up has stopped, other than for a cartridge's fault
     */
    record State(List<Gauge.Figures> machines, boolean paused, Optional<String> trouble) {}

    /**
     * The surroundings.
     *
     * @param screens one for each place in the line-up
     * @param state gets each change, on the driving thread
     */
    record Host(
            List<? extends Instrument> screens,
            List<? extends AudioSink> speakers,
            PrintStream out,
            Consumer<State> state) {}

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::drive, "vblank-compare");
    private final Host host;

    /** Written by the driving thread; others read it only to break into a machine that is stuck. */
    private volatile Lineup lineup;

    // The driving thread's own.
    private final Pacer pacer = new Pacer(System.nanoTime());
    private Comparison comparison;
    private List<Gauge> gauges = List.of();
    private @Nullable State published;
    private Optional<String> trouble = Optional.empty();
    private boolean paused;
    private double speed = 1;
    private boolean closed;

    LockStep(Comparison comparison, Host host) {
        this.comparison = comparison;
        this.host = host;
        lineup = powerOn();
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Passes a pad or mouse event to every machine. */
    void send(Event event) {
        commands.add(() -> lineup.send(event));
    }

    /** Changes a setting of one machine, which keeps it through resets. */
    void set(int machine, Event.Setting change) {
        commands.add(() -> {
            if (machine < size()) {
                comparison = comparison.changing(machine, change);
                lineup.lanes().get(machine).set(change);
            }
        });
    }

    void togglePause() {
        commands.add(() -> paused = !paused);
    }

    /** Pauses, and runs one more refresh. */
    void step() {
        commands.add(() -> {
            paused = true;
            lineup.run(1);
        });
    }

    void speed(double times) {
        commands.add(() -> speed = times);
    }

    void reset() {
        restart(same -> same);
    }

    /** A new machine could not join a game that is under way, so all start again. */
    void add() {
        restart(old -> size() < Comparison.MOST ? old.adding() : old);
    }

    void remove(int machine) {
        restart(old -> machine < size() && size() > Comparison.FEWEST ? old.removing(machine) : old);
    }

    /** Powers off and ends the thread. */
    @Override
    public void close() {
        commands.add(() -> closed = true);
        lineup.powerOff();
        Threads.awaitEnd(thread);
    }

    private int size() {
        return comparison.machines().size();
    }

    private void restart(UnaryOperator<Comparison> change) {
        Lineup old = lineup;
        commands.add(() -> {
            lineup.close();
            comparison = change.apply(comparison);
            trouble = Optional.empty();
            paused = false;
            lineup = powerOn();
        });
        old.powerOff();
    }

    private Lineup powerOn() {
        Lineup fresh = new Lineup(comparison, host.speakers(), host.out());
        for (int i = 0; i < size(); i++) {
            host.screens().get(i).attach(fresh.lanes().get(i).machine());
        }
        gauges = fresh.lanes().stream().map(Gauge::new).toList();
        return fresh;
    }

    private void drive() {
        while (!closed) {
            State state = new State(gauges.stream().map(Gauge::figures).toList(), paused, trouble);
            if (!state.equals(published)) {
                published = state;
                host.state().accept(state);
            }
            try {
                turn();
            } catch (InterruptedException e) {
                closed = true;
            } catch (RuntimeException e) {
                paused = true;
                trouble = Optional.of("The console stopped: " + e + ". Reset starts it again.");
            }
        }
        lineup.close();
    }

    /** Carries out one command or one tick, whichever is due first. */
    private void turn() throws InterruptedException {
        Runnable command =
                paused ? commands.take() : commands.poll(pacer.untilTick(System.nanoTime()), TimeUnit.NANOSECONDS);
        if (paused) {
            pacer.restart(System.nanoTime());
        }
        if (command != null) {
            command.run();
        } else {
            lineup.runTo(pacer.tick(System.nanoTime(), lineup.dot(), speed));
        }
    }
}
