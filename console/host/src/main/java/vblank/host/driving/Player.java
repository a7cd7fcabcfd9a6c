package vblank.host.driving;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.cartridge.rom.Rom;
import vblank.host.save.SaveStates;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.sound.AudioSink;
import vblank.machine.threads.ThreadedMachine;

/** Plays one cartridge in real time. Each command is a step of its {@link Deck} or its {@link Playback}, on the player's own thread. */
public final class Player extends Driver {
    private static final long STALLED_NANOS = 500_000_000;

    /**
     * The player's surroundings. The callbacks may come on any thread.
     *
     * @param out where cartridges print
     * @param status gets each change of status
     * @param notice gets warnings for the user
     * @param fault gets each fault once, however often it is rewound over
     */
    public record Host(
            Path dataFolder,
            List<? extends AudioSink> speakers,
            PrintStream out,
            Consumer<Status> status,
            Consumer<String> notice,
            Consumer<Fault> fault) {}

    private final Host host;

    private final Deck deck;

    // Written by the player's thread. Others read the machine only to break into one that is stuck.
    private volatile @Nullable ThreadedMachine machine;
    private volatile long position;
    private volatile long end;

    /** Commands that will end the run. A state may claim to be years long, and must not keep them waiting. */
    private final AtomicInteger interruptions = new AtomicInteger();

    private Status published = Status.EMPTY;

    public Player(Host host) {
        this.host = host;
        deck = new Deck(this, host);
        start();
    }

    /** Powers a cartridge on, at full speed, in place of the one that was in. */
    public void insert(Launch launch) {
        swap(() -> {
            paused = false;
            speed = 1;
            deck.insert(launch);
        });
    }

    /** Swaps in a new build. With replay, the input so far is played again at top speed. */
    public void reload(Rom rom, boolean replay) {
        swap(whilePlaying(playing -> deck.reload(playing, rom, replay)));
    }

    /**
     * Swaps in a new build and keeps the game's state, if the action can give the running cartridge the new code. Otherwise
     * it replays. The answer says whether the state was kept.
     */
    public CompletableFuture<Boolean> redefine(Rom rom, Predicate<Cartridge> swapCode) {
        cancelSearch();
        return ask(playing -> deck.redefine(playing, rom, swapCode, paused));
    }

    /** Powers off and on again, keeping the settings. */
    public void reset() {
        swap(whilePlaying(deck::reset));
    }

    public void eject() {
        swap(deck::eject);
    }

    /** Passes on a pad, mouse or setting event. */
    public void send(Event event) {
        if (event instanceof Event.Setting) {
            queueAtRest(() -> deck.send(event));
        } else {
            queue(() -> deck.send(event));
        }
    }

    public Sharing sharing() {
        return deck.sharing;
    }

    /** Runs far enough for most games to have a picture, and then stands still until something is ready. */
    public void holdUntil(CompletableFuture<?> ready) {
        queue(whilePlaying(playing -> playing.timeline.drive(booting -> booting.run(3))));
        queue(() -> {
            ready.join();
            restartPacing();
        });
    }

    /** Pauses, then lets an action drive the machine, as far as it likes. */
    public void step(Consumer<Machine> action) {
        cancelSearch();
        queueAtRest(whileAlone(playing -> {
            paused = true;
            playing.timeline.drive(action);
            moved(playing);
        })::run);
    }

    /** Runs the game backwards for as long as this is on. Then it plays on from there, unless it is paused. */
    public void rewind(boolean on) {
        queueUrgent(whileAlone(playing -> playing.rewind(on)));
    }

    /** Pauses, and goes to a dot of the run. What came later is kept until the game plays on. */
    public void seek(long dot) {
        seek(playing -> Math.min(dot, playing.timeline.end()));
    }

    /** Pauses, and goes back to the last end of a refresh. */
    public void stepBack() {
        seek(playing -> Beam.refresh(playing.place() - 1) * Beam.DOTS_PER_REFRESH);
    }

    /** Asks a question of a paused run. Cancelling the answer stops the search, as does any move in time. */
    public <T> CompletableFuture<T> why(Function<Rerun, T> question, DoubleConsumer progress) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        queueSearch(answer, () -> deck.answer(question, progress, answer, paused, this::arrived));
        return answer;
    }

    /** The last torn refresh before this one, or -1. */
    public CompletableFuture<Long> lastTornBefore(long refresh) {
        return ask(playing -> playing.timeline.lastTornBefore(refresh));
    }

    /** The dot at which the machine stands, or to which it is seeking. */
    public long position() {
        return position;
    }

    /** The furthest dot of the run. */
    public long end() {
        return end;
    }

    /** The save states of the cartridge that is in. */
    public Optional<SaveStates> states() {
        return Optional.ofNullable(deck.slot).map(in -> in.states);
    }

    /** Writes a save state, and gives a sentence for the user. A failure is a notice, and gives none. */
    public CompletableFuture<Optional<String>> saveState(int number) {
        return ask(playing -> deck.saveState(playing, number));
    }

    /** Replays a save state, plays on from its end, and gives a sentence. The present run goes on if it is refused. */
    public CompletableFuture<String> loadState(int number) {
        CompletableFuture<String> news = new CompletableFuture<>();
        queueAtRest(() -> Optional.ofNullable(deck.playback)
                .ifPresentOrElse(playing -> deck.beginLoading(playing, number, news), () -> news.cancel(false)));
        return news;
    }

    /** The copies of the saved game that have been kept, newest first. */
    public List<Path> keptSaves() {
        return Optional.ofNullable(deck.slot).map(in -> in.save.kept()).orElse(List.of());
    }

    /** Makes a save file, such as one of the {@link #keptSaves}, the saved game, and resets. */
    public void bringBack(Path saveFile) {
        swap(whilePlaying(playing -> {
            if (playing.slot.save.bringBack(saveFile)) {
                deck.reset(playing);
            }
        }));
    }

    /** Finds out whether another window has saved this game meanwhile. The status tells. */
    public void lookAtSave() {
        queue(whilePlaying(playing -> playing.slot.save.lookForOthers()));
    }

    /** Has every instrument look again, although the machine may not have moved. */
    public void sample() {
        queue(whilePlaying(this::moved));
    }

    public void add(Instrument instrument) {
        queue(() -> deck.add(instrument));
    }

    public void remove(Instrument instrument) {
        queue(() -> deck.remove(instrument));
    }

    /** The present run as an input script, or else the last one; empty if nothing has run, or the run is edited. */
    public CompletableFuture<Optional<String>> recording() {
        CompletableFuture<Optional<String>> text = new CompletableFuture<>();
        queueAtRest(() -> text.complete(deck.playback == null ? deck.lastRecording : deck.playback.recording()));
        return text;
    }

    /** Powers off, writes the saved game and ends the thread. */
    @Override
    public void close() {
        eject();
        super.close();
    }

    /** From now on, gives each run that ends to this, as an input script. */
    public void whenARunEnds(Consumer<String> listener) {
        queue(() -> deck.runEnded = listener);
    }

    @Override
    protected Pace pace() {
        Playback playback = deck.playback;
        if (playback == null) {
            return Pace.STILL;
        }
        return playback.replay().isPresent()
                ? Pace.FLAT_OUT
                : playback.state instanceof PlayState.Rewinding || deck.sharing.isOn() ? Pace.REAL_TIME : super.pace();
    }

    @Override
    protected void tick() {
        Playback playing = Objects.requireNonNull(deck.playback);
        if (playing.state instanceof PlayState.Seeking seeking) {
            playing.advance(seeking);
            moved(playing);
        } else if (playing.state instanceof PlayState.Rewinding held) {
            nextDot(0);
            long dot = held.dotAt(System.nanoTime());
            if (dot < playing.place()) {
                playing.seek(dot);
            }
        } else if (playing.state instanceof PlayState.Loading loading) {
            if (interruptions.get() > 0) {
                playing.turnTo(PlayState.LIVE);
            } else if (loading.seek().advance()) {
                deck.finishLoading(playing, loading);
            }
        } else if (deck.sharing.isOn()) {
            nextDot(0);
            deck.sharing.tick();
            moved(playing);
        } else {
            playing.resume();
            playing.timeline.advance(nextDot(playing.timeline.dot()));
            moved(playing);
        }
    }

    @Override
    protected void failed(String notice) {
        Optional.ofNullable(deck.playback).ifPresent(Playback::giveUp);
        deck.sharing.giveUp();
        host.notice().accept(notice);
    }

    @Override
    protected void publish() {
        Playback playing = deck.playback;
        machine = playing == null ? null : playing.timeline.machine();
        Status status = Status.EMPTY;
        if (playing != null) {
            position = playing.place();
            end = playing.timeline.end();
            status = playing.status(paused, speed, published.settings(), deck.sharing.typist());
        }
        if (!status.equals(published)) {
            published = status;
            host.status().accept(status);
        }
    }

    private Runnable whilePlaying(Consumer<Playback> command) {
        return () -> Optional.ofNullable(deck.playback).ifPresent(command);
    }

    private Runnable whileAlone(Consumer<Playback> command) {
        return () -> Optional.ofNullable(deck.playback)
                .filter(playing -> deck.sharing.allowsTimeTravel())
                .ifPresent(command);
    }

    /** Asks once any seek has arrived. With no cartridge in, the answer is cancelled. */
    private <T> CompletableFuture<T> ask(Function<Playback, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        queueAtRest(() -> {
            try {
                whilePlaying(playing -> answer.complete(question.apply(playing)))
                        .run();
            } finally {
                answer.cancel(false);
            }
        });
        return answer;
    }

    /** Queues a command that ends the run, without waiting for the watchdog if the cartridge is lost in a call. */
    private void swap(Runnable command) {
        ThreadedMachine running = machine;
        interruptions.incrementAndGet();
        queueUrgent(() -> {
            interruptions.decrementAndGet();
            command.run();
            whilePlaying(this::moved).run();
            restartPacing();
        });
        if (running != null && nanosInTurn() > STALLED_NANOS && running.isRunning()) {
            running.powerOff();
        }
    }

    private void seek(ToLongFunction<Playback> dot) {
        queueUrgent(whileAlone(playing -> {
            paused = true;
            playing.seek(Math.max(Beam.DOTS_PER_REFRESH, dot.applyAsLong(playing)));
        }));
    }

    private void arrived(Playback playing) {
        moved(playing);
        publish();
    }

    private void moved(Playback playing) {
        if (playing.isWatched()) {
            position = playing.place();
            end = playing.timeline.end();
            playing.meter.measure(playing.timeline.machine(), paused || speed < 0.1);
            for (int i = 0; i < deck.instruments.size(); i++) {
                deck.instruments.get(i).sample(playing.timeline.machine());
            }
        }
    }
}
