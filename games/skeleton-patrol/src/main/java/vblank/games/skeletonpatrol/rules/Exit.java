package vblank.games.skeletonpatrol.rules;

/** The stairs that end a floor, for both heroes at once. */
public final class Exit extends Actor {
    private static final double REACH = 7;

    Exit(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
    }

    @Override
    public void update(double elapsed) {
        if (met(nearestHero(), REACH)) dungeon.escape(this);
    }
}
