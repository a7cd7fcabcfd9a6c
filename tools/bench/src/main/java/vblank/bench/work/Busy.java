package vblank.bench.work;

import java.util.List;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.api.TileMap;
import vblank.api.Tune;

/** Uses every chip in every frame and allocates nothing itself, so whatever is allocated is the machine's doing. */
public final class Busy implements Cartridge {
    private final Sprite ball = Sprite.art("""
            .aa.
            a99a
            a99a
            .aa.
            """);
    private final TileMap floor = TileMap.art(List.of(ball), "#.#.#.#.\n.#.#.#.#", "#");
    private final Sound blip = Sound.pulse("A4");
    private final Tune tune = Tune.loop("pulse: C4 E4 G4 E4");
    private int step;

    @Override
    public void update(Console console) {
        step += console.input().held(Button.A) ? 2 : 1;
        console.audio().music(tune);
        if (console.random().nextInt(10) == 0) console.audio().play(blip);
        console.memory().poke(Memory.PALETTE + 3 * 255, step & 255);
    }

    @Override
    public void draw(Screen screen) {
        int x = step % Screen.WIDTH;
        screen.clear(Palette.NAVY);
        screen.map(floor, -x % 8, 100);
        for (int y = 0; y < 100; y += 5) screen.sprite(ball, x, y, y % 2 == 0, false);
        screen.sprite(ball, x, 40, false, true, step, 3);
        screen.line(0, 0, x, 119, Palette.WHITE);
        screen.rect(x, 10, 30, 20, Palette.YELLOW);
        screen.fillCircle(80, 60, step % 40, 255);
        screen.circle(x, 60, 20, Palette.WHITE);
        screen.fillTriangle(x, 0, 0, 60, 40, 90, Palette.YELLOW);
        screen.pixel(x, 1, Palette.WHITE);
        screen.text("Nothing is allocated", 2, 2, Palette.WHITE);
    }
}
