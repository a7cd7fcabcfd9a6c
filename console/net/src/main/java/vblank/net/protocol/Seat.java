package vblank.net.protocol;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;

/** One guest, as the host sees it. A method refuses what the guest may not do with an IllegalArgumentException. */
final class Seat {
    private static final int TRIPS_KEPT = 5;

    final Outgoing out;
    final String address;

    /** Empty until the guest has said hello. */
    String ticket = "";

    boolean inBrowser;
    int pad;
    boolean ready;

    /** All the guest's input for the refreshes before this one has come. */
    long sealed;

    long heardAt;

    /** When the game was last not waiting for this guest. */
    long keptUpAt;

    private final Set<Control> held = EnumSet.noneOf(Control.class);
    private final Deque<Integer> roundTrips = new ArrayDeque<>();
    private long allowance = NetLimits.BURST;

    Seat(Connection connection, String address, long now) {
        out = new Outgoing(connection, NetLimits.HOST_TEXT);
        this.address = address;
        heardAt = now;
    }

    boolean isIn() {
        return !ticket.isEmpty();
    }

    boolean plays() {
        return ready && pad > 0;
    }

    /** A console stamps its own input, so the game has to wait for it. A page's is stamped when it comes. */
    boolean isWaitedFor() {
        return plays() && !inBrowser;
    }

    void heard(String text, long now) {
        if (text.length() > NetLimits.GUEST_TEXT) {
            throw new IllegalArgumentException("a message is longer than " + NetLimits.GUEST_TEXT + " bytes");
        }
        allowance = Math.min(NetLimits.BURST, allowance + (now - heardAt) * NetLimits.RATE / 1000);
        allowance -= text.length() + NetLimits.PER_TEXT;
        heardAt = now;
        if (allowance < 0) {
            throw new IllegalArgumentException("messages are coming too fast");
        }
    }

    /** Takes the guest's word that it has no more input for the refreshes before this one. */
    void seal(long refresh, long hostSealed) {
        if (!plays() || refresh < sealed || refresh > hostSealed + NetLimits.AHEAD) {
            throw new IllegalArgumentException("input came out of turn");
        }
        sealed = refresh;
    }

    /** The guest's own event, as its player's. */
    Stamped own(Event event) {
        if (event instanceof Event.Setting || event.player() != 1) {
            throw new IllegalArgumentException("a guest can send only its own player's input");
        } else if (event instanceof Event.Press press) {
            held.add(press.control());
        } else if (event instanceof Event.Release release) {
            held.remove(release.control());
        }
        return new Stamped(sealed, event.by(pad));
    }

    List<Stamped> letGo(long confirmed) {
        return held.stream()
                .map(control -> new Stamped(Math.max(sealed, confirmed), new Event.Release(pad, control)))
                .toList();
    }

    void measured(long roundTrip) {
        roundTrips.add((int) Math.max(1, Math.min(roundTrip, NetLimits.SILENCE)));
        if (roundTrips.size() > TRIPS_KEPT) {
            roundTrips.remove();
        }
    }

    /** The median of the last few, in milliseconds, or 0 before the first. */
    int roundTrip() {
        return roundTrips.stream()
                .sorted()
                .skip(Math.max(0, roundTrips.size() - 1) / 2)
                .findFirst()
                .orElse(0);
    }

    Party.Guest guest() {
        return new Party.Guest(ticket, pad, inBrowser, address, roundTrip());
    }
}
