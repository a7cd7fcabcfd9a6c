package vblank.desktop.player;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.machine.Machine;
import vblank.machine.Settings;
import vblank.machine.Threads;
import vblank.machine.audio.AudioSink;
import vblank.machine.input.Event;
import vblank.machine.rom.Rom;
import vblank.machine.video.Beam;

/**
 * The thread that drives the machine in real time. Any thread may call any method: each is queued, and carried out in
 * order between two ticks, so the window never waits for a cartridge.
 */
public final class Player implements AutoCloseable {
    private static final long STALLED_NANOS = 500_000_000;

    /**
     * The player's surroundings. The callbacks may come on any thread.
     *
     * @param out where cartridges print
     * @param status gets each change of status
     * @param notice gets sentences for the user
     */
    public record Host(
            Path dataFolder,
            List<? extends AudioSink> speakers,
            PrintStream out,
            Consumer<Status> status,
            Consumer<String> notice) {}

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Host host;
    private final Thread thread = new Thread(this::drive, "vblank-player");

    /** Written by the player's thread; others read them only to break into a machine that is stuck. */
    private volatile @Nullable Run run;

    private volatile long heartbeat;

    // The player thread's own.
    private final List<Instrument> instruments = new ArrayList<>();
    private final Pacer pacer = new Pacer(System.nanoTime());
    private @Nullable Slot slot;
    private Optional<String> lastRecording = Optional.empty();
    private Status published = Status.EMPTY;
    private boolean paused;
    private double speed = 1;
    private long catchUpTo;
    private boolean closed;

    public Player(Host host) {
        this.host = host;
        thread.setDaemon(true);
        thread.start();
    }

    /** Powers a cartridge on, at full speed, in place of the one that was in. */
    public void insert(Rom rom, Options options) {
        interrupting(() -> {
            paused = false;
            speed = 1;
            Slot fresh = plug(rom, options);
            powerOn(fresh, fresh.start(options.startingSettings(rom.manifest())), 0);
        });
    }

    /** Swaps in a new build. With replay, the input so far is played again at top speed. */
    public void reload(Rom rom, boolean replay) {
        interrupting(() -> {
            Slot old = slot;
            Run running = run;
            if (old != null && running != null) {
                boolean sameWishes =
                        rom.manifest().settings().equals(old.rom.manifest().settings());
                Settings settings = sameWishes ? running.settings() : old.options.startingSettings(rom.manifest());
                Run.Start again = replay && sameWishes ? running.replay() : null;
                long reached = running.machine.dot();
                Slot fresh = plug(rom, old.options);
                powerOn(fresh, again == null ? fresh.start(settings) : again, again == null ? 0 : reached);
            }
        });
    }

    /** Powers off and on again, keeping the settings. */
    public void reset() {
        interrupting(() -> {
            Slot in = slot;
            Run running = run;
            if (in != null && running != null) {
                powerOff();
                boolean scripted = !in.options.script().events().isEmpty();
                Settings settings = scripted ? in.options.startingSettings(in.rom.manifest()) : running.settings();
                powerOn(in, in.start(settings), 0);
            }
        });
    }

    public void eject() {
        interrupting(this::unplug);
    }

    /** Passes on a pad, mouse or setting event. */
    public void send(Event event) {
        commands.add(() -> {
            Run running = run;
            if (running != null && event instanceof Event.Setting setting) {
                running.set(setting);
            } else if (running != null) {
                running.machine.send(event);
            }
        });
    }

    /** Runs far enough for most games to have a picture, and then stands still until something is ready. */
    public void holdUntil(CompletableFuture<?> ready) {
        commands.add(() -> {
            Run running = run;
            if (running != null) {
                running.machine.run(3);
            }
            ready.join();
            pacer.restart(System.nanoTime());
        });
    }

    public void pause(boolean on) {
        commands.add(() -> paused = on);
    }

    public void togglePause() {
        commands.add(() -> paused = !paused);
    }

    /** Sets virtual time over wall time: a fraction, or a whole number. */
    public void speed(double times) {
        commands.add(() -> speed = times);
    }

    /** Pauses, then lets an action drive the machine, as far as it likes. */
    public void step(Consumer<Machine> action) {
        commands.add(() -> {
            paused = true;
            Run running = run;
            if (running != null) {
                action.accept(running.machine);
                moved(running);
            }
        });
    }

    /** Has every instrument look again, although the machine may not have moved. */
    public void sample() {
        commands.add(() -> Optional.ofNullable(run).ifPresent(this::moved));
    }

    public void add(Instrument instrument) {
        commands.add(() -> {
            instruments.add(instrument);
            Run running = run;
            if (running != null) {
                instrument.attach(running.machine);
                instrument.sample(running.machine);
            }
        });
    }

    public void remove(Instrument instrument) {
        commands.add(() -> {
            Run running = run;
            if (instruments.remove(instrument) && running != null) {
                instrument.detach(running.machine);
            }
        });
    }

    /** The present run as an input script, or else the last one; empty if nothing has run. */
    public CompletableFuture<Optional<String>> recording() {
        CompletableFuture<Optional<String>> text = new CompletableFuture<>();
        commands.add(
                () -> text.complete(Optional.ofNullable(run).map(Run::recording).or(() -> lastRecording)));
        return text;
    }

    /** Powers off, writes the saved game and ends the thread. */
    @Override
    public void close() {
        interrupting(() -> {
            unplug();
            closed = true;
        });
        Threads.awaitEnd(thread);
    }

    /** After {@link #close}: the last run as an input script. */
    public Optional<String> lastRecording() {
        return lastRecording;
    }

    /** Queues a command that ends the run, without waiting for the backstop if the cartridge is lost in a call. */
    private void interrupting(Runnable command) {
        Run running = run;
        commands.add(command);
        if (running != null && System.nanoTime() - heartbeat > STALLED_NANOS && running.machine.isRunning()) {
            running.machine.powerOff();
        }
    }

    private void drive() {
        while (!closed) {
            try {
                turn();
            } catch (InterruptedException e) {
                closed = true;
            } catch (RuntimeException e) {
                paused = true;
                host.notice().accept("The console stopped: " + e + ". Reset starts it again.");
            }
            publish();
        }
    }

    /** Carries out one command or one tick, whichever is due first. */
    private void turn() throws InterruptedException {
        Run running = run;
        boolean catchingUp = running != null && running.machine.dot() < catchUpTo;
        boolean idle = running == null || (paused && !catchingUp);
        long wait = catchingUp ? 0 : pacer.untilTick(System.nanoTime());
        Runnable command = idle ? commands.take() : commands.poll(wait, TimeUnit.NANOSECONDS);
        long now = System.nanoTime();
        heartbeat = now;
        if (idle || catchingUp) {
            pacer.restart(now);
        }
        if (command != null) {
            command.run();
        } else if (running != null) {
            long dot = running.machine.dot();
            running.machine.runTo(
                    catchingUp ? Math.min(catchUpTo, dot + Beam.DOTS_PER_SECOND) : pacer.tick(now, dot, speed));
            if (catchingUp
                    && (running.machine.dot() >= catchUpTo
                            || running.machine.fault().isPresent())) {
                goLive(running);
            }
            moved(running);
        }
    }

    private void moved(Run running) {
        running.measure(paused || speed < 0.1);
        for (int i = 0; i < instruments.size(); i++) {
            instruments.get(i).sample(running.machine);
        }
    }

    private Slot plug(Rom rom, Options options) {
        unplug();
        slot = new Slot(rom, options, host.dataFolder(), host.notice());
        return slot;
    }

    private void unplug() {
        powerOff();
        if (slot != null) {
            slot.close();
            slot = null;
        }
    }

    private void powerOn(Slot in, Run.Start start, long replayTo) {
        Run running = new Run(in.rom, start, host.speakers(), host.out());
        run = running;
        catchUpTo = replayTo;
        instruments.forEach(instrument -> instrument.attach(running.machine));
        if (replayTo == 0) {
            goLive(running);
        }
        moved(running);
        pacer.restart(System.nanoTime());
    }

    /** A replay must not write its old saves over the new ones, so saving starts only here. */
    private void goLive(Run running) {
        catchUpTo = 0;
        if (slot != null) {
            slot.keepSaves(running.machine);
        }
    }

    private void powerOff() {
        Run running = run;
        if (running != null) {
            run = null;
            instruments.forEach(instrument -> instrument.detach(running.machine));
            running.close();
            lastRecording = Optional.of(running.recording());
        }
    }

    private void publish() {
        Run running = run;
        Status status = running == null || slot == null ? Status.EMPTY : running.status(paused, speed);
        if (!status.equals(published)) {
            published = status;
            host.status().accept(status);
        }
    }
}
