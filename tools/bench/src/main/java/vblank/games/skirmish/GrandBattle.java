package vblank.games.skirmish;

import java.util.function.LongSupplier;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.kit.ReadContext;

/** Ten seconds of the 200-unit battle, without drawing. It is in Skirmish's package to reach the rules. */
public final class GrandBattle implements Cartridge, LongSupplier, Runnable {
    private static final int UPDATES = 600;

    private Match match = opened();

    /** Both sides are the computer's, and have already met. */
    private static Match opened() {
        Match match = new Match(Mission.GRAND, 1, Army.BLUE, Army.RED);
        for (int i = 0; i < UPDATES; i++) match.update();
        return match;
    }

    @Override
    public void run() {
        match = opened();
    }

    @Override
    public long getAsLong() {
        for (int i = 0; i < UPDATES; i++) match.update();
        try (ReadContext<Battle> view = match.read()) {
            long sum = 0;
            for (Unit unit : view.page().units) sum = 31 * sum + unit.x + unit.y;
            return sum;
        }
    }

    @Override
    public void update(Console console) {}

    @Override
    public void draw(Screen screen) {}
}
