package vblank.games.testcard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import vblank.api.Button;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.harness.TestConsole;

/** Opens the metered cartridge at a page. */
final class Cards {
    /** Compiling the project takes longer than most of the tests, so it is done once. */
    private static final String ROM = pack();

    private Cards() {}

    private static String pack() {
        try {
            return Files.write(
                            Path.of("target", "under-test.rom"),
                            Cartridges.load(".").toBytes())
                    .toString();
        } catch (IOException | LoadException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** The settings are pairs of a key and a value. */
    static TestConsole open(int page, String... settings) {
        TestConsole console = TestConsole.load(ROM);
        for (int i = 0; i < settings.length; i += 2) console.set(settings[i], settings[i + 1]);
        console.run(2);
        for (int turned = 1; turned < page; turned++) console.tap(Button.START).run(3);
        return console.run(4);
    }

    static boolean shows(TestConsole console, int x, int y, int colour) {
        return console.shown(x, y) == Palette.rgb(colour);
    }

    /** The first column, from a given one, at which the beam showed a colour; or -1. */
    static int find(TestConsole console, int fromX, int y, int colour) {
        for (int x = fromX; x < Screen.WIDTH; x++) {
            if (shows(console, x, y, colour)) return x;
        }
        return -1;
    }
}
