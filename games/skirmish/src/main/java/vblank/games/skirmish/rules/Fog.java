package vblank.games.skirmish.rules;

import java.util.Arrays;

/** What each side can see: a disc of tiles around each of its units. */
final class Fog {
    /** Sight is worked out afresh once in this many updates, for one side at a time. */
    private static final int PERIOD = 8;

    /** Half the width of the disc in each of its rows. */
    private static final int[] DISC = {2, 4, 5, 5, 6, 6, 6, 6, 6, 5, 5, 4, 2};

    private static final int RADIUS = DISC.length / 2;

    private Fog() {}

    static void update(Battle now, Battle next) {
        for (Army army : next.armies) {
            if (next.tick % PERIOD == army.side * PERIOD / 2) lift(next.terrain, army);
            else System.arraycopy(now.armies[army.side].sight, 0, army.sight, 0, Grid.ROWS);
        }
    }

    /** Marks where the units stand, then widens whole rows of marks at once, so a large army costs little more. */
    static void lift(Terrain terrain, Army army) {
        long[] standing = new long[Grid.ROWS];
        // Even a fallen headquarters stays in sight.
        standing[terrain.siteY(army.side) / Grid.TILE] = 1L << (terrain.siteX(army.side) / Grid.TILE);
        for (Unit unit : army.units) {
            if (unit.health > 0 || unit.wreck > 0) standing[unit.y / Grid.TILE] |= 1L << (unit.x / Grid.TILE);
        }
        Arrays.fill(army.sight, 0);
        for (int row = 0; row < Grid.ROWS; row++) {
            long marks = standing[row];
            int widened = 0;
            for (int down = RADIUS; down >= 0 && marks != 0; down--) {
                for (; widened < DISC[RADIUS + down]; widened++) marks |= marks << 1 | marks >>> 1;
                if (row - down >= 0) army.sight[row - down] |= marks;
                if (row + down < Grid.ROWS) army.sight[row + down] |= marks;
            }
        }
    }
}
