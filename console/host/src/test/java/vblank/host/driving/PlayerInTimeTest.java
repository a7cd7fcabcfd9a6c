package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vblank.api.Memory;
import vblank.cartridge.rom.Rom;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;

/** Seeks, reloads and save states. */
class PlayerInTimeTest extends WithAPlayer {
    @Test
    void aReloadWithReplayLandsWhereTheAuthorWasInTheNewCode() throws Exception {
        insert(counter(1));
        tapA();
        tapA();
        long before = dot();
        Rom first = counter(5);
        Rom second = counter(10);
        // The second comes while the first is still replaying.
        atOnce(() -> {
            player.reload(first, true);
            player.reload(second, true);
        });
        assertEquals(List.of(before, 20L), List.of(dot(), (long) peek(Memory.DISPLAYED_PAGE)));
    }

    @Test
    void aRewindTakesTheSavedGameAndTheRecordingBackAndKeepsAWayForward() throws Exception {
        Rom rom = counter(1);
        insert(rom);
        tapA();
        long afterOne = dot();
        tapA();
        tapA();
        player.seek(afterOne);
        assertEquals(1, peek(Memory.SAVE));
        player.seek(Long.MAX_VALUE);
        assertEquals(3, peek(Memory.SAVE), "the future is kept until the game plays on");

        player.seek(afterOne);
        peek(0);
        player.send(new Event.Setting("load", "1"));
        player.step(machine -> machine.run(20));
        assertEquals(
                1,
                player.recording()
                        .join()
                        .orElseThrow()
                        .lines()
                        .filter(line -> line.endsWith("press a"))
                        .count());
        insert(rom);
        assertEquals(1, peek(Memory.SAVE));
        player.bringBack(player.keptSaves().get(0));
        assertEquals(3, peek(Memory.SAVE));
        assertEquals(2, player.keptSaves().size(), "bringing one back keeps the other");
    }

    @Test
    void aButtonLetGoDuringARewindDoesNotStayDown() throws Exception {
        insert(counter(1));
        player.send(new Event.Press(Control.LEFT));
        player.step(machine -> machine.run(30));
        player.seek(dot() - 10 * Beam.DOTS_PER_REFRESH);
        assertEquals(4, peek(Memory.PAD));
        player.send(new Event.Release(Control.LEFT));
        player.send(new Event.Setting("load", "1"));
        player.step(machine -> machine.run(3));
        assertEquals(0, peek(Memory.PAD));
    }

    @Test
    void aStateLoadsInAnotherProcessOnTheBuildThatItWasMadeWith() throws Exception {
        insert(counter(1));
        tapA();
        tapA();
        player.saveState(2).join();
        player.saveState(3).join();
        tapA();
        stop();

        start();
        insert(counter(10));
        assertTrue(player.loadState(2).join().contains("on the build that it was made with"));
        assertEquals(2, peek(Memory.DISPLAYED_PAGE));
        try (Stream<Path> files = Files.walk(folder)) {
            assertEquals(
                    1, files.filter(file -> file.toString().endsWith(".rom")).count(), "a build is kept once");
        }
        player.reset();
        tapA();
        assertEquals(13, peek(Memory.SAVE), "a reset starts the present build, and the state has not touched the save");
    }

    @Test
    void aStateSavedDuringASeekHoldsTheMomentThatWasAskedFor() throws Exception {
        insert(counter(1));
        player.step(machine -> machine.run(400));
        atOnce(() -> {
            player.seek(100L * Beam.DOTS_PER_REFRESH);
            var unused = player.saveState(1);
            player.seek(300L * Beam.DOTS_PER_REFRESH);
        });
        player.loadState(1).join();
        assertEquals(100L * Beam.DOTS_PER_REFRESH, dot());
    }

    @Test
    void quittingDuringAReplayKeepsAllOfTheInput() throws Exception {
        insert(counter(1));
        player.step(machine -> machine.run(400));
        tapA();
        Rom next = counter(2);
        atOnce(() -> {
            player.reload(next, true);
            player.eject();
        });
        Script left = Script.parse(player.recording().join().orElseThrow(), "r");
        assertEquals("404 [400 press a, 400 release a]", left.refreshes().orElseThrow() + " " + left.events());
    }

    @Test
    void aTapAndTextDuringASeekArriveWhenPlayResumes() throws Exception {
        insert(counter(1));
        player.step(machine -> machine.run(90));
        atOnce(() -> {
            player.seek(30L * Beam.DOTS_PER_REFRESH);
            player.send(new Event.Press(Control.A));
            player.send(new Event.Release(Control.A));
            player.send(new Event.Type("hi"));
        });
        playOn();
        assertEquals(1, peek(Memory.DISPLAYED_PAGE));
        assertTrue(player.recording().join().orElseThrow().contains("\n30 type hi\n"));
    }

    @Test
    void theLastChoiceOfModeHoldsAfterARewind() throws Exception {
        insert(counter(1));
        for (String mode : List.of("single", "flip")) {
            player.send(new Event.Setting("mode", mode));
            player.step(machine -> machine.run(30));
        }
        player.seek(15L * Beam.DOTS_PER_REFRESH);
        assertEquals(0, peek(Memory.MODE));
        playOn();
        assertEquals(2, peek(Memory.MODE));
    }

    @Test
    void aReplayOnANewBuildNeverChangesTheSavedGame() throws Exception {
        insert(counter(10));
        tapA();
        tapA();
        player.reload(counter(1), true);
        playOn();
        tapA();
        assertEquals(3, peek(Memory.SAVE));
        peek(0);
        assertTrue(status.unsaved().orElseThrow().contains("saves to a copy"));
        player.reset();
        assertEquals(20, peek(Memory.SAVE));
        player.bringBack(player.keptSaves().get(0));
        assertEquals(3, peek(Memory.SAVE));
    }

    @Test
    void aFaultIsToldOnceAndAMendedGameGoesOnFromJustBeforeIt() throws Exception {
        insert(counter(1));
        player.step(machine -> machine.run(20));
        player.send(new Event.Press(Control.B));
        for (int i = 0; i < 3; i++) {
            player.step(machine -> machine.run(100));
        }
        player.seek(Beam.DOTS_PER_REFRESH);
        player.seek(Long.MAX_VALUE);
        player.reload(counter(2), true);
        assertEquals(19L * Beam.DOTS_PER_REFRESH, dot());
        assertEquals(1, faults.size());
    }

    @Test
    void anEditedRunGivesNoRecordingOrStateUntilAReset() throws Exception {
        insert(counter(1));
        tapA();
        assertTrue(player.redefine(counter(10), running -> true).join());
        assertEquals(Optional.empty(), player.recording().join());
        assertEquals(Optional.empty(), player.saveState(1).join());
        assertTrue(status.edited());
        player.reset();
        tapA();
        assertEquals(10, peek(Memory.DISPLAYED_PAGE));
        assertTrue(player.saveState(1).join().isPresent());
    }

    @Test
    void aStateThatDoesNotFitIsRefusedAndLeftAlone() throws Exception {
        insert(counter(1));
        tapA();
        player.saveState(1).join();
        tapA();
        Path file = player.states().orElseThrow().recording(1);
        String whole = Files.readString(file);
        Map<String, String> damaged = Map.of(
                whole.replace("press a", "press b"), "does not end with the hash",
                whole.substring(0, whole.indexOf("# hash")), "cut short",
                whole.replaceAll("(# rom|with build|# hash) .*", "$1 " + "0".repeat(16)), "another build of this game");
        for (Map.Entry<String, String> state : damaged.entrySet()) {
            Files.writeString(file, state.getKey());
            assertThrows(RuntimeException.class, player.loadState(1)::join);
            String notice = notices.take();
            assertTrue(notice.startsWith("Slot 1 was not loaded") && notice.contains(state.getValue()), notice);
            assertEquals(state.getKey(), Files.readString(file));
            assertEquals(2, peek(Memory.DISPLAYED_PAGE));
        }
    }

    @Test
    void aBuildThatFaultsEarlyInItsReplayDoesNotLoseThePlace() throws Exception {
        insert(counter(2));
        player.send(new Event.Press(Control.B));
        player.step(machine -> machine.run(100));
        tapA();
        long before = dot();
        player.reload(counter(1), true);
        player.step(machine -> machine.run(50));
        player.reload(counter(3), true);
        assertEquals(List.of(before, 3L), List.of(dot(), (long) peek(Memory.DISPLAYED_PAGE)));
    }
}
