package vblank.games.skeletonpatrol.rules;

/**
 * A straight beat for a patrol.
 *
 * @param x the column of the end that it is measured from
 * @param y the row of that end
 * @param way the way to the other end
 * @param length the pixels between the ends
 * @param start how far along it the patrol begins
 */
record Route(double x, double y, Facing way, double length, double start) {}
