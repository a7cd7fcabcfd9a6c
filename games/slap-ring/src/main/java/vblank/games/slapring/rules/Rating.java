package vblank.games.slapring.rules;

/**
 * The critic's view of a finished act: a star for finishing, one for never being hit, and one for timing.
 *
 * @param timing the percentage of moves that were perfect
 */
public record Rating(int misses, int timing) {
    public static final int MOST_STARS = 3;
    public static final int GOOD_TIMING = 70;

    public boolean isUnhurt() {
        return misses == 0;
    }

    public boolean isWellTimed() {
        return timing >= GOOD_TIMING;
    }

    public int stars() {
        return 1 + (isUnhurt() ? 1 : 0) + (isWellTimed() ? 1 : 0);
    }
}
