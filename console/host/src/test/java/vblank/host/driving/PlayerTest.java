package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Memory;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.host.save.SaveStates;
import vblank.machine.Machine;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/** The player is paused and stepped, so nothing here depends on the wall clock. */
@Timeout(120)
class PlayerTest {
    @TempDir
    Path folder;

    private final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
    private Player player;
    private volatile Status status = Status.EMPTY;

    @BeforeEach
    void start() {
        player = new Player(new Player.Host(folder, List.of(), System.out, told -> status = told, notices::add));
    }

    @AfterEach
    void stop() {
        player.close();
    }

    /** Adds a step for each press of A, both to the saved game and to the first pixel. */
    private Rom counter(int step) throws IOException, LoadException {
        return Cartridges.load(Files.writeString(folder.resolve("Count.java"), """
                import vblank.api.*;
                class Count implements Cartridge {
                    int count;
                    public void update(Console c) {
                        if (!c.input().pressed(Button.A)) return;
                        count += STEP;
                        c.memory().poke(Memory.SAVE, c.memory().peek(Memory.SAVE) + STEP);
                    }
                    public void draw(Screen s) { s.clear(count); }
                }
                """.replace("STEP", "" + step)));
    }

    private void tapA() {
        player.send(new Event.Press(Control.A));
        player.send(new Event.Release(Control.A));
        player.step(machine -> machine.run(4));
    }

    private int peek(int address) {
        CompletableFuture<Integer> value = new CompletableFuture<>();
        player.step(machine -> value.complete(machine.peek(address)));
        return value.join();
    }

    @Test
    void theRatesKeepUpWithASteppedMachine() throws Exception {
        player.insert(counter(1), Options.NONE);
        player.step(machine -> machine.run(6));
        peek(0); // The status goes out after each command, so this waits for that of the one before.
        assertEquals(60, status.rates().updates());
    }

    @Test
    void theSaveOutlivesAResetAnEditAndTheProcess() throws Exception {
        player.insert(counter(1), Options.NONE);
        tapA();
        player.reset();
        tapA();
        player.reload(counter(10), false);
        tapA();
        stop();
        start();
        player.insert(counter(1), Options.NONE);
        assertEquals(12, peek(Memory.SAVE));
    }

    @Test
    void playingARecordingLeavesTheUsersSaveAlone() throws Exception {
        Rom rom = counter(1);
        player.insert(rom, Options.NONE);
        tapA();
        player.insert(rom, new Options(Map.of(), OptionalLong.empty(), Script.parse("save 40", "r")));
        tapA();
        assertEquals(0x41, peek(Memory.SAVE));
        player.insert(rom, Options.NONE);
        assertEquals(1, peek(Memory.SAVE));
    }

    @Test
    void aReloadWithReplayLandsWhereTheAuthorWasInTheNewCode() throws Exception {
        player.insert(counter(1), Options.NONE);
        tapA();
        tapA();
        CompletableFuture<Long> before = new CompletableFuture<>();
        player.step(machine -> before.complete(machine.dot()));
        player.reload(counter(10), true);
        CompletableFuture<Integer> pixel = new CompletableFuture<>();
        player.add(new Instrument() {
            @Override
            public void sample(Machine machine) {
                if (machine.dot() == before.join()) {
                    pixel.complete(machine.peek(Memory.DISPLAYED_PAGE));
                }
            }
        });
        assertEquals(20, pixel.join());
    }

    @Test
    void aResetKeepsTheSettingsAndTheRecordingSaysSo() throws Exception {
        player.insert(counter(1), Options.NONE);
        player.send(new Event.Setting("mode", "triple"));
        player.reset();
        assertTrue(player.recording().join().orElseThrow().contains("\nmode triple\n"));
    }

    @Test
    void onlyTheUserCanAskToStartInAModeThatFlashes() throws Exception {
        var wishes = new Manifest(
                "x",
                true,
                "X",
                "X",
                "",
                "",
                1,
                "",
                Map.of("mode", "single", "vsync", "off"),
                counter(1).manifest().cover());
        assertEquals(Settings.DEFAULT.with("mode", "copy"), Options.NONE.startingSettings(wishes));
        var asked = new Options(Map.of("mode", "single"), OptionalLong.empty(), Script.EMPTY);
        assertEquals(Mode.SINGLE, asked.startingSettings(wishes).mode());
    }

    @Test
    void aRewindTakesTheSavedGameAndTheRecordingBackAndKeepsAWayForward() throws Exception {
        Rom rom = counter(1);
        player.insert(rom, Options.NONE);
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
        player.insert(rom, Options.NONE);
        assertEquals(1, peek(Memory.SAVE));
        player.bringBack(player.keptSaves().get(0));
        assertEquals(3, peek(Memory.SAVE));
        assertEquals(2, player.keptSaves().size(), "bringing one back keeps the other");
    }

    @Test
    void aButtonLetGoDuringARewindDoesNotStayDown() throws Exception {
        player.insert(counter(1), Options.NONE);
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
    void aStateLoadsInAnotherProcess() throws Exception {
        player.insert(counter(1), Options.NONE);
        tapA();
        tapA();
        player.saveState(2).join();
        tapA();
        stop();
        start();
        player.insert(counter(1), Options.NONE);
        peek(0);
        CompletableFuture<Integer> pixel = new CompletableFuture<>();
        player.add(new Instrument() {
            @Override
            public void arrive(Machine machine) {
                pixel.complete(machine.peek(Memory.DISPLAYED_PAGE));
            }
        });
        player.loadState(2);
        assertEquals(2, pixel.join());
    }

    @Test
    void aStateThatDoesNotFitIsRefusedAndLeftAlone() throws Exception {
        player.insert(counter(1), Options.NONE);
        tapA();
        player.saveState(1).join();
        tapA();
        Path file = new SaveStates(folder, "count").recording(1);
        String whole = Files.readString(file);
        Map<String, String> damaged = Map.of(
                whole.replace("press a", "press b"), "does not end with the hash",
                whole.substring(0, whole.indexOf("# hash")), "cut short",
                whole.replaceFirst("# rom .*", "# rom " + "0".repeat(16)), "another build of this game");
        for (Map.Entry<String, String> state : damaged.entrySet()) {
            Files.writeString(file, state.getKey());
            player.loadState(1);
            String notice = notices.take();
            assertTrue(notice.startsWith("Slot 1 was not loaded") && notice.contains(state.getValue()), notice);
            assertEquals(state.getKey(), Files.readString(file));
            assertEquals(2, peek(Memory.DISPLAYED_PAGE));
        }
    }

    private long dot() {
        CompletableFuture<Long> value = new CompletableFuture<>();
        player.step(machine -> value.complete(machine.dot()));
        return value.join();
    }
}
