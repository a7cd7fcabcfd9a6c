package vblank.games.skirmish.rules;

/** A command to march, once headquarters has found the way. */
public record Order(int issued, Squad squad, int x, int y, Route route) {
    static final Order NONE = new Order(-1, Squad.EMPTY, 0, 0, Route.NOWHERE);

    /** An order to go to a place, or as near to it as there is open ground. */
    static Order to(Terrain terrain, int x, int y, Squad squad, int tick) {
        int goal = terrain.nearestOpen(x, y);
        return new Order(tick, squad, Grid.centreX(goal), Grid.centreY(goal), Route.to(terrain, goal));
    }
}
