package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Button;
import vblank.api.Memory;
import vblank.harness.TestConsole;

/** The drawing effects in metered cartridges: the example, and what the calls cost. */
class ShowcaseIT {
    private static final int CYCLES_A_REFRESH = 18_000_000 / 60;

    @Test
    void theExampleShowsFourPicturesWithinHalfOfARefresh() {
        Set<List<Integer>> rows = new HashSet<>();
        try (TestConsole console = TestConsole.load(
                Desk.CHECKOUT.resolve("docs/examples/Showcase.java").toString())) {
            for (int effect = 0; effect < 4; effect++) {
                console.run(30);
                rows.add(IntStream.range(0, 160)
                        .mapToObj(x -> console.pixel(x, 70))
                        .toList());
                console.tap(Button.RIGHT);
            }
            assertEquals(4, rows.size());
            assertTrue(console.report().peakLoad() < 0.5, console.report().toString());
        }
    }

    @Test
    void aFloorTakesUnderATenthOfARefreshAndARotatedSpriteUnderAHundredth(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Timed.java"), """
                import vblank.api.*;

                public class Timed implements Cartridge {
                    Sprite art = Sprite.art("12\\n3.").scaled(16);
                    Console console;
                    long mark;
                    int laps;

                    public void update(Console console) { this.console = console; }

                    public void draw(Screen screen) {
                        Screen other = console.canvas(8, 8);
                        Canvas canvas = console.canvas(8, 8);
                        laps = 0;
                        lap();
                        for (int y = 0; y < 120; y++) {
                            double size = 24.0 / (y + 1);
                            screen.texturedLine(art, 0, y, 159, y, 7 - 16 * size, 9 - 112 * size, 0.8 * size, 0.6 * size);
                        }
                        lap();
                        screen.spriteRotated(art, 80, 60, 0.7, 1);
                        lap();
                        screen.fillRect(0, 0, 4, 4, 7);
                        lap();
                        other.fillRect(0, 0, 4, 4, 7);
                        lap();
                        canvas.fillRect(0, 0, 4, 4, 7);
                        lap();
                    }

                    void lap() {
                        console.memory().pokeInt(Memory.SAVE + 4 * laps++, (int) (console.cycles() - mark));
                        mark = console.cycles();
                    }
                }
                """);
        try (TestConsole console = TestConsole.load(source.toString())) {
            console.run(3);
            int[] laps = IntStream.range(1, 6)
                    .map(lap -> console.peekInt(Memory.SAVE + 4 * lap))
                    .toArray();
            assertTrue(laps[0] > 160 * 120 && laps[0] < CYCLES_A_REFRESH / 10, "floor: " + laps[0]);
            assertTrue(laps[1] > 1000 && laps[1] < CYCLES_A_REFRESH / 100, "sprite: " + laps[1]);
            assertEquals(List.of(laps[2], laps[2]), List.of(laps[3], laps[4]), "a canvas costs as the screen does");
        }
    }
}
