package vblank.games.skirmish.rules;

/** A {@link Command.March}, once headquarters has found the way. */
public record Order(int issued, Squad squad, int x, int y, int quarry, Route route) {
    static final Order NONE = new Order(-1, Squad.EMPTY, 0, 0, Unit.NOBODY, Route.NOWHERE);

    /** The goal is as near to the command's place as there is open ground. */
    static Order of(Terrain terrain, Command.March march, int tick) {
        int goal = terrain.nearestOpen(march.x(), march.y());
        return new Order(
                tick, march.squad(), Grid.centreX(goal), Grid.centreY(goal), march.quarry(), Route.to(terrain, goal));
    }
}
