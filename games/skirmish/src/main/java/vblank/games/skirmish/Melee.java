package vblank.games.skirmish;

import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.kit.ReadContext;

/**
 * The 200-unit battle with no picture and no end, for benchmarks. The computer plays both sides and the fallen are
 * replaced at once. Call {@link #run} for one update, or run it on a console as a cartridge.
 */
public final class Melee implements Cartridge, Runnable {
    /** By then the two armies have met. */
    private static final int APPROACH = 300;

    private final Match match;

    /** Starts the battle, and plays it until the fighting has begun. */
    public Melee() {
        match = new Match(Mission.ENDLESS, 0, Army.BLUE, Army.RED);
        for (int update = 0; update < APPROACH; update++) match.update();
    }

    /** One update: both planners' share of thinking, and one write context. */
    @Override
    public void run() {
        match.update();
    }

    /** The living units of both sides. */
    public int units() {
        try (ReadContext<Battle> view = match.read()) {
            return view.page().blue().size + view.page().red().size;
        }
    }

    @Override
    public void update(Console console) {
        run();
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.BLACK);
    }
}
