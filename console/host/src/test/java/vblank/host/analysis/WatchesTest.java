package vblank.host.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.api.Test;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;

class WatchesTest {
    @Test
    void aWatchThatNeverReturnsCostsNothingAndStopsNothing() {
        Machine machine = new Machine(new Setup(new Unmetered(new Watching())));
        Watches watches = new Watches(machine);
        machine.attach(watches);
        for (int pass = 0; pass < 4; pass++) {
            machine.pass();
        }
        assertEquals(Map.of("fine", "3 alive", "stuck", "(its status() failed or took too long)"), watches.statuses());
        assertEquals((840_000 + 1000) & 0xFF, machine.peek(Memory.SAVE));
    }

    private static final class Watching implements Cartridge {
        @Override
        public void update(Console console) {
            console.memory().pokeInt(Memory.SAVE, (int) console.cycles());
            console.watch("fine", () -> "3 alive");
            console.watch("stuck", () -> {
                console.burn(Long.MAX_VALUE);
                return "";
            });
        }

        @Override
        public void draw(Screen screen) {}
    }
}
