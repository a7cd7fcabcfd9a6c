package vblank.net.protocol;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import vblank.api.Console;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;
import vblank.net.protocol.Message.Verb;

/** A console that has joined a host's run. It keeps in step with the host's clock, and calls again if the line breaks. */
public final class GuestPeer extends Peer {
    /** So many refreshes are replayed in a tick while it catches up. Their hashes have to fit the run's trail. */
    private static final int STRETCH = 120;

    /** One who only watches stays this far behind the confirmed input, and so never has to guess. */
    private static final int WATCHING_LAG = 4;

    private static final int BETWEEN_CALLS = 500;
    private static final int DEAD_LINE = 4000;

    private final Function<Connection.Listener, Connection> dial;
    private final String ticket;
    private final Deque<Stamped> script;
    private final Set<Event> held = new LinkedHashSet<>();
    private final NavigableMap<Long, String> hostsHashes = new TreeMap<>();
    private final Drift drift = new Drift();

    private @Nullable Call call;
    private long calledAt = -BETWEEN_CALLS;
    private long heardAt;

    /** Counted, not timed, so that a laptop that has slept calls again when it wakes. */
    private int silentTicks;

    // What the host has said.
    private long run;
    private int pad;
    private int roundTrip;
    private String summary = "";
    private long hostAt;
    private long hostAtMillis;
    private boolean paused;

    private boolean hasDiffered;

    /** One connection. Once it has been replaced, nothing on it counts. */
    private final class Call implements Connection.Listener {
        final Outgoing out = new Outgoing(dial.apply(this), NetLimits.GUEST_TEXT);
        boolean welcomed;
        boolean ready;
        boolean playing;

        @Override
        public void received(String text) {
            try {
                text.lines().takeWhile(line -> equals(call)).forEach(line -> obey(this, Message.parse(line)));
            } catch (IllegalArgumentException wrong) {
                end(position(), "The host has sent something that makes no sense: " + wrong.getMessage() + ".", false);
            }
        }

        @Override
        public void closed() {
            if (equals(call)) {
                hangUp();
            }
        }
    }

    /**
     * @param dial starts a connection to the host
     * @param ticket digits and small letters that no other guest will think of
     * @param script player 1's input, which goes to whichever pad this guest gets
     */
    public GuestPeer(
            Function<Connection.Listener, Connection> dial,
            String ticket,
            List<Stamped> script,
            LongSupplier millis,
            Party.Listener listener) {
        super(millis, listener);
        this.dial = dial;
        this.ticket = ticket;
        this.script = new ArrayDeque<>(script);
        this.script.removeIf(input -> input.event().player() != 1 || input.event() instanceof Event.Setting);
        if (this.script.size() < script.size()) {
            listener.news("Note: a guest's script plays player 1's input only. Its other lines are left out.");
        }
    }

    @Override
    public void begin(SharedRun shared) {
        super.begin(shared);
        heardAt = millis.getAsLong();
    }

    @Override
    public int pad() {
        return pad;
    }

    @Override
    public void send(Event event) {
        hold(event.by(1));
        if (isPlaying()) {
            super.send(event);
        }
    }

    @Override
    public boolean tick(boolean pauseWanted) {
        keepCalling();
        if (run > 0 && !over) {
            move();
            compareHashes();
        }
        Call line = call;
        if (line != null) {
            if (line.welcomed && !line.ready && position() + 2 * WATCHING_LAG >= Math.min(hostAt, confirmed)) {
                line.ready = true;
                line.out.add(Verb.READY.of());
            }
            if (isPlaying() && (ticks++ % 2 == 0 || !line.out.isEmpty())) {
                line.out.add(Verb.TO.of(sealed));
            }
            line.out.flush();
        }
        if (!over) {
            show(new Party(summary, trouble(), List.of()));
        }
        return paused;
    }

    @Override
    public void leave() {
        end(position(), "You have left the game.", true);
    }

    @Override
    int mostGuessed() {
        return pad == 0 ? 0 : super.mostGuessed();
    }

    private boolean isPlaying() {
        return call != null && call.playing && pad > 0;
    }

    /** The host lets go of a dropped guest's buttons, so those that are still down are pressed again on its return. */
    private void hold(Event event) {
        if (event instanceof Event.Release release) {
            held.remove(new Event.Press(release.control()));
        } else if (event instanceof Event.Press) {
            held.add(event);
        }
    }

    private void keepCalling() {
        long now = millis.getAsLong();
        if (++silentTicks * REFRESH_MILLIS > NetLimits.SILENCE) {
            end(position(), "The host has gone: it has not answered for 10 seconds.", false);
        } else if (call != null && now - Math.max(heardAt, calledAt) > DEAD_LINE) {
            hangUp();
        } else if (call == null && now - calledAt >= BETWEEN_CALLS) {
            calledAt = now;
            call = new Call();
            call.out.add(Verb.HELLO.of(0, run == 0 ? 1 : pad, run, confirmed).with(ticket));
        }
    }

    private void hangUp() {
        Optional.ofNullable(call).ifPresent(line -> line.out.close());
        call = null;
        done.clear();
    }

    private void obey(Call line, Message message) {
        silentTicks = 0;
        heardAt = millis.getAsLong();
        switch (message.verb()) {
            case PING -> {
                line.out.add(Verb.PONG.of(message.number(0)));
                line.out.flush();
            }
            case WHO -> {
                if (message.number(0) == 1 || message.number(0) > Console.PLAYERS) {
                    throw new IllegalArgumentException("there is no such pad for a guest");
                }
                pad = (int) message.number(0);
                roundTrip = (int) Math.min(message.number(1), NetLimits.SILENCE);
                summary = message.text();
            }
            case RUN -> {
                shared().restart(Script.parse(message.text().replace('\t', '\n'), "the header"));
                run = message.number(0);
                confirmed = 0;
                hostAt = 0;
                difference = null;
                hasDiffered = false;
                arrived.clear();
                hostsHashes.clear();
            }
            case SINCE -> {
                takeInput();
                shared().jump(() -> timeline().withdraw(message.number(0)));
            }
            case INPUT -> arrived.addAll(message.events());
            case AT -> {
                line.welcomed = true;
                hostAt = message.number(0);
                hostAtMillis = heardAt;
                confirmed = message.number(1);
                List<String> hashes = message.text().isEmpty()
                        ? List.of()
                        : List.of(message.text().split(" "));
                long refresh = Math.min(hostAt, confirmed) - hashes.size();
                for (String hash : hashes) {
                    hostsHashes.put(refresh++, hash);
                }
            }
            case PAUSED -> paused = message.number(0) == 1;
            case PLAY -> {
                line.playing = true;
                sealed = message.number(0);
                done.addAll(pad > 0 ? held : Set.of());
                listener.news(pad > 0 ? "You are player " + pad + "." : "Every pad is taken, so you are watching.");
            }
            case DIFFERS -> differs(message.text());
            case END -> end(message.number(0), "The host has ended the game.", true);
            case REFUSED -> end(position(), message.text(), false);
            default -> throw new IllegalArgumentException("only a guest may say that");
        }
    }

    private void move() {
        long settled = Math.min(hostAt, confirmed);
        sendInput();
        if (position() + MOST_GUESSED < settled) {
            shared().jump(() -> {
                timeline().beginSeek(settled * Beam.DOTS_PER_REFRESH);
                runTo(Math.min(settled, position() + STRETCH));
                timeline().endSeek();
            });
        } else if (paused) {
            // Everybody looks at the picture that the host has stopped on.
            goTo(Math.min(hostAt, confirmed + mostGuessed()));
        } else {
            double since = Math.min((double) (millis.getAsLong() - hostAtMillis), 4 * REFRESH_MILLIS);
            double place = pad == 0 ? settled - WATCHING_LAG : hostAt + roundTrip / REFRESH_MILLIS / 2;
            int steps = drift.steps(place + since / REFRESH_MILLIS - (position() + 1));
            runTo(Math.min(position() + steps, confirmed + mostGuessed()));
        }
    }

    private void sendInput() {
        if (call != null && isPlaying()) {
            long open = sealed;
            List<Stamped> live = seal(roundTrip);
            List<Stamped> own = new ArrayList<>();
            while (!script.isEmpty() && script.element().refresh() < sealed) {
                Stamped line = script.remove();
                hold(line.event());
                own.add(new Stamped(Math.max(open, line.refresh()), line.event()));
            }
            own.addAll(live);
            for (Stamped input : own) {
                call.out.add(Message.of(input));
                arrived.add(new Stamped(input.refresh(), input.event().by(pad)));
            }
        }
        takeInput();
    }

    private void goTo(long refresh) {
        if (refresh < position() || refresh > position() + STRETCH) {
            shared().seek(refresh * Beam.DOTS_PER_REFRESH);
        } else {
            runTo(refresh);
        }
    }

    private void compareHashes() {
        NavigableMap<Long, String> due = hostsHashes.headMap(Math.min(position(), confirmed), false);
        // After one long leap, the trail no longer reaches back to the oldest.
        due.headMap(Beam.refresh(timeline().end()) - 2 * STRETCH).clear();
        due.forEach((refresh, hash) -> {
            if (!hasDiffered && !hash.equals(hashAfter(refresh))) {
                hasDiffered = true;
                differs("Your game differs from the host's at refresh " + refresh + ".");
                Optional.ofNullable(call).ifPresent(line -> line.out.add(Verb.DIFFERS.of(refresh)));
            }
        });
        due.clear();
    }

    private Optional<String> trouble() {
        if (call == null || !call.welcomed || millis.getAsLong() - heardAt > BETWEEN_CALLS) {
            return Optional.of(run == 0 ? "Calling the host\u2026" : "The host is not answering. Trying again\u2026");
        } else if (!call.ready) {
            return Optional.of("Catching up with the game: " + 100 * position() / Math.max(1, hostAt) + "%");
        }
        return Optional.ofNullable(difference);
    }

    /** Leaves the run standing at a refresh before which all its input is final. */
    private void end(long refresh, String sentence, boolean asPlanned) {
        if (!over) {
            over = true;
            takeInput();
            goTo(Math.min(refresh, confirmed));
            compareHashes();
            hangUp();
            timeline().forgetFuture();
            timeline().confirm(Long.MAX_VALUE);
            listener.ended(sentence, asPlanned, timeline());
        }
    }
}
