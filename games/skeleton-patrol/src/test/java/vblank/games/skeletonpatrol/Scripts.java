package vblank.games.skeletonpatrol;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.harness.TestConsole;

/** The input scripts in {@code src/test/resources}, and what tests ask of a running game. */
final class Scripts {
    private Scripts() {}

    /** The game as a player gets it, with every cycle counted. */
    static TestConsole metered() {
        return TestConsole.load(".");
    }

    static Path path(String name) {
        return Path.of("src/test/resources", name + ".txt");
    }

    static String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    /** The refresh of a script's last event. */
    static int lastRefresh(String script) {
        return script.lines()
                .filter(line -> line.matches("\\d+ .*"))
                .mapToInt(line -> Integer.parseInt(line.substring(0, line.indexOf(' '))))
                .max()
                .orElseThrow();
    }

    static PlayScene play(SkeletonPatrol game) {
        return (PlayScene) game.scenes.top();
    }

    /** The palette indices of some rows of the last frame. */
    static int[] rows(TestConsole console, int from, int to) {
        int[] pixels = new int[(to - from) * Screen.WIDTH];
        Arrays.setAll(pixels, at -> console.pixel(at % Screen.WIDTH, from + at / Screen.WIDTH));
        return pixels;
    }

    /** Whether the last frame has this heading on it, where the result screens put theirs. */
    static boolean showsHeading(TestConsole console, String heading) {
        Cartridge sample = new Cartridge() {
            @Override
            public void update(Console unused) {}

            @Override
            public void draw(Screen screen) {
                screen.centredText(heading, 80, 4, Palette.WHITE, 2);
            }
        };
        try (TestConsole expected = TestConsole.of(sample).run(2)) {
            return Arrays.equals(ink(expected), ink(console));
        }
    }

    private static int[] ink(TestConsole console) {
        return Arrays.stream(rows(console, 0, 20))
                .map(colour -> colour == Palette.WHITE ? 1 : 0)
                .toArray();
    }
}
