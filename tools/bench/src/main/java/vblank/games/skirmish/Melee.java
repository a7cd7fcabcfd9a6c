package vblank.games.skirmish;

import java.util.function.LongSupplier;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Unit;
import vblank.kit.ReadContext;

/**
 * The 200-unit battle with no picture and no end: the computer plays both sides, and the fallen are replaced at once. It
 * is in the game's package to reach the rules.
 */
public final class Melee implements Cartridge, LongSupplier {
    /** By then the two armies have met. */
    private static final int APPROACH = 300;

    private final Match match = new Match(Mission.ENDLESS, 0, Army.BLUE, Army.RED);

    public Melee() {
        for (int update = 0; update < APPROACH; update++) match.update();
    }

    /** Does one update, and gives a sum of where the units then are. */
    @Override
    public long getAsLong() {
        match.update();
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
