package vblank.games.skeletonpatrol.rules;

/**
 * What the hero is asked to do in one update, by the pad or by the autopilot.
 *
 * @param dx -1 for left, 1 for right, or 0
 * @param dy -1 for up, 1 for down, or 0
 */
public record Intent(int dx, int dy, boolean sword, boolean dash) {
    public static final Intent REST = new Intent(0, 0, false, false);
}
