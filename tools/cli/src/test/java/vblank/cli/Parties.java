package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import vblank.cartridge.rom.LoadException;
import vblank.host.driving.Player;
import vblank.host.script.RandomInput;
import vblank.host.timeline.Timeline;
import vblank.machine.model.Event;
import vblank.net.Hosting;
import vblank.net.Visit;
import vblank.net.protocol.Party;

/** The soak's netplay. The run that is in is shared on loopback, in real time, with guests who come and go. */
final class Parties {
    private static final int MOST_GUESTS = 3;

    private final Path homes;
    private final Player host;
    private final Random random;
    private final Consumer<String> trouble;
    long held;
    long joined;
    long stayed;

    Parties(Path homes, Player host, Random random, Consumer<String> trouble) {
        this.homes = homes;
        this.host = host;
        this.random = random;
        this.trouble = trouble;
    }

    /** Those who stay to the end must stand on the host's hash. The protocol compares the others' as they play. */
    void hold(Supplier<Event> switches) throws IOException, LoadException, InterruptedException {
        held++;
        Hosting hosting = new Hosting(
                InetAddress.getLoopbackAddress(), OptionalInt.empty(), OptionalLong.empty(), Optional.empty());
        Seat own = new Seat(host);
        host.sharing().host(rom -> hosting.share(rom, false, host.sharing(), own));
        String link = TimeTravel.await(hosting.link()).toString();
        List<Seat> guests = new ArrayList<>();
        try {
            for (int turn = 0; turn < 24; turn++) {
                int roll = random.nextInt(24);
                if (guests.isEmpty() || (roll < 5 && guests.size() < MOST_GUESTS)) {
                    guests.add(join(link));
                    guests.get(guests.size() - 1).awaitWelcome();
                } else if (roll < 7) {
                    guests.remove(random.nextInt(guests.size())).player.close();
                } else if (roll == 7 && random.nextInt(4) == 0) {
                    guests.forEach(guest -> guest.welcomes.drainPermits());
                    host.reset();
                    for (Seat guest : guests) {
                        guest.awaitWelcome();
                    }
                } else if (roll < 11) {
                    host.send(switches.get());
                }
                host.pause(roll == 11);
                own.fidget();
                guests.forEach(Seat::fidget);
                // Only the wall clock moves a shared game.
                Thread.sleep(random.nextInt(150));
            }
            host.sharing().leave();
            String hash = TimeTravel.await(own.ending);
            for (Seat guest : guests) {
                stayed++;
                assertEquals(hash, TimeTravel.await(guest.ending), "where a guest ended");
            }
        } finally {
            guests.forEach(guest -> guest.player.close());
        }
    }

    private Seat join(String link) throws IOException, LoadException {
        Visit visit = new Visit(link);
        Player guest = new Player(new Player.Host(
                homes.resolve("guest-" + joined++),
                List.of(),
                TimeTravel.NOWHERE,
                status -> {},
                trouble,
                fault -> trouble.accept(fault.describe())));
        Seat seat = new Seat(guest);
        guest.sharing().join(visit.rom(), visit.join(List.of(), guest.sharing(), seat));
        return seat;
    }

    private final class Seat implements Party.Listener {
        final Player player;
        final Semaphore welcomes = new Semaphore(0);
        final CompletableFuture<String> ending = new CompletableFuture<>();

        Seat(Player player) {
            this.player = player;
        }

        void fidget() {
            RandomInput.events(random.nextLong(), 8, 1).forEach(stamped -> player.send(stamped.event()));
        }

        void awaitWelcome() throws InterruptedException {
            assertTrue(
                    welcomes.tryAcquire(2, TimeUnit.MINUTES),
                    "a guest was not let in: " + ending.getNow("it is still calling"));
        }

        @Override
        public void news(String sentence) {
            welcomes.release();
        }

        @Override
        public void differed(String sentence, String recording) {
            trouble.accept(sentence + "\n" + recording);
        }

        @Override
        public void ended(String sentence, boolean asPlanned, Timeline timeline) {
            ending.complete(asPlanned ? timeline.run().hash() + " at dot " + timeline.dot() : sentence);
        }
    }
}
