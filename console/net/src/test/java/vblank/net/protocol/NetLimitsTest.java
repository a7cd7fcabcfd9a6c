package vblank.net.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.model.Event;
import vblank.net.UnseenRun;

/** Whatever the other end says, it is obeyed within the rules or refused, and the game goes on. */
class NetLimitsTest {
    private static final String PAGE = "hello 1 1 0 0 abc\nready";
    private static final String CONSOLE = "hello 0 1 0 0 abc\nready";
    private static final List<String> SAYINGS = List.of(
            "hello 0 1 0 0 abc",
            "ready",
            "to 30",
            "pong 5",
            "differs 3",
            "25 press a",
            "26 tap mouse-left",
            "27 mouse 1 2",
            "28 type a\\u0023",
            "run 1 seed 3\tmode copy\tsave 0a",
            "since 0",
            "at 9 8 7 ab cd",
            "paused 1",
            "play 4",
            "ping 1",
            "who 2 30 Player 1",
            "end 12",
            "refused No.",
            "3 mode single",
            "4 press p2-b");

    private final Network net = new Network(1, 2);
    private final List<String> heard = new ArrayList<>();

    NetLimitsTest() {
        net.roundTrip = 2;
        net.jitter = 0;
    }

    @AfterEach
    void close() {
        net.close();
    }

    private Network.Wire say(String... texts) {
        heard.clear();
        Network.Wire wire = net.call(heard);
        List.of(texts).forEach(wire::send);
        net.run(20);
        return wire;
    }

    private void isRefused(String why) {
        assertEquals("(closed)", heard.get(heard.size() - 1));
        String reason = heard.get(heard.size() - 2);
        assertTrue(reason.startsWith("refused ") && reason.contains(why), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            50 press p3-a          | only its own player
            50 p2-mouse 1 1        | only its own player
            50 mode single         | only its own player
            50 press turbo         | not a button
            0 press a              | out of turn
            500 press a            | out of turn
            to 500                 | out of turn
            to -1                  | lacks a number
            to 9999999999999999999 | lacks a number
            paused 1               | only a host
            end 5                  | only a host
            hello 0 1 0 0 abc      | hello comes first
            dance                  | no known verb
            """)
    void aGuestSendsOnlyItsOwnInputInItsTurn(String line, String why) {
        net.run(100);
        say(CONSOLE, line);
        isRefused(why);
        assertEquals(List.of(), net.host.shared.timeline().run().inputFrom(0));
    }

    @Test
    void aSpectatorOrAStrangerHasNoInput() {
        say("hello 1 0 0 0 abc\nready", "0 press a");
        isRefused("out of turn");
        say("0 press a");
        isRefused("hello comes first");
        assertEquals(2, heard.size());
    }

    @Test
    void aPagesInputIsStampedByTheHostAndSentBack() {
        net.run(1000);
        say(PAGE, "0 press a");
        assertTrue(heard.stream().anyMatch(line -> line.matches("6[12] press p2-a")), heard.toString());
    }

    @Test
    void aMessageHasALargestSize() {
        String longest = "0 type " + "a".repeat(NetLimits.GUEST_TEXT - 7);
        say(PAGE, longest);
        assertFalse(heard.contains("(closed)"));
        say(PAGE, longest + "a");
        isRefused("longer than 4096");
    }

    @Test
    void aConsoleCutsLongTypingToFit() {
        Network.Console guest = net.join();
        net.run(200);
        guest.peer.send(new Event.Type("#".repeat(2000)));
        net.run(200);
        assertEquals(
                2000,
                net.host.shared.timeline().run().inputFrom(0).stream()
                        .mapToInt(input -> ((Event.Type) input.event()).text().length())
                        .sum());
    }

    @Test
    void aFloodIsRefusedAndASteadyStreamIsNot() {
        Network.Wire wire = say(PAGE);
        for (int i = 0; i < 2500; i++) {
            wire.send("0 mouse 100 100");
            net.run(3);
        }
        assertFalse(heard.contains("(closed)"));
        for (int i = 0; i < 2000; i++) {
            wire.send("pong 1");
        }
        net.run(5);
        isRefused("too fast");
    }

    @Test
    void theFortyFirstGuestIsRefused() {
        for (int i = 0; i < NetLimits.GUESTS; i++) {
            net.call(new ArrayList<>()).send("hello 1 1 0 0 t" + i);
        }
        say(PAGE);
        isRefused("takes 40 guests");
        assertEquals(NetLimits.GUESTS, net.host.party.guests().size());
    }

    @Test
    void aRemovedGuestCannotComeBack() {
        say(PAGE);
        net.hostPeer().remove("abc");
        say(PAGE);
        isRefused("removed you");
    }

    @ParameterizedTest
    @CsvSource({"'', 10000", "'hello 1 0 0 0 abc;ready', 10000", "'hello 1 1 0 0 abc;ready', 3000"})
    void theSilentAreDropped(String hello, int millis) {
        say(hello.replace(';', '\n'));
        net.run(millis - 100);
        assertFalse(heard.contains("(closed)"));
        net.run(200);
        assertTrue(heard.contains("(closed)"));
    }

    @Test
    void aPlayerWhoAnswersButKeepsTheGameWaitingIsDropped() {
        net.run(100);
        Network.Wire wire = say(CONSOLE);
        for (int second = 0; second < 4; second++) {
            assertFalse(heard.contains("(closed)"));
            wire.send("pong 1");
            net.run(1000);
        }
        assertTrue(heard.contains("(closed)"));
        assertTrue(net.host.position() > 50);
    }

    @Test
    void theParserTakesOrRefusesAnyLine() {
        Random random = new Random(1);
        int taken = 0;
        for (int i = 0; i < 30_000; i++) {
            String line = damaged(random);
            Message message;
            try {
                message = Message.parse(line);
                taken += message.verb() == Message.Verb.INPUT ? message.events().size() : 1;
            } catch (IllegalArgumentException refused) {
                continue;
            }
            assertEquals(message, Message.parse(message.toString()), line);
        }
        assertTrue(taken > 3000 && taken < 27_000, taken + " were taken");
    }

    @Test
    void damagedMessagesNeverBreakTheHostOrAnotherGuest() {
        Network.Wire first = say(PAGE);
        Network.Console watcher = net.join();
        net.run(50);
        first.close();
        Random random = new Random(2);
        for (int i = 0; i < 150; i++) {
            say(random.nextBoolean() ? PAGE : CONSOLE, damaged(random), damaged(random))
                    .close();
        }
        net.end();
        assertEquals(net.host.hash(), watcher.hash());
    }

    @Test
    void damagedMessagesNeverBreakAGuest() {
        Random random = new Random(3);
        int ended = 0;
        for (int i = 0; i < 100; i++) {
            List<Connection.Listener> ears = new ArrayList<>();
            Connection nowhere = new Connection() {
                @Override
                public void send(String text) {}

                @Override
                public void close() {}
            };
            GuestPeer guest = new GuestPeer(
                    ear -> ears.add(ear) ? nowhere : null, "t", List.of(), () -> 0, new Party.Listener() {});
            try (UnseenRun shared = new UnseenRun(new Setup(Network.MIX), Timeline.Listener.NONE)) {
                guest.begin(shared);
                guest.tick(false);
                ears.get(0).received("who 2 1 x\nrun 1 seed 1\nsince 0\nat 3 3 3\nplay 3");
                for (int line = 0; line < 10 && !guest.isOver(); line++) {
                    guest.tick(false);
                    ears.get(0).received(damaged(random));
                }
                ended += guest.isOver() ? 1 : 0;
            }
        }
        assertTrue(ended > 50);
    }

    private static String damaged(Random random) {
        StringBuilder line = new StringBuilder(SAYINGS.get(random.nextInt(SAYINGS.size())));
        for (int cuts = random.nextInt(3); cuts > 0 && !line.isEmpty(); cuts--) {
            int at = random.nextInt(line.length());
            switch (random.nextInt(5)) {
                case 0 -> line.deleteCharAt(at);
                case 1 -> line.setLength(at);
                case 2 -> line.insert(at, (char) random.nextInt(random.nextBoolean() ? 128 : 0x10000));
                case 3 -> line.insert(at, "9".repeat(random.nextInt(22)));
                default -> line.insert(at, SAYINGS.get(random.nextInt(SAYINGS.size())));
            }
        }
        return line.toString();
    }
}
