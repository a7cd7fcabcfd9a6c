package vblank.games.skeletonpatrol.rules;

/** A skeleton in a helmet. It keeps to its route like any other, but runs when it sees the hero ahead. */
public final class Guard extends Skeleton {
    private static final double RUN_SPEED = 62;
    private static final double SIGHT = 64;
    private static final double LANE = 10;

    private boolean alert;

    Guard(Dungeon dungeon, Kind kind, Route route) {
        super(dungeon, kind, route);
    }

    @Override
    public void update(double elapsed) {
        alert = sees(dungeon.hero, SIGHT) && isAhead(dungeon.hero);
        super.update(elapsed);
    }

    public boolean isAlert() {
        return alert;
    }

    @Override
    double speed() {
        return alert ? RUN_SPEED : SPEED;
    }

    private boolean isAhead(Actor other) {
        Facing way = heading();
        double dx = other.x - x;
        double dy = other.y - y;
        return dx * way.dx + dy * way.dy > 0 && Math.abs(dx * way.dy + dy * way.dx) < LANE;
    }
}
