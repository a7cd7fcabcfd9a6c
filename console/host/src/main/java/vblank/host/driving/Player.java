package vblank.host.driving;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.Rom;
import vblank.host.script.ReplayCheck;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine;

/** Plays one cartridge in real time, forwards and backwards, through resets and reloads. */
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

    // Written by the player's thread. Others read the machine only to break into one that is stuck.
    private volatile @Nullable ThreadedMachine machine;
    private volatile @Nullable CartridgeSlot slot;
    private volatile long position;
    private volatile long end;

    /** The newest wish of the scrubber. Those that the player is too busy for are passed over. */
    private final AtomicLong wantedDot = new AtomicLong(-1);

    // The player thread's own.
    private final List<Instrument> instruments = new ArrayList<>();
    private final HeldInput hands = new HeldInput();

    private @Nullable Playback playback;
    private @Nullable StateReplay loading;
    private @Nullable HeldRewind rewind;
    private Consumer<Machine> onArrival = arrived -> {};
    private Optional<String> lastRecording = Optional.empty();
    private Status published = Status.EMPTY;

    public Player(Host host) {
        this.host = host;
        start();
    }

    /** Powers a cartridge on, at full speed, in place of the one that was in. */
    public void insert(Rom rom, Options options) {
        interrupting(() -> {
            paused = false;
            speed = 1;
            Setup setup = plug(rom, options).start(options.startingSettings(rom.manifest()));
            Playback fresh = powerOn(setup);
            ReplayCheck.notes(options.script(), rom).forEach(host.notice());
            ReplayCheck.watch(options.script(), setup, fresh.machine(), host.notice());
        });
    }

    /** Swaps in a new build. With replay, the input so far is played again at top speed. */
    public void reload(Rom rom, boolean replay) {
        interrupting(whilePlaying((old, playing) -> {
            boolean sameWishes =
                    rom.manifest().settings().equals(old.rom.manifest().settings());
            Settings settings =
                    sameWishes ? playing.rewinder.run().settings() : old.options.startingSettings(rom.manifest());
            CartridgeSlot fresh = plug(rom, old.options);
            if (replay && sameWishes) {
                Rewinder again = rewinder(playing.rewinder.setup().with(rom), playing.rewinder.liveInput());
                take(again).continueSeek(new Seek(again, playing.place()));
            } else {
                powerOn(fresh.start(settings));
            }
        }));
    }

    /** Powers off and on again, keeping the settings. */
    public void reset() {
        interrupting(whilePlaying(this::reset));
    }

    public void eject() {
        interrupting(this::unplug);
    }

    /** Passes on a pad, mouse or setting event. */
    public void send(Event event) {
        queue(() -> {
            Optional.ofNullable(playback).ifPresent(playing -> playing.send(event));
            hands.note(event);
        });
    }

    /** Runs far enough for most games to have a picture, and then stands still until something is ready. */
    public void holdUntil(CompletableFuture<?> ready) {
        queue(whilePlaying((in, playing) -> playing.machine().run(3)));
        queue(() -> {
            ready.join();
            restartPacing();
        });
    }

    /** Pauses, then lets an action drive the machine, as far as it likes. */
    public void step(Consumer<Machine> action) {
        queue(whilePlaying((in, playing) -> {
            paused = true;
            if (playing.isSeeking()) {
                onArrival = onArrival.andThen(action);
            } else {
                action.accept(playing.machine());
                moved(playing);
            }
        }));
    }

    /** Runs the game backwards for as long as this is on. Then it plays on from there, unless it is paused. */
    public void rewind(boolean on) {
        queue(whilePlaying((in, playing) -> {
            if (on != (rewind != null)) {
                rewind = on ? new HeldRewind(System.nanoTime(), Beam.refresh(playing.place() - 1) + 1) : null;
                if (rewind != null) {
                    seek(playing, rewind.dotAt(rewind.nanos()));
                }
            }
        }));
    }

    /** Pauses, and goes to a dot of the run. What came later is kept until the game plays on. */
    public void seek(long dot) {
        wantedDot.set(Math.max(0, dot));
        queue(whilePlaying((in, playing) -> {
            long wanted = wantedDot.getAndSet(-1);
            if (wanted >= 0) {
                paused = true;
                seek(playing, Math.max(Beam.DOTS_PER_REFRESH, Math.min(wanted, playing.rewinder.end())));
            }
        }));
    }

    /** Pauses, and goes back to the last end of a refresh. */
    public void stepBack() {
        queue(whilePlaying((in, playing) -> {
            paused = true;
            seek(playing, Math.max(1, Beam.refresh(playing.place() - 1)) * Beam.DOTS_PER_REFRESH);
        }));
    }

    /** Pauses, goes to the start of the last torn refresh before one, and lets an action drive the machine from there. */
    public void seekTear(long before, Consumer<Machine> action) {
        queue(whilePlaying((in, playing) -> {
            long torn = playing.rewinder.lastTornBefore(before);
            if (torn < 0) {
                host.notice().accept("No earlier refresh of this run was torn.");
            } else {
                paused = true;
                seek(playing, torn * Beam.DOTS_PER_REFRESH);
                onArrival = action;
            }
        }));
    }

    /** The dot at which the machine stands, or to which it is seeking. */
    public long position() {
        return position;
    }

    /** The furthest dot of the run. */
    public long end() {
        return end;
    }

    /** Writes a save state, and gives a sentence for the user. */
    public CompletableFuture<String> saveState(int number) {
        CompletableFuture<String> news = new CompletableFuture<>();
        queue(whilePlaying((in, playing) -> {
            try {
                in.states.write(
                        number,
                        playing.rewinder.run().recording(),
                        playing.machine().colours());
                news.complete("Saved the state in slot " + number + ".");
            } catch (IOException e) {
                host.notice().accept(String.valueOf(e.getMessage()));
            }
        }));
        return news;
    }

    /** Replays a save state, and plays on from its end. The present run goes on if the state is refused. */
    public void loadState(int number) {
        queue(whilePlaying((in, playing) -> {
            stopLoading();
            try {
                loading = StateReplay.begin(in, number, this::rewinder);
            } catch (IOException e) {
                refuse(number, String.valueOf(e.getMessage()));
            }
        }));
    }

    /** The saved games that a rewind or a state has replaced, newest first. */
    public List<Path> keptSaves() {
        CartridgeSlot in = slot;
        return in == null ? List.of() : in.save.kept();
    }

    /** Makes one of the {@link #keptSaves} the saved game, and resets. */
    public void bringBack(Path keptSave) {
        queue(whilePlaying((in, playing) -> {
            if (in.save.bringBack(keptSave)) {
                reset(in, playing);
            }
        }));
    }

    /** Has every instrument look again, although the machine may not have moved. */
    public void sample() {
        queue(whilePlaying((in, playing) -> moved(playing)));
    }

    public void add(Instrument instrument) {
        queue(() -> {
            instruments.add(instrument);
            if (playback != null && !playback.isSeeking()) {
                instrument.attach(playback.machine());
                instrument.sample(playback.machine());
            }
        });
    }

    public void remove(Instrument instrument) {
        queue(() -> {
            if (instruments.remove(instrument) && playback != null && !playback.isSeeking()) {
                instrument.detach(playback.machine());
            }
        });
    }

    /** The present run as an input script, or else the last one; empty if nothing has run. */
    public CompletableFuture<Optional<String>> recording() {
        CompletableFuture<Optional<String>> text = new CompletableFuture<>();
        queue(() -> text.complete(
                playback == null
                        ? lastRecording
                        : Optional.of(playback.rewinder.run().recording())));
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

    @Override
    protected Pace pace() {
        if (playback == null) {
            return Pace.STILL;
        }
        return playback.isSeeking() || loading != null ? Pace.FLAT_OUT : rewind != null ? Pace.REAL_TIME : super.pace();
    }

    @Override
    protected void tick() {
        Playback playing = Objects.requireNonNull(playback);
        if (loading != null) {
            checkState(loading);
        } else if (playing.isSeeking()) {
            advance(playing);
        } else if (rewind != null) {
            nextDot(0);
            long dot = rewind.dotAt(System.nanoTime());
            if (dot < playing.place()) {
                seek(playing, dot);
            }
        } else {
            playing.goLive();
            playing.machine().runTo(nextDot(playing.machine().dot()));
            moved(playing);
        }
    }

    @Override
    protected void failed(String notice) {
        stopLoading();
        rewind = null;
        host.notice().accept(notice);
    }

    @Override
    protected void publish() {
        Playback playing = playback;
        Status status = Status.EMPTY;
        if (playing != null && slot != null) {
            status = new Status(
                    Optional.of(slot.rom.manifest()),
                    playing.isSeeking()
                            ? published.settings()
                            : playing.rewinder.run().settings(),
                    paused,
                    playing.machine().readsText(),
                    speed,
                    rewind != null,
                    loading == null
                            ? playing.progress()
                            : OptionalInt.of(loading.seek().percent()),
                    playing.meter.rates,
                    playing.meter.busyAt,
                    playing.machine().fault());
        }
        if (!status.equals(published)) {
            published = status;
            host.status().accept(status);
        }
    }

    private Runnable whilePlaying(BiConsumer<CartridgeSlot, Playback> command) {
        return () -> {
            CartridgeSlot in = slot;
            if (in != null && playback != null) {
                command.accept(in, playback);
            }
        };
    }

    /** Queues a command that ends the run, without waiting for the watchdog if the cartridge is lost in a call. */
    private void interrupting(Runnable command) {
        ThreadedMachine running = machine;
        queue(command);
        if (running != null && nanosInTurn() > STALLED_NANOS && running.isRunning()) {
            running.powerOff();
        }
    }

    private void seek(Playback playing, long dot) {
        onArrival = arrived -> {};
        playing.seek(dot);
        machine = playing.machine();
        position = dot;
    }

    private void advance(Playback playing) {
        if (playing.advance()) {
            onArrival.accept(playing.machine());
            onArrival = arrived -> {};
            moved(playing);
        }
    }

    private void checkState(StateReplay state) {
        if (state.seek().advance()) {
            if (state.endsWithItsHash()) {
                loading = null;
                powerOff();
                take(state.seek().rewinder).continueSeek(state.seek());
            } else {
                stopLoading();
                refuse(state.slot(), "its replay does not end with the hash that it states");
            }
        }
    }

    private void refuse(int number, String why) {
        host.notice().accept("Slot " + number + " was not loaded: " + why + ". Nothing has been changed.");
    }

    private void stopLoading() {
        if (loading != null) {
            loading.seek().rewinder.close();
            loading = null;
        }
    }

    private void moved(Playback playing) {
        if (!playing.isSeeking()) {
            position = playing.place();
            end = playing.rewinder.end();
            playing.meter.measure(playing.machine(), paused || speed < 0.1);
            for (int i = 0; i < instruments.size(); i++) {
                instruments.get(i).sample(playing.machine());
            }
        }
    }

    private void reset(CartridgeSlot in, Playback playing) {
        powerOff();
        boolean scripted = !in.options.script().events().isEmpty();
        powerOn(in.start(
                scripted
                        ? in.options.startingSettings(in.rom.manifest())
                        : playing.rewinder.run().settings()));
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

    private Rewinder rewinder(Setup setup, List<Stamped> live) {
        return new Rewinder(setup.out(host.out()), live, ThreadedMachine.Video.THREAD, host.speakers());
    }

    private Playback take(Rewinder rewinder) {
        playback = new Playback(rewinder, Objects.requireNonNull(slot), instruments, hands);
        machine = playback.machine();
        return playback;
    }

    private Playback powerOn(Setup setup) {
        Playback fresh = take(rewinder(setup, List.of()));
        instruments.forEach(instrument -> instrument.attach(fresh.machine()));
        fresh.goLive();
        moved(fresh);
        restartPacing();
        return fresh;
    }

    private void powerOff() {
        stopLoading();
        Playback playing = playback;
        if (playing != null) {
            playback = null;
            machine = null;
            rewind = null;
            playing.leave();
            playing.rewinder.close();
            lastRecording = Optional.of(playing.rewinder.run().recording());
        }
    }
}
