package vblank.net.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.net.protocol.Network.Console;

/** Games of two to four consoles on bad networks. With -Dnet.refreshes=1000000 it is a soak. */
@Tag("slow")
class LongGamesTest {
    private static final List<Event> SETTINGS = List.of(
            new Event.Setting("mode", "triple"),
            new Event.Setting("mode", "flip"),
            new Event.Setting("loop", "adaptive"),
            new Event.Setting("loop", "fixed"),
            new Event.Setting("load", "400000"),
            new Event.Setting("load", "0"));

    @Test
    void allEndOnOneHashAndTheHostsRecordingReplaysToIt() {
        long inAll = Long.getLong("net.refreshes", 3000);
        play(inAll, Math.min(10_000, inAll / 3));
    }

    private static void play(long inAll, long each) {
        long played = 0;
        for (long seed = Long.getLong("net.seed", 0); played < inAll; seed++) {
            try (Network net = new Network(seed, 4)) {
                net.roundTrip = List.of(100, 4, 250, 40, 100).get((int) (seed % 5));
                net.jitter = net.roundTrip / 2;
                playOne(net, 2 + (int) (seed % 3), each);
                played += net.host.position();
                for (Console console : net.consoles) {
                    assertEquals(List.of(), console.differences, "seed " + seed);
                    assertEquals(net.host.hash(), console.hash(), "seed " + seed);
                }
                Script recording = Script.parse(net.host.shared.timeline().run().recording(), "recording");
                try (Run replay = new Run(new Setup(Network.MIX).script(recording))) {
                    replay.machine().run(net.host.position());
                    assertEquals(recording.origin().hash().orElseThrow(), replay.hash(), "seed " + seed);
                }
            }
            System.out.println(played + " refreshes have been played together");
        }
    }

    private static void playOne(Network net, int consoles, long refreshes) {
        Random random = net.random;
        while (net.host.position() < refreshes) {
            net.run(random.nextInt(400));
            Console console = net.consoles.get(random.nextInt(net.consoles.size()));
            int luck = random.nextInt(100);
            if (net.consoles.size() < consoles && luck < 20) {
                net.join();
            } else if (luck < 3 && !console.equals(net.host)) {
                console.wire.cut();
            } else if (luck == 3 && !console.equals(net.host)) {
                console.unplug();
                net.run(random.nextInt(3500));
                console.unplugged = false;
                net.run(4500);
            } else if (luck == 4) {
                console.frozen = true;
                net.run(random.nextInt(2500));
                console.frozen = false;
            } else if (luck == 5) {
                net.host.peer.send(SETTINGS.get(random.nextInt(SETTINGS.size())));
            } else {
                net.host.pauseWanted = luck == 6;
                console.peer.send(event(random));
            }
        }
        net.run(1500);
        net.consoles.forEach(console -> console.peer.send(event(random)));
        net.run(random.nextInt(100));
        net.end();
    }

    private static Event event(Random random) {
        Control control = List.of(Control.values()).get(random.nextInt(Control.values().length));
        return switch (random.nextInt(6)) {
            case 0, 1 -> new Event.Press(control);
            case 2, 3 -> new Event.Release(control);
            case 4 -> new Event.Mouse(random.nextInt(160), random.nextInt(120));
            default -> new Event.Type("" + (char) random.nextInt(0x3000));
        };
    }
}
