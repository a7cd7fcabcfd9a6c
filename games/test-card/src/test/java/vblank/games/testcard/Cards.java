package vblank.games.testcard;

import vblank.api.Button;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.harness.TestConsole;

/** Opens the metered cartridge at a page. */
final class Cards {

    private Cards() {}

    /** The settings are pairs of a key and a value. */
    static TestConsole open(int page, String... settings) {
        TestConsole console = TestConsole.load(".");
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
