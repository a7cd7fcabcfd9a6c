package vblank.games.skirmish.rules;

import java.util.Arrays;

/** What each side can see: a disc of tiles around each of its units and sites. It remembers the ground that it has seen. */
final class Fog {
    /** Sight is worked out afresh once in this many updates, for one side at a time. */
    private static final int PERIOD = 8;

    /** Half the width of the disc in each of its rows. */
    private static final int[] DISC = {2, 4, 5, 5, 6, 6, 6, 6, 6, 5, 5, 4, 2};

    private static final int RADIUS = DISC.length / 2;

    private Fog() {}

    /** Blue starts out knowing the ground at each place that its objective names. */
    static void open(Battle first) {
        for (Army army : first.armies) lift(first, army);
        Objective objective = first.mission.objective();
        for (int site = 0; site < first.owner.length; site++) {
            if (objective != (site < Terrain.FIRST_CRYSTAL ? Objective.DESTROY : Objective.HOLD)) continue;
            for (int down = -1; down <= 1; down++) {
                first.blue().explored[first.terrain.siteY(site) / Grid.TILE + down] |=
                        7L << (first.terrain.siteX(site) / Grid.TILE - 1);
            }
        }
    }

    static void update(Battle now, Battle next) {
        for (Army army : next.armies) {
            System.arraycopy(now.armies[army.side].explored, 0, army.explored, 0, Grid.ROWS);
            if (next.tick % PERIOD == army.side * PERIOD / 2) lift(next, army);
            else System.arraycopy(now.armies[army.side].sight, 0, army.sight, 0, Grid.ROWS);
        }
    }

    /** Marks where the units stand, then widens whole rows of marks at once, so a large army costs little more. */
    private static void lift(Battle page, Army army) {
        long[] standing = new long[Grid.ROWS];
        for (int site = 0; site < page.owner.length; site++) {
            if (page.owner[site] != army.side) continue;
            standing[page.terrain.siteY(site) / Grid.TILE] |= 1L << (page.terrain.siteX(site) / Grid.TILE);
        }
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
        for (int row = 0; row < Grid.ROWS; row++) army.explored[row] |= army.sight[row];
    }
}
