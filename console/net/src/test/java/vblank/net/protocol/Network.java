package vblank.net.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BooleanSupplier;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Company;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.model.Stamped;
import vblank.net.UnseenRun;

/** A host and its guests on virtual time, joined by wires with seeded delay and jitter. */
final class Network implements AutoCloseable {
    /** Shows a mix of all the input so far, and saves it. */
    static final Rom MIX = game("");

    private static final long TICK_MICROS = 1_000_000 / 60;

    private record Due(long micros, long number, Runnable action) {}

    final Random random;
    final Console host;
    final List<Console> consoles = new ArrayList<>();
    int roundTrip = 100;
    int jitter = 20;

    private final PriorityQueue<Due> agenda =
            new PriorityQueue<>(Comparator.comparingLong(Due::micros).thenComparingLong(Due::number));
    private long micros;
    private long planned;

    static Rom game(String more) {
        try {
            Path folder = Files.createDirectories(Path.of("target", "games", "" + more.hashCode()));
            return Cartridges.load(Files.writeString(folder.resolve("Mix.java"), """
                    import vblank.api.*;
                    class Mix implements Cartridge {
                        static final Button[] BUTTONS = Button.values();
                        int mix, n, shown;
                        public void update(Console c) {
                            for (int p = 1; p <= 4; p++) {
                                Input in = c.input(p);
                                for (Button b : BUTTONS) mix = mix * 3 + (in.held(b) ? 1 : 0) + (in.pressed(b) ? 1 : 0);
                                mix = mix * 31 + in.mouseX() + 160 * in.mouseY() + in.typed().hashCode();
                                if (in.held(MouseButton.LEFT)) mix++;
                            }
                            mix += c.random().nextInt(9) + c.memory().peek(Memory.SAVE + 9);
                            n++;
                            MORE
                            c.memory().pokeInt(Memory.SAVE, mix);
                        }
                        public void draw(Screen s) { for (int i = 0; i < 8; i++) s.pixel(i, 0, mix >> 4 * i & 15); }
                    }
                    """.replace("MORE", more)));
        } catch (IOException | LoadException e) {
            throw new AssertionError(e);
        }
    }

    Network(long seed, int players) {
        this(seed, players, new Setup(MIX), OptionalLong.empty());
    }

    /** A host with a last refresh waits for its first guest, as a headless one does. */
    Network(long seed, int players, Setup setup, OptionalLong last) {
        random = new Random(seed);
        host = new Console(setup.seed(seed).saveRam(new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 7}));
        host.start(new HostPeer(players, last.isPresent(), last, this::millis, host));
    }

    HostPeer hostPeer() {
        return (HostPeer) host.peer;
    }

    long millis() {
        return micros / 1000;
    }

    Console join() {
        return join(MIX, List.of());
    }

    Console join(Rom rom, List<Stamped> script) {
        Console guest = new Console(new Setup(rom));
        guest.start(new GuestPeer(
                hears -> {
                    guest.wire = new Wire(hears);
                    guest.wire.dead = guest.unplugged;
                    return guest.wire;
                },
                "ticket" + consoles.size(),
                script,
                this::millis,
                guest));
        return guest;
    }

    /** A guest that is only a wire, for a test to speak through. */
    Wire call(List<String> heard) {
        return new Wire(new Connection.Listener() {
            @Override
            public void received(String text) {
                heard.addAll(text.lines().toList());
            }

            @Override
            public void closed() {
                heard.add("(closed)");
            }
        });
    }

    void run(long millis) {
        long until = micros + 1000 * millis;
        while (!agenda.isEmpty() && agenda.element().micros() <= until) {
            Due due = agenda.remove();
            micros = due.micros();
            due.action().run();
        }
        micros = until;
    }

    void runUntil(BooleanSupplier done) {
        for (int step = 0; !done.getAsBoolean(); step++) {
            if (step == 6000) {
                throw new AssertionError("not in a minute");
            }
            run(10);
        }
    }

    /** Ends the game, and gives the guests time to hear of it. */
    void end() {
        host.peer.leave();
        run(1000);
    }

    @Override
    public void close() {
        consoles.forEach(console -> console.shared.close());
    }

    private void at(long when, Runnable action) {
        agenda.add(new Due(when, planned++, action));
    }

    final class Console implements Party.Listener, Timeline.Listener {
        final UnseenRun shared;
        final List<String> news = new ArrayList<>();
        final List<String> differences = new ArrayList<>();
        final List<byte[]> saves = new ArrayList<>();
        Company peer;
        Party party;
        Wire wire;
        String keptRecording;
        String ending;
        boolean pauseWanted;
        boolean paused;
        boolean frozen;
        boolean unplugged;

        Console(Setup setup) {
            shared = new UnseenRun(setup, this);
            consoles.add(this);
        }

        /** No two clocks run at quite the same rate. */
        void start(Company company) {
            peer = company;
            peer.begin(shared);
            tick(TICK_MICROS + (company instanceof HostPeer ? 0 : random.nextInt(41) - 20));
        }

        private void tick(long period) {
            if (!peer.isOver()) {
                paused = frozen ? paused : peer.tick(pauseWanted);
                at(micros + period, () -> tick(period));
            }
        }

        /** Nothing gets through any more, and neither end is told. */
        void unplug() {
            unplugged = true;
            wire.dead = true;
        }

        long position() {
            return shared.timeline().machine().nextRefresh();
        }

        String hash() {
            return position() + " " + shared.timeline().run().hash();
        }

        @Override
        public void changed(Party now) {
            party = now;
        }

        @Override
        public void news(String sentence) {
            news.add(sentence);
        }

        @Override
        public void differed(String sentence, String recording) {
            differences.add(sentence);
            keptRecording = recording;
        }

        @Override
        public void ended(String sentence, boolean asPlanned, Timeline timeline) {
            ending = sentence;
        }

        @Override
        public void saved(byte[] before, byte[] after) {
            if (keepSaves) {
                saves.add(after);
            }
        }

        boolean keepSaves;
    }

    /** As TCP is: late, but in order. This is the guest's end. */
    final class Wire implements Connection {
        private final long[] lastArrival = new long[2];
        private final Connection.Listener guest;
        private Connection.Listener atHost;
        boolean dead;
        long bytes;

        Wire(Connection.Listener guest) {
            this.guest = guest;
            carry(
                    0,
                    "",
                    () -> atHost = hostPeer()
                            .accept(
                                    new Connection() {
                                        @Override
                                        public void send(String text) {
                                            carry(1, text, () -> guest.received(text));
                                        }

                                        @Override
                                        public void close() {
                                            carry(1, "", guest::closed);
                                        }
                                    },
                                    "wire"));
        }

        @Override
        public void send(String text) {
            carry(0, text, () -> atHost.received(text));
        }

        @Override
        public void close() {
            carry(0, "", () -> atHost.closed());
        }

        /** Loses what is on its way. Only the guest is told. */
        void cut() {
            dead = true;
            guest.closed();
        }

        private void carry(int way, String text, Runnable arrival) {
            bytes += text.length();
            lastArrival[way] = Math.max(
                    lastArrival[way], micros + 500L * roundTrip + random.nextInt(1000 * jitter + 1) - 500L * jitter);
            at(Math.max(micros, lastArrival[way]), () -> {
                if (!dead) {
                    arrival.run();
                }
            });
        }
    }
}
