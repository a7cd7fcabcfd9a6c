package vblank.games.skeletonpatrol.rules;

import vblank.kit.Motion;

/**
 * Patrols a route, there and back. A loop that walked the route would never return to draw a frame, so the walk is cut
 * into steps, and {@code walked} stores where it had got to.
 */
public class Skeleton extends Enemy {
    static final double SPEED = 25;

    private final Route route;
    private double walked;

    Skeleton(Dungeon dungeon, Kind kind, Route route) {
        super(dungeon, kind, route.x() + route.start() * route.way().dx, route.y() + route.start() * route.way().dy);
        this.route = route;
        this.walked = route.start();
    }

    @Override
    public void update(double elapsed) {
        walked += SPEED * recover(elapsed);
        // What it overshoots at an end is reflected, so its place depends on the total time alone.
        double along = Motion.patrol(0, route.length(), walked);
        x = route.x() + along * route.way().dx;
        y = route.y() + along * route.way().dy;
        hurtOnTouch();
    }

    /** The pixels that it has covered in all. */
    public final double walked() {
        return walked;
    }

    @Override
    public boolean looksLeft() {
        return heading() == Facing.LEFT || heading() == Facing.UP;
    }

    final Facing heading() {
        int sign = Motion.patrolDirection(0, route.length(), walked);
        return Facing.of(sign * route.way().dx, sign * route.way().dy);
    }
}
