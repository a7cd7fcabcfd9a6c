package vblank.net.protocol;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.LongSupplier;
import vblank.machine.model.Stamped;
import vblank.net.protocol.Message.Verb;

/** The console whose run is shared. All input passes through it, and it alone says when a refresh's input is final. */
public final class HostPeer extends Peer {
    private static final int TICKS_PER_PING = 30;
    private static final int NOTICEABLE_WAIT = 300;
    private static final String REMOVED = "The host has removed you from the game.";

    private final Seats seats;
    private final long lastRefresh;
    private boolean waitingForAGuest;
    private boolean paused;

    /** Counts resets, so that a guest who comes back knows whether it still has this run. */
    private long run;

    /** The hashes of the refreshes before this one have been sent. */
    private long hashed;

    /** A page cannot stop in the middle of a pass, so it is told that one has ended before this refresh. */
    private long wholePasses;

    /** @param refreshes where the game ends by itself */
    public HostPeer(
            int players, boolean waitForAGuest, OptionalLong refreshes, LongSupplier millis, Party.Listener listener) {
        super(millis, listener);
        seats = new Seats(players);
        waitingForAGuest = waitForAGuest;
        paused = waitForAGuest;
        lastRefresh = refreshes.orElse(Long.MAX_VALUE);
    }

    @Override
    public void begin(SharedRun shared) {
        super.begin(shared);
        // After a reset the guests come back by themselves, as from any break, and are given the new run.
        for (Seat seat : seats.all()) {
            seats.remove(seat);
            seat.out.close();
        }
        run++;
        arrived.clear();
        difference = null;
        runTo(position());
        sealed = position();
        confirmed = sealed;
        hashed = sealed;
        wholePasses = 0;
        takeInput();
    }

    @Override
    public int pad() {
        return 1;
    }

    /** Takes a new connection, from an address that is only shown to the user. */
    public Connection.Listener accept(Connection connection, String address) {
        Seat seat = new Seat(connection, address, millis.getAsLong());
        seats.add(seat);
        if (over) {
            refuse(seat, "The host has ended the game.");
        }
        return new Connection.Listener() {
            @Override
            public void received(String text) {
                hear(seat, text);
            }

            @Override
            public void closed() {
                drop(seat, "has left.");
            }
        };
    }

    /** Sends a guest away for good. */
    public void remove(String ticket) {
        seats.bar(ticket);
        seats.withTicket(ticket).forEach(seat -> refuse(seat, REMOVED));
    }

    @Override
    public boolean tick(boolean pauseWanted) {
        if (paused != (pauseWanted || waitingForAGuest)) {
            paused = !paused;
            tellAll(Verb.PAUSED.of(paused ? 1 : 0));
        }
        dropTheSilent();
        List<Seat> consoles = seats.all().stream().filter(Seat::isWaitedFor).toList();
        if (!waitingForAGuest) {
            seal(consoles.stream().mapToInt(Seat::roundTrip).max().orElse(0)).forEach(this::announce);
        }
        confirmed = consoles.stream().mapToLong(seat -> seat.sealed).reduce(sealed, Math::min);
        takeInput();
        if (!paused && position() < Math.min(lastRefresh, confirmed + mostGuessed())) {
            runTo(position() + 1);
        }
        if (Math.min(position(), confirmed) >= lastRefresh) {
            leave();
        } else {
            report();
        }
        return pauseWanted;
    }

    /** All that has arrived becomes final, and every guest is brought to the refresh at which the host stands. */
    @Override
    public void leave() {
        if (over) {
            return;
        }
        over = true;
        takeInput();
        confirmed = Math.max(confirmed, position());
        timeline().confirm(Long.MAX_VALUE);
        seats.all().stream().filter(Seat::isWaitedFor).forEach(seat -> sendInputSince(seat.sealed, seat));
        tellAll(progress());
        tellAll(Verb.END.of(position()));
        for (Seat seat : seats.all()) {
            seats.remove(seat);
            seat.out.close();
        }
        listener.ended("The game with friends has ended, and its link no longer works.", true, timeline());
    }

    private void hear(Seat seat, String text) {
        try {
            if (seats.has(seat)) {
                seat.heard(text, millis.getAsLong());
            }
            text.lines().takeWhile(line -> seats.has(seat)).forEach(line -> obey(seat, Message.parse(line)));
        } catch (IllegalArgumentException wrong) {
            refuse(seat, "The host has turned you away: " + wrong.getMessage() + ".");
        }
        seats.all().forEach(each -> each.out.flush());
    }

    private void obey(Seat seat, Message message) {
        if (seat.isIn() == (message.verb() == Verb.HELLO)) {
            throw new IllegalArgumentException("hello comes first, and once");
        }
        switch (message.verb()) {
            case HELLO -> welcome(seat, message);
            case READY -> letPlay(seat);
            case TO -> seat.seal(message.number(0), sealed);
            case INPUT -> {
                for (Stamped input : message.events()) {
                    // A page's input goes in at the first refresh that is still open, which is the next that it can
                    // show.
                    seat.seal(seat.inBrowser ? Math.max(seat.sealed, confirmed) : input.refresh(), sealed);
                    Stamped own = seat.own(input.event());
                    arrived.add(own);
                    seats.guests().stream()
                            .filter(other -> seat.inBrowser || !other.equals(seat))
                            .forEach(other -> other.out.add(Message.of(own)));
                }
            }
            case PONG -> seat.measured(millis.getAsLong() - message.number(0));
            case DIFFERS -> {
                if (difference == null) {
                    String sentence = seat.guest().name() + "'s game differs from the host's at refresh "
                            + message.number(0) + ".";
                    differs(sentence);
                    tellAll(message.with(sentence));
                }
            }
            default -> throw new IllegalArgumentException("only a host may say that");
        }
    }

    private void welcome(Seat seat, Message hello) {
        String ticket = hello.text();
        if (!ticket.matches("[0-9a-z]{1,64}")) {
            throw new IllegalArgumentException("hello lacks a ticket");
        }
        // The guest may have noticed a break before the host has.
        seats.withTicket(ticket).forEach(stale -> drop(stale, "has lost the connection."));
        if (seats.isBarred(ticket)) {
            refuse(seat, REMOVED);
        } else if (seats.guests().size() >= NetLimits.GUESTS) {
            refuse(seat, "The game is full: it takes " + NetLimits.GUESTS + " guests.");
        } else {
            seat.inBrowser = hello.number(0) == 1;
            seat.pad = seats.padFor(hello.number(1));
            seat.ticket = ticket;
            boolean hasThisRun = hello.number(2) == run;
            seat.out.add(Verb.PING.of(millis.getAsLong()));
            seat.out.add(who(seat));
            if (!hasThisRun) {
                String header = timeline().script(0).strip().replace('\n', '\t');
                seat.out.add(Verb.RUN.of(run).with(header));
            }
            sendInputSince(hasThisRun ? hello.number(3) : 0, seat);
            seat.out.add(Verb.PAUSED.of(paused ? 1 : 0));
            seat.out.add(Verb.AT.of(position(), confirmed, wholePasses));
        }
    }

    private void letPlay(Seat seat) {
        if (!seat.ready) {
            seat.ready = true;
            seat.sealed = seat.inBrowser ? confirmed : sealed;
            seat.keptUpAt = millis.getAsLong();
            seat.out.add(Verb.PLAY.of(seat.sealed));
            waitingForAGuest = false;
            listener.news(seat.guest().name() + " has joined, from " + seat.address + ".");
        }
    }

    private void sendInputSince(long refresh, Seat seat) {
        seat.out.add(Verb.SINCE.of(refresh));
        timeline().run().inputFrom(refresh).forEach(input -> seat.out.add(Message.of(input)));
        arrived.stream().filter(input -> input.refresh() >= refresh).forEach(input -> seat.out.add(Message.of(input)));
    }

    private void announce(Stamped input) {
        arrived.add(input);
        tellAll(Message.of(input));
    }

    private void tellAll(Message message) {
        seats.guests().forEach(seat -> seat.out.add(message));
    }

    private void dropTheSilent() {
        long now = millis.getAsLong();
        long needed = position() < lastRefresh ? position() + 1 - mostGuessed() : position();
        for (Seat seat : seats.all()) {
            if (!seat.isWaitedFor() || seat.sealed >= needed) {
                seat.keptUpAt = now;
            }
            long patience = seat.plays() ? NetLimits.PLAYER_SILENCE : NetLimits.SILENCE;
            if (now - Math.min(seat.heardAt, seat.keptUpAt) > patience) {
                drop(seat, "has lost the connection.");
            }
        }
    }

    private void refuse(Seat seat, String why) {
        if (seats.has(seat)) {
            // The reason may quote what the guest sent.
            seat.out.add(Verb.REFUSED.of().with(why.substring(0, Math.min(why.length(), 300))));
            drop(seat, "has been sent away.");
        }
    }

    private void drop(Seat seat, String what) {
        if (seats.remove(seat)) {
            seat.out.close();
            seat.letGo(confirmed).forEach(this::announce);
            if (seat.ready) {
                listener.news(seat.guest().name() + " " + what);
            }
        }
    }

    /** Input goes out at once. The rest goes at every second tick, which halves the packets. */
    private void report() {
        if (ticks % 2 == 0) {
            tellAll(progress());
        }
        if (ticks % TICKS_PER_PING == 0) {
            tellAll(Verb.PING.of(millis.getAsLong()));
            seats.guests().forEach(seat -> seat.out.add(who(seat)));
        }
        ticks++;
        List<Seat> guests = seats.guests();
        guests.forEach(seat -> seat.out.flush());
        Optional<String> waiting = guests.stream()
                .filter(seat -> seat.isWaitedFor() && millis.getAsLong() - seat.keptUpAt > NOTICEABLE_WAIT)
                .map(seat -> "Waiting for player " + seat.pad + "\u2026")
                .findFirst();
        show(new Party(
                seats.summary(null),
                waiting.or(() -> Optional.ofNullable(difference)),
                guests.stream().map(Seat::guest).toList()));
    }

    private Message progress() {
        StringJoiner hashes = new StringJoiner(" ");
        for (; hashed < Math.min(position(), confirmed); hashed++) {
            hashes.add(hashAfter(hashed));
            if (timeline().run().trail().passEndedIn(hashed)
                    || timeline().fault().isPresent()) {
                wholePasses = hashed + 1;
            }
        }
        return Verb.AT.of(position(), confirmed, wholePasses).with(hashes.toString());
    }

    private Message who(Seat seat) {
        return Verb.WHO.of(seat.pad, seat.roundTrip()).with(seats.summary(seat));
    }
}
