package vblank.games.skirmish.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;
import vblank.kit.WriteContext;

/**
 * A battle in progress, and the pattern of this game. Three parties use the same pages at their own pace: the update
 * writes one, drawing reads the newest for a frame, and each planner keeps one for a second or two.
 */
public final class Match {
    public final Mission mission;
    public final Terrain terrain;
    public final PageManager<Battle> pages;
    public final LockLog locks;

    /** The order in which units take their turns. Tests shuffle it, to show that it makes no difference. */
    final int[] turns;

    private final List<Planner> planners = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();

    /** Starts a battle in which the computer plays the given sides. */
    public Match(Mission mission, long seed, int... computerSides) {
        this.mission = mission;
        Terrain ground = new Terrain(mission.map());
        terrain = ground;
        // With two pages more than there are readers, the update always finds one to write.
        int readers = 1 + computerSides.length;
        pages = new PageManager<>(readers + 2, () -> new Battle(mission, ground));
        locks = new LockLog(pages.pages());
        try (WriteContext<Battle> opening = pages.write()) {
            Rules.open(opening.next());
            turns = new int[opening.next().units.length];
            opening.commit();
        }
        for (int id = 0; id < turns.length; id++) turns[id] = id;
        for (int side : computerSides) planners.add(new Planner(pages, side, mission.enemy(), new Random(seed + side)));
    }

    /** Hands a command to the next update. */
    public void command(Command command) {
        commands.add(command);
    }

    public void update() {
        for (int i = 0; i < planners.size(); i++) planners.get(i).think(commands);
        try (WriteContext<Battle> step = pages.write()) {
            Rules.step(step.current(), step.next(), commands, turns);
            locks.record(pages, step.next().tick);
            step.commit();
        }
        commands.clear();
    }

    public ReadContext<Battle> read() {
        return pages.read();
    }

    /** The planner of the last side that the computer plays. */
    public Planner opponent() {
        return planners.get(planners.size() - 1);
    }
}
