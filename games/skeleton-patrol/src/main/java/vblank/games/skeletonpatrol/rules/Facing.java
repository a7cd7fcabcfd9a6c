package vblank.games.skeletonpatrol.rules;

/** The way that the hero looks. The order is clockwise from the right. */
public enum Facing {
    RIGHT(1, 0),
    DOWN(0, 1),
    LEFT(-1, 0),
    UP(0, -1);

    public final int dx;
    public final int dy;

    Facing(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Clockwise from the right. */
    public int quarterTurns() {
        return dy == 0 ? 1 - dx : 2 - dy;
    }

    public double radians() {
        return quarterTurns() * Math.PI / 2;
    }

    /** The facing nearest to a direction. */
    public static Facing of(double dx, double dy) {
        if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? LEFT : RIGHT;
        return dy < 0 ? UP : DOWN;
    }
}
