package vblank.host.driving;

import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import vblank.host.timeline.Rerun;
import vblank.host.timeline.Run;
import vblank.host.timeline.Timeline;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;

/** The run that a {@link Player} has in hand, and the steps from one {@link PlayState} to the next. */
final class Playback {
    private final List<Instrument> instruments;
    private final Hands hands;

    final CartridgeSlot slot;
    final Timeline timeline;
    PlayState state = PlayState.LIVE;
    RateMeter meter = new RateMeter(Rates.NONE);

    /** Where a replay was meant to land, until the player goes elsewhere. */
    private long replayedTo;

    /** Takes a run that stands at power-on. */
    Playback(CartridgeSlot slot, Timeline timeline, List<Instrument> instruments, Hands hands) {
        this.slot = slot;
        this.timeline = timeline;
        this.instruments = instruments;
        this.hands = hands;
        hands.runLeft();
        instruments.forEach(instrument -> instrument.attach(timeline.machine()));
        resume();
    }

    /** Takes a run that is on its way to some moment. */
    Playback(CartridgeSlot slot, Seek seek, List<Instrument> instruments, Hands hands) {
        this.slot = slot;
        this.timeline = seek.timeline;
        replayedTo = seek.target;
        this.instruments = instruments;
        this.hands = hands;
        hands.runLeft();
        state = new PlayState.Seeking(seek, PlayState.LIVE);
    }

    /** Where the machine is, or is going. */
    long place() {
        return state instanceof PlayState.Seeking seeking ? seeking.seek().target : timeline.dot();
    }

    /** The beam scans on after a fault, but a mended game should go on from where it was last played. */
    long beforeAnyFault() {
        return timeline.knownFault()
                .map(fault -> Math.max(replayedTo, Math.max(1, fault.refresh() - 1) * Beam.DOTS_PER_REFRESH))
                .map(dot -> Math.min(place(), dot))
                .orElse(place());
    }

    /** @param shown the settings that the status has had so far, which stand while a seek passes through others */
    Status status(boolean paused, double speed, Settings shown, int typist) {
        return new Status(
                Optional.of(slot.rom.manifest()),
                isWatched() ? timeline.run().settings() : shown,
                paused,
                timeline.machine().readsText(typist),
                speed,
                goal() instanceof PlayState.Rewinding,
                // A seek that is over at once shows no progress.
                replay().stream()
                        .mapToInt(Seek::percent)
                        .filter(done -> done > 0)
                        .findAny(),
                timeline.isEdited(),
                slot.savesGame() ? slot.save.whyAside() : Optional.empty(),
                meter.rates,
                meter.busyAt,
                timeline.fault());
    }

    /** Whether the instruments are on the machine. */
    boolean isWatched() {
        return !(state instanceof PlayState.Seeking);
    }

    /** The replay that is under way, if any. */
    Optional<Seek> replay() {
        if (state instanceof PlayState.Loading loading) {
            return Optional.of(loading.seek());
        }
        return state instanceof PlayState.Seeking seeking ? Optional.of(seeking.seek()) : Optional.empty();
    }

    /** The state that the player is in, or will be in once a seek has arrived. */
    PlayState goal() {
        return state instanceof PlayState.Seeking seeking ? seeking.then() : state;
    }

    /** Changes the state without breaking off a seek. */
    void turnTo(PlayState goal) {
        stopLoading();
        state = state instanceof PlayState.Seeking seeking ? new PlayState.Seeking(seeking.seek(), goal) : goal;
    }

    /** In the past only a change of setting forgets the future, so that a stray key or the mouse does not. */
    void send(Event event) {
        if (state instanceof PlayState.Live && (event instanceof Event.Setting || timeline.dot() == timeline.end())) {
            resume();
            timeline.run().send(event);
            hands.given(event);
        } else {
            hands.giveLater(event);
        }
    }

    /** Makes the present the end of the run, and tells the machine what the player has done meanwhile. */
    void resume() {
        if (hands.areAhead()) {
            timeline.forgetFuture();
            Run run = timeline.run();
            hands.catchUp(timeline.liveInput(Long.MAX_VALUE), run.settings()).forEach(run::send);
        }
    }

    /** Starts for a dot, in place of any seek that is under way. */
    void seek(long dot) {
        replayedTo = Math.min(replayedTo, dot);
        leave();
        hands.runLeft();
        state = new PlayState.Seeking(new Seek(timeline, dot), goal());
    }

    /** Lets a question run the past again, and then stands where it was, or goes where the question says. */
    <T> T rerun(Function<Rerun, T> question, DoublePredicate goOn) {
        Rerun rerun = new Rerun(timeline, this::leave, goOn);
        try (rerun) {
            return question.apply(rerun);
        } finally {
            long place = rerun.destination();
            if (rerun.hasMoved()) {
                // In an edited run, an earlier snapshot may lead somewhere else.
                long earliest = timeline.isEdited() ? rerun.snapshotBefore(place) + 1 : 0;
                hands.runLeft();
                state = new PlayState.Seeking(new Seek(timeline, place, earliest), PlayState.LIVE);
                while (state instanceof PlayState.Seeking seeking) {
                    advance(seeking);
                }
            } else if (place != rerun.now) {
                seek(place);
            }
        }
    }

    /** Starts or stops running backwards. */
    void rewind(boolean on) {
        boolean already = goal() instanceof PlayState.Rewinding;
        if (on && !already) {
            var held = new PlayState.Rewinding(System.nanoTime(), Beam.refresh(place() - 1) + 1);
            turnTo(held);
            seek(held.dotAt(held.nanos()));
        } else if (!on && already) {
            turnTo(PlayState.LIVE);
        }
    }

    /** Runs a stretch of a seek, and ends it if it has arrived. */
    void advance(PlayState.Seeking seeking) {
        if (seeking.seek().advance()) {
            meter = new RateMeter(meter.rates);
            meter.measure(timeline.machine(), false);
            seeking.seek().finish(instruments);
            meter.measure(timeline.machine(), true);
            state = seeking.then();
        }
    }

    /** The console itself has failed, so there is no going on with a seek. */
    void giveUp() {
        stopLoading();
        state = PlayState.LIVE;
    }

    /** Ends the run, and gives it as an input script, unless it is edited. */
    Optional<String> close() {
        boolean arrived = isWatched();
        leave();
        timeline.close();
        return arrived
                ? recording()
                : Optional.of(timeline.script(Beam.refresh(place()))).filter(text -> !timeline.isEdited());
    }

    Optional<String> recording() {
        return timeline.isEdited()
                ? Optional.empty()
                : Optional.of(timeline.run().recording());
    }

    private void leave() {
        stopLoading();
        if (isWatched()) {
            instruments.forEach(instrument -> instrument.detach(timeline.machine()));
        }
    }

    private void stopLoading() {
        if (state instanceof PlayState.Loading loading) {
            loading.seek().timeline.close();
            loading.news().cancel(false);
            state = PlayState.LIVE;
        }
    }
}
