package vblank.net.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.cartridge.rom.Rom;
import vblank.host.script.RandomInput;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;
import vblank.net.protocol.Network.Console;

class PlayingTogetherTest {
    private Network net = new Network(1, 3);

    @AfterEach
    void close() {
        net.close();
    }

    private void use(Network other) {
        net.close();
        net = other;
    }

    private Console seated() {
        Console guest = net.join();
        net.runUntil(() -> !guest.news.isEmpty());
        return guest;
    }

    private List<String> hostsInput() {
        return net.host.shared.timeline().run().inputFrom(0).stream()
                .map(input -> input.event().toString())
                .toList();
    }

    private static void near(long expected, long refresh, int margin) {
        assertTrue(Math.abs(refresh - expected) <= margin, refresh + " is not near " + expected);
    }

    private void allEndAlike() {
        net.end();
        for (Console console : net.consoles) {
            assertEquals(net.host.hash(), console.hash());
            assertEquals(List.of(), console.differences);
        }
    }

    @Test
    void scriptsPlayAsTheyWouldOnOneConsoleAndOnlyTheirSavesAreWritten() {
        List<Stamped> one = RandomInput.events(1, 120);
        List<Stamped> two = RandomInput.events(2, 120);
        use(new Network(5, 2, new Setup(Network.MIX).script(one), OptionalLong.of(120)));
        net.host.keepSaves = true;
        net.run(500);
        assertEquals(0, net.host.position());
        Console guest = net.join(Network.MIX, two);
        net.runUntil(guest.peer::isOver);

        List<Stamped> both = new ArrayList<>(one);
        two.forEach(input -> both.add(new Stamped(input.refresh(), input.event().by(2))));
        List<String> saves = new ArrayList<>();
        try (Run alone =
                new Run(net.host.shared.timeline().setup().with(Network.MIX).script(both))) {
            alone.machine().attach(new Probe() {
                @Override
                public void saveChanged(byte[] saveRam) {
                    saves.add(Arrays.toString(Arrays.copyOf(saveRam, 4)));
                }
            });
            alone.machine().run(120);
            assertEquals("120 " + alone.hash(), guest.hash());
        }
        assertEquals(guest.hash(), net.host.hash());
        assertEquals(
                saves,
                net.host.saves.stream()
                        .map(ram -> Arrays.toString(Arrays.copyOf(ram, 4)))
                        .toList());
        assertEquals("The host has ended the game.", guest.ending);
    }

    @Test
    void guestsGetTheNextPadsAndThenWatch() {
        net.host.peer.send(new Event.Press(Control.A));
        net.run(3000);
        List<Console> guests = List.of(seated(), seated(), seated());
        guests.forEach(guest -> guest.peer.send(new Event.Mouse(3, 4)));
        guests.get(0).peer.send(new Event.Type("h #"));
        net.run(1000);
        assertEquals(
                List.of(2, 3, 0), guests.stream().map(guest -> guest.peer.pad()).toList());
        assertEquals(
                List.of("p2-mouse 3 4", "p2-type h\\s\\u0023", "p3-mouse 3 4", "press a"),
                hostsInput().stream().sorted().toList());
        assertTrue(guests.get(0)
                .party
                .summary()
                .matches("Player 1: host.*Player 2: you, \\d+ ms.*Player 3: \\d+ ms.*1 watching"));
        allEndAlike();
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "100, 0", "220, 1", "400, 2"})
    void theDelaySuitsTheRoundTripAndNobodyWaits(int roundTrip, int delay) {
        net.roundTrip = roundTrip;
        net.jitter = Math.min(20, roundTrip / 5);
        Console guest = seated();
        net.run(2000);
        long before = net.host.position();
        long pressedAt = guest.position();
        guest.peer.send(new Event.Press(Control.B));
        net.run(2000);
        assertEquals(
                pressedAt + delay,
                net.host.shared.timeline().run().inputFrom(0).get(0).refresh());
        near(before + 120, net.host.position(), 1);
        near(net.host.position(), guest.position(), 2);
    }

    @Test
    void aDroppedGuestsButtonsAreReleasedAndItComesBackToItsPad() {
        Console second = seated();
        Console third = seated();
        third.peer.send(new Event.Press(Control.LEFT));
        net.run(500);
        third.unplug();
        third.peer.send(new Event.Type("lost"));
        second.peer.leave();
        net.consoles.remove(second);
        second.shared.close();
        net.run(2000);
        assertEquals("Waiting for player 3\u2026", net.host.party.trouble().orElseThrow());
        net.run(2000);
        assertEquals(List.of("press p3-left", "release p3-left"), hostsInput());
        third.unplugged = false;
        net.runUntil(() -> hostsInput().size() == 3);
        assertEquals("press p3-left", hostsInput().get(2));
        allEndAlike();
    }

    @Test
    void aGuestThatHasSleptCallsAgain() {
        Console guest = seated();
        guest.unplug();
        guest.frozen = true;
        net.run(11_000);
        guest.unplugged = false;
        guest.frozen = false;
        net.run(1500);
        assertEquals(List.of("You are player 2.", "You are player 2."), guest.news);
        allEndAlike();
    }

    @Test
    void aSlowSpectatorHoldsNobodyUp() {
        use(new Network(2, 1));
        Console spectator = seated();
        spectator.frozen = true;
        long before = net.host.position();
        net.run(4000);
        near(before + 240, net.host.position(), 1);
        spectator.frozen = false;
        net.run(300);
        near(net.host.position(), spectator.position(), 12);
        allEndAlike();
    }

    @Test
    void theHostsPauseAndModeActForAll() {
        Console guest = seated();
        guest.pauseWanted = true;
        net.run(500);
        assertFalse(guest.paused || net.host.paused);
        net.host.pauseWanted = true;
        net.host.peer.send(new Event.Setting("mode", "single"));
        net.run(5000);
        assertTrue(guest.paused);
        assertEquals(net.host.hash(), guest.hash());
        net.host.pauseWanted = false;
        net.run(500);
        assertEquals(Mode.SINGLE, guest.shared.timeline().machine().settings().mode());
        allEndAlike();
    }

    @Test
    void theHostsResetStartsEverybodyAgain() {
        Console guest = seated();
        guest.peer.send(new Event.Press(Control.UP));
        net.run(1500);
        net.host.shared.restart(Script.parse("seed 99", "reset"));
        net.host.peer.begin(net.host.shared);
        net.run(1000);
        assertEquals(99, guest.shared.timeline().setup().seed());
        assertEquals(List.of("press p2-up"), hostsInput());
        allEndAlike();
    }

    @Test
    void aPlantedDifferenceIsToldToAllWithItsRefreshAndTheRecordingIsKept() {
        Rom other = Network.game("if (n == 70) mix++;");
        long differsAt = 0;
        try (Run one = new Run(new Setup(Network.MIX));
                Run two = new Run(new Setup(other))) {
            for (one.machine().run(1), two.machine().run(1); one.hash().equals(two.hash()); differsAt++) {
                one.machine().run(1);
                two.machine().run(1);
            }
        }
        Console sound = seated();
        Console drifting = net.join(other, List.of());
        net.run(2000);
        List<String> told = List.of("Player 3's game differs from the host's at refresh " + differsAt + ".");
        assertEquals(told, net.host.differences);
        assertEquals(told, sound.differences);
        assertEquals(List.of("Your game differs from the host's at refresh " + differsAt + "."), drifting.differences);
        assertTrue(Script.parse(net.host.keptRecording, "kept").refreshes().orElseThrow() > differsAt);
        net.end();
        assertNotEquals(net.host.hash(), drifting.hash());
    }

    @Test
    void aGameTooLargeForSnapshotsWaitsForInputInsteadOfGuessing() {
        Rom large = Network.game("if (n == 1) { big = new byte[13 << 20]; }} byte[] big; void unused(Console c) {");
        use(new Network(3, 2, new Setup(large), OptionalLong.of(150)));
        Object machine = net.host.shared.timeline().machine();
        Console guest = net.join(large, RandomInput.events(1, 150));
        net.runUntil(guest.peer::isOver);
        assertFalse(net.host.shared.timeline().goesBackQuickly());
        assertEquals(machine, net.host.shared.timeline().machine());
        assertEquals(net.host.hash(), guest.hash());
        assertTrue(net.millis() < 3500, net.millis() + " ms");
    }

    @Test
    void aRemovedGuestIsToldAndAVanishedHostIsNoticed() {
        Console removed = seated();
        Console left = seated();
        net.hostPeer().remove(net.host.party.guests().get(0).ticket());
        net.run(200);
        assertEquals("The host has removed you from the game.", removed.ending);
        left.unplug();
        net.run(9000);
        assertNull(left.ending);
        assertTrue(left.party.trouble().orElseThrow().contains("not answering"));
        net.run(1500);
        assertTrue(left.ending.startsWith("The host has gone"));
    }
}
