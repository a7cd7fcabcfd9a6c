package vblank.host.driving;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.host.timeline.Run;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.judges.Counts;
import vblank.machine.model.Settings;

class RatesTest {
    @ParameterizedTest
    @CsvSource({"149000, 60, 50, 0", "308000, 30, 52, 103", "749000, 20, 83, 250"})
    void aFrameThatNeedsMoreThanARefreshSaysHowMuch(String cycles, long frames, long load, long overload) {
        Cartridge blank = new Cartridge() {
            @Override
            public void update(Console console) {}

            @Override
            public void draw(Screen screen) {}
        };
        try (Run run = new Run(new Setup(new Unmetered(blank)).settings(Settings.DEFAULT.with("load", cycles)))) {
            Machine machine = run.machine();
            machine.run(12);
            Counts before = machine.counts();
            machine.run(60);
            Rates rates = Rates.between(before, machine.counts());
            assertEquals(List.of(frames, load, overload), List.of(rates.frames(), rates.load(), rates.overload()));
        }
    }
}
