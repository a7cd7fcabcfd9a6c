package vblank.games.skirmish.rules;

import java.util.List;
import java.util.Optional;
import vblank.parts.PathFinder;
import vblank.parts.Paths;

/** A {@link Command.March} with the way there, which all who obey it share. The way gives the same answers to any page. */
public record Order(int issued, Squad squad, int x, int y, int quarry, Paths way) {
    static final Order NONE = new Order(
            -1, Squad.EMPTY, 0, 0, Unit.NOBODY, new PathFinder(0, 0, 1, 1, (column, row) -> true).pathsTo(List.of()));

    /** The enemy that it names, if still alive. */
    public Optional<Unit> hunted(Battle battle) {
        boolean alive = quarry != Unit.NOBODY && battle.units[quarry].aliveSince(issued);
        return alive ? Optional.of(battle.units[quarry]) : Optional.empty();
    }

    /** The goal is as near to the command's place as there is open ground. */
    static Order of(Terrain terrain, Command.March march, int tick) {
        int goal = terrain.nearestOpen(march.x(), march.y());
        return new Order(
                tick,
                march.squad(),
                Grid.centreX(goal),
                Grid.centreY(goal),
                march.quarry(),
                terrain.finder.pathsTo(new PathFinder.Cell(goal % Grid.COLUMNS, goal / Grid.COLUMNS)));
    }
}
