package vblank.host.driving;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.Rom;
import vblank.host.script.ReplayCheck;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine;

/** Plays one cartridge in real time, through resets and reloads. */
public final class Player extends Driver {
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

    private final Host host;

    /** Written by the player's thread; others read them only to break into a machine that is stuck. */
    private volatile @Nullable Run run;

    // The player thread's own.
    private final List<Instrument> instruments = new ArrayList<>();
    private @Nullable CartridgeSlot slot;
    private Optional<String> lastRecording = Optional.empty();
    private Status published = Status.EMPTY;
    private RateMeter meter = new RateMeter();
    private long catchUpTo;

    public Player(Host host) {
        this.host = host;
        start();
    }

    /** Powers a cartridge on, at full speed, in place of the one that was in. */
    public void insert(Rom rom, Options options) {
        interrupting(() -> {
            paused = false;
            speed = 1;
            CartridgeSlot fresh = plug(rom, options);
            Setup setup = fresh.start(options.startingSettings(rom.manifest()));
            powerOn(setup, 0);
            ReplayCheck.notes(options.script(), rom).forEach(host.notice());
            ReplayCheck.watch(
                    options.script(), setup, Objects.requireNonNull(run).machine(), host.notice());
        });
    }

    /** Swaps in a new build. With replay, the input so far is played again at top speed. */
    public void reload(Rom rom, boolean replay) {
        interrupting(() -> {
            CartridgeSlot old = slot;
            Run running = run;
            if (old != null && running != null) {
                boolean sameWishes =
                        rom.manifest().settings().equals(old.rom.manifest().settings());
                Settings settings = sameWishes ? running.settings() : old.options.startingSettings(rom.manifest());
                Setup again = replay && sameWishes ? running.replay(rom) : null;
                long reached = running.machine().dot();
                CartridgeSlot fresh = plug(rom, old.options);
                powerOn(again == null ? fresh.start(settings) : again, again == null ? 0 : reached);
            }
        });
    }

    /** Powers off and on again, keeping the settings. */
    public void reset() {
        interrupting(() -> {
            CartridgeSlot in = slot;
            Run running = run;
            if (in != null && running != null) {
                powerOff();
                boolean scripted = !in.options.script().events().isEmpty();
                Settings settings = scripted ? in.options.startingSettings(in.rom.manifest()) : running.settings();
                powerOn(in.start(settings), 0);
            }
        });
    }

    public void eject() {
        interrupting(this::unplug);
    }

    /** Passes on a pad, mouse or setting event. */
    public void send(Event event) {
        queue(() -> Optional.ofNullable(run).ifPresent(running -> running.send(event)));
    }

    /** Runs far enough for most games to have a picture, and then stands still until something is ready. */
    public void holdUntil(CompletableFuture<?> ready) {
        queue(() -> {
            Run running = run;
            if (running != null) {
                running.machine().run(3);
            }
            ready.join();
            restartPacing();
        });
    }

    /** Pauses, then lets an action drive the machine, as far as it likes. */
    public void step(Consumer<Machine> action) {
        queue(() -> {
            paused = true;
            Run running = run;
            if (running != null) {
                action.accept(running.machine());
                moved(running);
            }
        });
    }

    /** Has every instrument look again, although the machine may not have moved. */
    public void sample() {
        queue(() -> Optional.ofNullable(run).ifPresent(this::moved));
    }

    public void add(Instrument instrument) {
        queue(() -> {
            instruments.add(instrument);
            Run running = run;
            if (running != null) {
                instrument.attach(running.machine());
                instrument.sample(running.machine());
            }
        });
    }

    public void remove(Instrument instrument) {
        queue(() -> {
            Run running = run;
            if (instruments.remove(instrument) && running != null) {
                instrument.detach(running.machine());
            }
        });
    }

    /** The present run as an input script, or else the last one; empty if nothing has run. */
    public CompletableFuture<Optional<String>> recording() {
        CompletableFuture<Optional<String>> text = new CompletableFuture<>();
        queue(() -> text.complete(Optional.ofNullable(run).map(Run::recording).or(() -> lastRecording)));
        return text;
    }

    /** Powers off, writes the saved game and ends the thread. */
    @Override
    public void close() {
        interrupting(this::unplug);
        super.close();
    }

    /** After {@link #close}: the last run as an input script. */
    public Optional<String> lastRecording() {
        return lastRecording;
    }

    /** Queues a command that ends the run, without waiting for the watchdog if the cartridge is lost in a call. */
    private void interrupting(Runnable command) {
        Run running = run;
        queue(command);
        if (running != null
                && nanosInTurn() > STALLED_NANOS
                && running.machine().isRunning()) {
            running.machine().powerOff();
        }
    }

    @Override
    protected Pace pace() {
        return run == null ? Pace.STILL : catchUpTo > 0 ? Pace.FLAT_OUT : super.pace();
    }

    @Override
    protected void tick() {
        Run running = Objects.requireNonNull(run);
        Machine machine = running.machine();
        if (catchUpTo == 0) {
            machine.runTo(nextDot(machine.dot()));
        } else {
            machine.runTo(Math.min(catchUpTo, machine.dot() + Beam.DOTS_PER_SECOND));
            if (machine.dot() >= catchUpTo || machine.fault().isPresent()) {
                goLive(running);
            }
        }
        moved(running);
    }

    @Override
    protected void failed(String notice) {
        catchUpTo = 0;
        host.notice().accept(notice);
    }

    private void moved(Run running) {
        meter.measure(running.machine(), paused || speed < 0.1);
        for (int i = 0; i < instruments.size(); i++) {
            instruments.get(i).sample(running.machine());
        }
    }

    private CartridgeSlot plug(Rom rom, Options options) {
        unplug();
        slot = new CartridgeSlot(rom, options, host.dataFolder(), host.notice());
        return slot;
    }

    private void unplug() {
        powerOff();
        if (slot != null) {
            slot.close();
            slot = null;
        }
    }

    private void powerOn(Setup setup, long replayTo) {
        Run running = new Run(setup.out(host.out()), ThreadedMachine.Video.THREAD, host.speakers());
        meter = new RateMeter();
        run = running;
        catchUpTo = replayTo;
        instruments.forEach(instrument -> instrument.attach(running.machine()));
        if (replayTo == 0) {
            goLive(running);
        }
        moved(running);
        restartPacing();
    }

    /** A replay must not write its old saves over the new ones, so saving starts only here. */
    private void goLive(Run running) {
        catchUpTo = 0;
        if (slot != null) {
            slot.keepSaves(running.machine());
        }
    }

    private void powerOff() {
        Run running = run;
        if (running != null) {
            run = null;
            instruments.forEach(instrument -> instrument.detach(running.machine()));
            running.close();
            lastRecording = Optional.of(running.recording());
        }
    }

    @Override
    protected void publish() {
        Run running = run;
        Status status = running == null || slot == null
                ? Status.EMPTY
                : new Status(
                        Optional.of(slot.rom.manifest()),
                        running.settings(),
                        paused,
                        running.machine().readsText(),
                        speed,
                        meter.rates,
                        meter.busyAt,
                        running.machine().fault());
        if (!status.equals(published)) {
            published = status;
            host.status().accept(status);
        }
    }
}
