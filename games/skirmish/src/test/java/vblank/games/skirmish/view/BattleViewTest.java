package vblank.games.skirmish.view;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vblank.api.Button;
import vblank.api.Screen;
import vblank.harness.TestConsole;

@Tag("slow")
class BattleViewTest {
    private static final int WAVE = 0x7fb468;

    @ParameterizedTest
    @CsvSource({"off, 12, 120", "on, 0, 0"})
    void withVsyncOffARadioWaveBreaksInTheMiddleOfTheMap(String vsync, int least, int most) {
        try (TestConsole console = TestConsole.load(".").run(30).tap(Button.START)) {
            console.run(30).set("vsync", vsync).run(2);
            int broken = 0;
            for (int refresh = 0; refresh < 120; refresh++) {
                console.run(1);
                for (int y = 30; y < 70; y++) {
                    // The troops cover parts of the wave on the left.
                    int above = waveFront(console, y);
                    if (above > 100 && waveFront(console, y + 1) - above > 4) broken++;
                }
            }
            assertTrue(broken >= least && broken <= most, broken + " breaks in 120 refreshes");
        }
    }

    private static int waveFront(TestConsole console, int y) {
        int x = Screen.WIDTH - 1;
        while (x > 0 && console.shown(x, y) != WAVE) x--;
        return x;
    }
}
