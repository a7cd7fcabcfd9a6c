package vblank.host.driving;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.cartridge.rom.Rom;
import vblank.host.save.SaveStates;
import vblank.host.script.ReplayCheck;
import vblank.host.timeline.Rerun;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;

/** Holds the {@link Player}'s cartridge and its run, and swaps them for others. It belongs to the player's thread. */
final class Deck {
    private final Player.Host host;
    final List<Instrument> instruments = new ArrayList<>();
    final Hands hands = new Hands();

    /** Any thread may read this. */
    volatile @Nullable CartridgeSlot slot;

    @Nullable
    Playback playback;

    Optional<String> lastRecording = Optional.empty();
    Consumer<String> runEnded = recording -> {};

    final Sharing sharing;

    Deck(Player player, Player.Host host) {
        this.host = host;
        sharing = new Sharing(player, this, host);
    }

    void insert(Launch launch) {
        hands.startAfresh();
        Options options = launch.options();
        Timeline fresh = powerOn(
                plug(launch, host.dataFolder()),
                options.startingSettings(launch.rom().manifest()));
        ReplayCheck.notes(options.script(), launch.rom()).forEach(host.notice());
        ReplayCheck.watch(options.script(), fresh.setup(), fresh.machine(), host.notice());
    }

    /** Takes a guest's cartridge, which waits at power-on for {@link #restart}. */
    void visit(Launch launch) {
        hands.startAfresh();
        powerOn(plug(launch, host.dataFolder().resolve("visits")), Settings.DEFAULT);
    }

    void restart(CartridgeSlot in, Script header) {
        powerOff();
        playback = new Playback(in, in.start(header), instruments, hands);
    }

    void send(Event event) {
        if (sharing.isOn()) {
            sharing.send(event);
        } else if (playback != null) {
            playback.send(event);
        } else {
            hands.given(event);
        }
    }

    void reload(Playback playing, Rom rom, boolean replay) {
        boolean sameWishes =
                rom.manifest().settings().equals(playing.slot.rom.manifest().settings());
        Settings settings = playing.timeline.run().settings();
        long place = playing.beforeAnyFault();
        CartridgeSlot in = plug(playing.slot.launch.with(rom), host.dataFolder());
        if (!sameWishes) {
            hands.startAfresh();
            powerOn(in, in.launch.options().startingSettings(rom.manifest()));
        } else if (replay) {
            in.save.doubtNextChange();
            playback = new Playback(in, new Seek(playing.timeline.rebuilt(rom, in), place), instruments, hands);
        } else {
            powerOn(in, settings);
        }
    }

    boolean redefine(Playback playing, Rom rom, Predicate<Cartridge> swapCode, boolean paused) {
        sharing.end();
        if (playing.timeline.machine().cartridge().filter(swapCode).isEmpty()) {
            reload(playing, rom, true);
            return false;
        }
        playing.slot.rom = rom;
        playing.timeline.redefined(rom);
        if (playing.timeline.machine().stuckAt().isPresent()) {
            // A call that is under way keeps its old code. Going back starts it again.
            playing.seek(playing.beforeAnyFault() - Beam.DOTS_PER_REFRESH);
        } else if (paused || playing.timeline.fault().isPresent()) {
            playing.seek(playing.beforeAnyFault());
        }
        return true;
    }

    /** The last argument runs before the answer is given, so that whoever gets it sees where the run stands. */
    <T> void answer(
            Function<Rerun, T> question,
            DoubleConsumer progress,
            CompletableFuture<T> answer,
            boolean paused,
            Consumer<Playback> arrived) {
        Playback playing = playback;
        try {
            if (sharing.isOn()) {
                answer.completeExceptionally(new IllegalStateException("A game with friends cannot be run again."));
            } else if (paused && !answer.isDone() && playing != null && playing.state instanceof PlayState.Live) {
                T found = playing.rerun(question, part -> {
                    progress.accept(part);
                    return !answer.isDone();
                });
                arrived.accept(playing);
                answer.complete(found);
            }
        } catch (RuntimeException failed) {
            answer.completeExceptionally(failed);
        } finally {
            answer.cancel(false);
        }
    }

    void reset(Playback playing) {
        if (!sharing.allowsReset()) {
            return;
        }
        // No more input can come for a shared run that ends here, so its last saves are final.
        playing.timeline.confirm(Long.MAX_VALUE);
        CartridgeSlot in = playing.slot;
        Options options = in.launch.options();
        Settings settings = playing.timeline.run().settings();
        powerOff();
        in.save.rejoin();
        if (!options.script().events().isEmpty()) {
            hands.startAfresh();
            settings = options.startingSettings(in.rom.manifest());
        }
        powerOn(in, settings);
        sharing.afterReset();
    }

    /** Gives a sentence for the user. A failure is a notice, and gives none. */
    Optional<String> saveState(Playback playing, int number) {
        try {
            playing.slot.states.write(number, playing.timeline);
            return Optional.of("Saved the state in slot " + number + ".");
        } catch (IOException e) {
            host.notice().accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** Starts to replay a save state beside the present run. */
    void beginLoading(Playback playing, int number, CompletableFuture<String> news) {
        if (!sharing.allowsTimeTravel()) {
            news.cancel(false);
            return;
        }
        try {
            SaveStates.State saved = playing.slot.states.read(number, playing.slot.rom);
            playing.turnTo(new PlayState.Loading(new Seek(playing.slot.replay(saved), saved.dot()), saved, news));
        } catch (IOException e) {
            refuse(number, e);
            news.cancel(false);
        }
    }

    void finishLoading(Playback playing, PlayState.Loading loading) {
        Seek seek = loading.seek();
        seek.timeline.advance(seek.target);
        try {
            String news = loading.saved().verdict(seek.timeline.run().hash());
            playing.state = PlayState.LIVE;
            powerOff();
            playback = new Playback(playing.slot, seek, instruments, hands);
            loading.news().complete(news);
        } catch (IOException e) {
            refuse(loading.saved().slot(), e);
            playing.turnTo(PlayState.LIVE);
        }
    }

    void eject() {
        sharing.end();
        powerOff();
        Optional.ofNullable(slot).ifPresent(CartridgeSlot::close);
        slot = null;
    }

    void add(Instrument instrument) {
        instruments.add(instrument);
        watched().ifPresent(instrument::attach);
        watched().ifPresent(instrument::sample);
    }

    void remove(Instrument instrument) {
        if (instruments.remove(instrument)) {
            watched().ifPresent(instrument::detach);
        }
    }

    /** The machine, if the instruments are on it. */
    private Optional<Machine> watched() {
        return Optional.ofNullable(playback).filter(Playback::isWatched).map(playing -> playing.timeline.machine());
    }

    private void refuse(int number, IOException why) {
        host.notice().accept("Slot " + number + " was not loaded: " + why.getMessage() + ". Nothing has been changed.");
    }

    private CartridgeSlot plug(Launch launch, Path dataFolder) {
        eject();
        CartridgeSlot in = new CartridgeSlot(launch, dataFolder, host);
        slot = in;
        return in;
    }

    private Timeline powerOn(CartridgeSlot in, Settings settings) {
        playback = new Playback(in, in.start(settings), instruments, hands);
        return playback.timeline;
    }

    private void powerOff() {
        Playback playing = playback;
        if (playing != null) {
            playback = null;
            lastRecording = playing.close();
            lastRecording.ifPresent(runEnded);
        }
    }
}
