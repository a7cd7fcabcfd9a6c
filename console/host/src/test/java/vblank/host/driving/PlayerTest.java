package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import vblank.api.Memory;
import vblank.cartridge.rom.Manifest;
import vblank.cartridge.rom.Rom;
import vblank.machine.input.Script;
import vblank.machine.model.Event;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

class PlayerTest extends WithAPlayer {
    @Test
    void theRatesKeepUpWithASteppedMachine() throws Exception {
        insert(counter(1));
        player.step(machine -> machine.run(6));
        peek(0); // The status goes out after each command, so this waits for that of the one before.
        assertEquals(60, status.rates().updates());
    }

    @Test
    void theSaveOutlivesAResetAnEditAndTheProcess() throws Exception {
        insert(counter(1));
        tapA();
        player.reset();
        tapA();
        player.reload(counter(10), false);
        tapA();
        stop();
        start();
        insert(counter(1));
        assertEquals(12, peek(Memory.SAVE));
    }

    @Test
    void playingARecordingLeavesTheUsersSaveAlone() throws Exception {
        Rom rom = counter(1);
        insert(rom);
        tapA();
        insert(rom, new Options(Map.of(), OptionalLong.empty(), Script.parse("save 40", "r")));
        tapA();
        assertEquals(0x41, peek(Memory.SAVE));
        insert(rom);
        assertEquals(1, peek(Memory.SAVE));
    }

    @Test
    void aResetKeepsTheSettingsAndTheRecordingSaysSo() throws Exception {
        insert(counter(1));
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
                counter(1).manifest().credits(),
                counter(1).manifest().cover());
        assertEquals(Settings.DEFAULT.with("mode", "copy"), Options.NONE.startingSettings(wishes));
        var asked = new Options(Map.of("mode", "single"), OptionalLong.empty(), Script.EMPTY);
        assertEquals(Mode.SINGLE, asked.startingSettings(wishes).mode());
    }
}
