package vblank.net.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import vblank.host.driving.Company;
import vblank.host.timeline.Timeline;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;

/**
 * What a host and a guest both do: rollback. A console runs on without waiting for the others' input, and so guesses that
 * they still hold what they held. Input that arrives for a past refresh goes into the timeline, which runs again from there.
 */
abstract class Peer implements Company {
    /** How far a console runs beyond the last confirmed refresh. Then it waits. */
    static final int MOST_GUESSED = 30;

    static final double REFRESH_MILLIS = 1000.0 / Beam.REFRESHES_PER_SECOND;

    private static final int MOST_DELAY = 3;

    /** With escapes, this much typing still fits a message. */
    private static final int MOST_TYPED = 200;

    final LongSupplier millis;
    final Party.Listener listener;

    /** What the player here has done since the last {@link #seal}. */
    final List<Event> done = new ArrayList<>();

    /** Input that the timeline has not been given yet. It is gathered, so that a tick has one rollback at most. */
    final List<Stamped> arrived = new ArrayList<>();

    /** Everybody's input for the refreshes before this one is final. */
    long confirmed;

    /** This console's own is. */
    long sealed;

    long ticks;
    boolean over;

    /** The sentence that says where this run's hashes first differed. */
    @Nullable
    String difference;

    private @Nullable SharedRun shared;
    private @Nullable Party shown;

    Peer(LongSupplier millis, Party.Listener listener) {
        this.millis = millis;
        this.listener = listener;
    }

    @Override
    public void begin(SharedRun run) {
        shared = run;
    }

    @Override
    public void send(Event event) {
        if (event instanceof Event.Type type && type.text().length() > MOST_TYPED) {
            send(new Event.Type(type.text().substring(0, MOST_TYPED)));
            send(new Event.Type(type.text().substring(MOST_TYPED)));
            return;
        }
        if (event instanceof Event.Mouse) {
            // An update sees only the last place.
            done.removeIf(Event.Mouse.class::isInstance);
        }
        done.add(event.by(1));
    }

    @Override
    public boolean isOver() {
        return over;
    }

    final SharedRun shared() {
        return Objects.requireNonNull(shared);
    }

    final Timeline timeline() {
        return shared().timeline();
    }

    /** The refresh that is to run next. */
    final long position() {
        return timeline().machine().nextRefresh();
    }

    final void runTo(long refresh) {
        timeline().advance(refresh * Beam.DOTS_PER_REFRESH);
    }

    /** A cartridge that has no snapshots would take too long to roll back, so it waits for input instead. */
    int mostGuessed() {
        return timeline().goesBackQuickly() ? MOST_GUESSED : 0;
    }

    /**
     * Stamps what the player has done. On a long line that is for a refresh a little ahead, which hides a fifth of the way
     * to the others and so shortens their guesses. Where there is no guessing it has to hide the way there and back.
     */
    final List<Stamped> seal(int roundTrip) {
        double refreshes = roundTrip / REFRESH_MILLIS;
        long delay = mostGuessed() == 0 && roundTrip > 0
                ? Math.min(MOST_GUESSED, Math.round(refreshes) + 4)
                : Math.min(MOST_DELAY, (long) (refreshes / 2 / 5));
        long stamp = Math.max(sealed, position() + delay);
        sealed = Math.max(sealed, position() + delay + 1);
        List<Stamped> stamped =
                done.stream().map(event -> new Stamped(stamp, event)).toList();
        done.clear();
        return stamped;
    }

    /** Gives the timeline what has arrived, and rolls back if that is late. */
    final void takeInput() {
        List<Stamped> events = List.copyOf(arrived);
        arrived.clear();
        if (events.stream()
                .anyMatch(event ->
                        event.refresh() * Beam.DOTS_PER_REFRESH < timeline().end())) {
            shared().jump(() -> timeline().insert(events));
        } else {
            timeline().insert(events);
        }
        timeline().confirm(confirmed);
    }

    /** As it is sent. Each covers all the refreshes before it too, so a difference that slips by is seen in the next. */
    final String hashAfter(long refresh) {
        return Integer.toHexString((int) timeline().run().trail().hashAfter(refresh));
    }

    final void differs(String sentence) {
        if (difference == null) {
            difference = sentence;
            listener.differed(sentence, timeline().run().recording());
        }
    }

    final void show(Party party) {
        if (!party.equals(shown)) {
            shown = party;
            listener.changed(party);
        }
    }
}
