import vblank.api.*;

/** Has its own loop, saves, shows all four pads, and holds enough for its snapshots to fill their budget. */
public class Hoarder implements OwnLoop {
    // Just under 4 MB. The JVM rounds a large array up to whole megabytes, which the budget does not count.
    final int[] hoard = new int[1_000_000];
    int mix;

    public void pass(Hardware hardware) {
        int back = 1 - hardware.shown();
        hardware.input();
        hardware.update(1 / 60.0);
        hardware.draw(back);
        hardware.waitForVblank();
        hardware.show(back);
    }

    public void update(Console console) {
        for (int player = 1; player <= Console.PLAYERS; player++) {
            for (Button button : Button.values()) {
                mix = 31 * mix + (console.input(player).held(button) ? ++hoard[mix >>> 13] : 0);
            }
        }
        if (console.input().pressed(Button.START)) console.memory().poke(Memory.SAVE, mix & 3);
    }

    public void draw(Screen screen) {
        screen.clear(mix >>> 28);
        screen.text("" + mix, 2, 2, Palette.WHITE);
    }
}
