package vblank.host.driving;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import vblank.machine.model.Event;
import vblank.machine.threads.ThreadedMachine;

/**
 * The run that a {@link Player} has in hand, and its place in time: at the end, where it takes input and saves, or
 * somewhere before that. It belongs to the player's thread.
 */
final class Playback {
    final Rewinder rewinder;
    private final CartridgeSlot slot;
    private final List<Instrument> instruments;
    private final HeldInput hands;

    RateMeter meter = new RateMeter();
    private @Nullable Seek seek;
    private boolean live;

    /** It starts with no instruments attached, and is not live. */
    Playback(Rewinder rewinder, CartridgeSlot slot, List<Instrument> instruments, HeldInput hands) {
        this.rewinder = rewinder;
        this.slot = slot;
        this.instruments = instruments;
        this.hands = hands;
    }

    ThreadedMachine machine() {
        return rewinder.run().machine();
    }

    /** Makes the present the end of the run, and plays on from it. */
    void goLive() {
        if (!live) {
            live = true;
            rewinder.forgetFuture();
            hands.catchUp(rewinder.liveInput()).forEach(rewinder.run()::send);
            slot.startSaving(machine());
        }
    }

    /** In the past only a change of setting forgets the future, so that a stray key or the mouse does not. */
    void send(Event event) {
        if (seek == null && (live || event instanceof Event.Setting || machine().dot() == rewinder.end())) {
            goLive();
            rewinder.run().send(event);
        }
    }

    /** Starts for a dot, in place of any seek that is under way. */
    void seek(long dot) {
        leave();
        seek = new Seek(rewinder, dot);
    }

    /** Takes the instruments and the saved game off the machine. */
    void leave() {
        if (seek == null) {
            instruments.forEach(instrument -> instrument.detach(machine()));
        }
        slot.stopSaving(machine());
        live = false;
    }

    /** Takes over a seek that has begun on a machine with no instruments. */
    void continueSeek(Seek begun) {
        seek = begun;
    }

    /** Runs a stretch of the seek. True if it has arrived. */
    boolean advance() {
        Seek going = Objects.requireNonNull(seek);
        if (going.advance()) {
            seek = null;
            meter = new RateMeter();
            meter.measure(machine(), false);
            going.finish(instruments);
            meter.measure(machine(), true);
        }
        return seek == null;
    }

    boolean isSeeking() {
        return seek != null;
    }

    /** Where the machine is, or is going. */
    long place() {
        return seek == null ? machine().dot() : seek.target;
    }

    /** Empty for a seek that is over at once. */
    OptionalInt progress() {
        return seek == null || seek.percent() == 0 ? OptionalInt.empty() : OptionalInt.of(seek.percent());
    }
}
