package vblank.net;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Memory;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Instrument;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.host.driving.Player;
import vblank.host.timeline.Timeline;
import vblank.machine.Machine;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.net.protocol.Party;

/** The players of two windows, joined over the loopback. Each step waits for what is said, never for a length of time. */
@Timeout(120)
class TwoPlayersTest {
    @TempDir
    Path folder;

    private final class Friend implements Party.Listener, Instrument, AutoCloseable {
        final BlockingQueue<String> said = new LinkedBlockingQueue<>();
        final CompletableFuture<String> hash = new CompletableFuture<>();
        final Player player;
        private int saved = -1;

        Friend(String name) {
            player = new Player(
                    new Player.Host(folder.resolve(name), List.of(), System.out, status -> {}, said::add, fault -> {}));
            player.add(this);
        }

        void tapA() {
            player.send(new Event.Press(Control.A));
            player.send(new Event.Release(Control.A));
        }

        void await(String words) throws InterruptedException {
            for (String line = ""; !line.contains(words); ) {
                line = said.take();
            }
        }

        @Override
        public void attach(Machine machine) {
            saved = -1;
        }

        @Override
        public void sample(Machine machine) {
            if (saved != machine.peek(Memory.SAVE)) {
                saved = machine.peek(Memory.SAVE);
                said.add("saved " + saved + ".");
            }
        }

        @Override
        public void news(String sentence) {
            said.add(sentence);
        }

        @Override
        public void ended(String sentence, boolean asPlanned, Timeline timeline) {
            hash.complete(timeline.run().hash());
        }

        @Override
        public void close() {
            player.close();
        }
    }

    @Test
    void aGuestPlaysTheHostsSaveAndKeepsItsOwn() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("game/src/main/java")).resolve("Count.java"), """
                import vblank.api.*;
                public class Count implements Cartridge {
                    int sum;
                    public void update(Console c) {
                        sum = c.memory().peek(Memory.SAVE);
                        if (c.input(1).pressed(Button.A)) c.memory().poke(Memory.SAVE, sum + 1);
                        if (c.input(2).pressed(Button.A)) c.memory().poke(Memory.SAVE, sum + 10);
                    }
                    public void draw(Screen s) { s.clear(sum); }
                }
                """);
        Files.writeString(folder.resolve("game/cartridge.properties"), "id=count\nplayers=2\n");
        Rom rom = Cartridges.load(folder.resolve("game"));
        Launch launch = new Launch(rom, Optional.empty(), Options.NONE);
        try (Friend host = new Friend("host");
                Friend guest = new Friend("guest")) {
            guest.player.insert(launch);
            guest.tapA();
            guest.await("saved 1.");
            host.player.insert(launch);
            for (int taps = 1; taps <= 2; taps++) {
                host.tapA();
                host.await("saved " + taps + ".");
            }

            Hosting hosting = new Hosting(
                    InetAddress.getLoopbackAddress(), OptionalInt.of(0), OptionalLong.empty(), Optional.empty());
            host.player.sharing().host(game -> hosting.share(game, false, host.player.sharing(), host));
            Visit visit = new Visit(hosting.link().join().toString());
            guest.player.sharing().join(visit.rom(), visit.join(List.of(), guest.player.sharing(), guest));
            guest.await("You are player 2");
            guest.tapA();
            host.await("saved 12.");

            guest.player.reset();
            guest.await("Only the host can reset");
            guest.player.pause(true);
            guest.await("Only the host can pause");
            guest.player.send(new Event.Setting("mode", "single"));
            guest.await("Only the host can change");
            host.player.stepBack();
            host.await("cannot be rewound");

            host.player.reset();
            guest.await("You are player 2");
            guest.tapA();
            host.await("saved 22.");
            host.player.sharing().leave();
            assertEquals(host.hash.join(), guest.hash.join());

            guest.said.clear();
            guest.player.insert(launch);
            guest.await("saved 1.");
            host.player.eject();
            host.player.recording().join();
            host.said.clear();
            host.player.insert(launch);
            host.await("saved 22.");
        }
        assertEquals(1, filesIn("guest/saves", ".sav"));
        assertEquals(0, filesIn("guest/visits", ".sav"));
    }

    private long filesIn(String place, String part) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(place))) {
            return files.filter(file -> file.toString().contains(part)).count();
        }
    }
}
