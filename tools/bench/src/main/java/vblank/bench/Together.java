package vblank.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import vblank.bench.Table.Target;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.cli.Main;
import vblank.host.driving.Company;
import vblank.host.script.ScriptFile;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;
import vblank.net.HeadlessPlayer;
import vblank.net.UnseenRun;
import vblank.net.protocol.Connection;
import vblank.net.protocol.GuestPeer;
import vblank.net.protocol.HostPeer;
import vblank.net.protocol.Party;
import vblank.net.sockets.Link;
import vblank.net.sockets.LinkClient;

/** Two consoles in real time, 100 ms apart with 20 ms of jitter; and a real host with thirty spectators. */
final class Together {
    private static final int REFRESHES = 1500;
    private static final int WARM_UP = 300;
    private static final String LAMP = """
            import vblank.api.*;
            public class Lamp implements Cartridge {
                boolean on;
                public void update(Console console) { on = console.input(2).held(Button.A); }
                public void draw(Screen screen) { screen.clear(on ? 8 : 0); }
            }
            """;

    private final HeadlessPlayer hostThread = new HeadlessPlayer(() -> false);
    private final HeadlessPlayer guestThread = new HeadlessPlayer(() -> false);
    private final ExecutorService up = Executors.newSingleThreadExecutor();
    private final ExecutorService down = Executors.newSingleThreadExecutor();
    private final Random jitter = new Random(1);
    private final AtomicLong bytes = new AtomicLong();
    private double refreshesASecond;
    private long slowestPad;

    private Together() {}

    static void measure(Table table) throws IOException, InterruptedException, LoadException {
        for (String game :
                Games.CHOSEN.stream().filter(name -> !name.equals("test-card")).toList()) {
            List<Stamped> script = ScriptFile.read(Games.script(game).resolveSibling("two-players.txt"))
                    .events();
            Together pair = new Together().play(Cartridges.load(game), script, false);
            table.row(
                    "netplay, " + game,
                    Table.figure(pair.refreshesASecond) + " refreshes a second",
                    "60",
                    pair.refreshesASecond / 60,
                    Target.atLeast(0.995));
            traffic(table, game, pair);
        }
        List<Stamped> pointers = LongStream.range(0, 2 * REFRESHES)
                .mapToObj(i -> new Stamped(i / 2, new Event.Mouse(1 + (int) i % 2, (int) i % 160, (int) i % 120)))
                .toList();
        Rom lamp = Cartridges.load(Files.writeString(Bench.OUTPUT.resolve("Lamp.java"), LAMP));
        traffic(table, "both pointers moving in every refresh", new Together().play(lamp, pointers, false));
        long pad = new Together().play(lamp, List.of(), true).slowestPad;
        table.row(
                "netplay, a guest's own button to its picture, at worst",
                pad + " refreshes",
                "3",
                pad / 3.0,
                Target.atMost(1));
        spectators(table);
    }

    private static void traffic(Table table, String work, Together pair) {
        double rate = pair.bytes.get() * 60.0 / REFRESHES;
        table.row(
                "netplay, a player's bytes both ways, " + work,
                Table.figure(rate / 1000) + " KB a second",
                "5 KB",
                rate / 5000,
                Target.atMost(1));
    }

    private Together play(Rom rom, List<Stamped> script, boolean watchPad) throws IOException {
        long start = System.nanoTime();
        LongSupplier millis = () -> (System.nanoTime() - start) / 1_000_000;
        Party.Listener deaf = new Party.Listener() {};
        HostPeer host = new HostPeer(2, true, OptionalLong.of(REFRESHES), millis, deaf);
        GuestPeer guest = new GuestPeer(ear -> dial(host, ear), "guest", inputOf(2, script), millis, deaf);
        try (UnseenRun hosts = new UnseenRun(new Setup(rom).script(inputOf(1, script)), Timeline.Listener.NONE);
                UnseenRun guests = new UnseenRun(new Setup(rom), new Timeline.Listener() {
                    @Override
                    public void poweredOn(Machine machine) {
                        if (watchPad) {
                            pressAndWatch(machine, guest);
                        }
                    }
                })) {
            long[] firstShown = new long[REFRESHES];
            hosts.timeline().machine().addPictureListener((refresh, colours) -> {
                firstShown[(int) refresh] =
                        firstShown[(int) refresh] == 0 ? System.nanoTime() : firstShown[(int) refresh];
            });
            CompletableFuture<Void> visit = CompletableFuture.runAsync(
                    () -> playOn(guestThread, guest, guests), work -> new Thread(work).start());
            playOn(hostThread, host, hosts);
            visit.join();
            if (!hosts.timeline().run().hash().equals(guests.timeline().run().hash())) {
                throw new IOException("The two consoles differ");
            }
            refreshesASecond = (REFRESHES - 1 - WARM_UP) * 1e9 / (firstShown[REFRESHES - 1] - firstShown[WARM_UP]);
            return this;
        } finally {
            up.shutdownNow();
            down.shutdownNow();
        }
    }

    /** Counts from the first refresh that is run after the press to the one that shows it. */
    private void pressAndWatch(Machine machine, Company guest) {
        AtomicLong pressedBefore = new AtomicLong(-1);
        machine.addPictureListener((refresh, colours) -> {
            if (refresh > WARM_UP && refresh % 30 == 0) {
                guestThread.execute(() -> {
                    pressedBefore.set(machine.nextRefresh());
                    guest.send(new Event.Press(Control.A));
                });
            } else if (pressedBefore.get() >= 0 && machine.scanned()[0] == 8) {
                slowestPad = Math.max(slowestPad, refresh + 1 - pressedBefore.getAndSet(-1));
                guestThread.execute(() -> guest.send(new Event.Release(Control.A)));
            }
        });
    }

    private static void playOn(HeadlessPlayer thread, Company peer, UnseenRun run) {
        try {
            thread.play(peer, run);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Stamped> inputOf(int player, List<Stamped> script) {
        return script.stream()
                .filter(input -> input.event().player() == player && input.refresh() < REFRESHES)
                .map(input -> new Stamped(input.refresh(), input.event().by(1)))
                .toList();
    }

    /** A WebSocket adds two bytes to each of a host's texts, and six to a guest's. */
    private Connection dial(HostPeer host, Connection.Listener guest) {
        Connection back = line(down, guestThread, guest::received, 2);
        CompletableFuture<Connection.Listener> ear =
                CompletableFuture.supplyAsync(() -> host.accept(back, "here"), hostThread);
        return line(up, hostThread, text -> ear.join().received(text), 6);
    }

    private Connection line(Executor wire, Executor farEnd, Consumer<String> arrival, int header) {
        return new Connection() {
            @Override
            public void send(String text) {
                bytes.addAndGet(header + text.length());
                long due = System.nanoTime() + 40_000_000 + jitter.nextInt(20_000_000);
                wire.execute(() -> {
                    LockSupport.parkNanos(due - System.nanoTime());
                    farEnd.execute(() -> arrival.accept(text));
                });
            }

            @Override
            public void close() {}
        };
    }

    private static void spectators(Table table) throws IOException, InterruptedException {
        Process host = new ProcessBuilder(Forks.command(
                        List.of("-XX:TieredStopAtLevel=1"),
                        Main.class,
                        "host",
                        "slap-ring",
                        "--headless",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        "0",
                        "--refreshes",
                        "3600"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            LinkClient client = new LinkClient(
                    Link.parse(host.inputReader(StandardCharsets.UTF_8).readLine()));
            AtomicLong watching = new AtomicLong();
            watch(client, watching);
            double one = shareOfACore(host);
            for (int more = 1; more < 30; more++) {
                watch(client, watching);
            }
            double thirty = shareOfACore(host);
            if (watching.get() != 30) {
                throw new IOException(watching + " spectators stayed");
            }
            table.row(
                    "netplay, the whole of a headless host with thirty spectators",
                    Table.figure(100 * thirty) + "% of a core (" + Table.figure(100 * one) + "% with one)",
                    "a fifth of a core",
                    5 * thirty,
                    Target.atMost(1));
        } finally {
            host.destroy();
        }
    }

    /** A spectator that answers the host, and runs no machine. */
    private static void watch(LinkClient client, AtomicLong watching) {
        CompletableFuture<Connection> line = new CompletableFuture<>();
        line.complete(client.dial(
                new Connection.Listener() {
                    @Override
                    public void received(String text) {
                        watching.addAndGet(text.lines()
                                .filter(said -> said.startsWith("play "))
                                .count());
                        text.lines()
                                .filter(said -> said.startsWith("ping "))
                                .forEach(ping -> line.join().send(ping.replace("ping", "pong")));
                    }

                    @Override
                    public void closed() {
                        watching.decrementAndGet();
                    }
                },
                Runnable::run));
        line.join().send("hello 1 0 0 0 " + Link.newSecret() + "\nready");
    }

    private static double shareOfACore(Process process) throws InterruptedException {
        Thread.sleep(8000);
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(10_000);
        return process.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / 10_000.0;
    }
}
