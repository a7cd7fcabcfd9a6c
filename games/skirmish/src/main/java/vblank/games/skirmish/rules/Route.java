package vblank.games.skirmish.rules;

import static vblank.games.skirmish.rules.Grid.COLUMNS;

/** The way to one tile from every other: a breadth-first search, made once for an order and shared by all who obey it. */
final class Route {
    static final Route NOWHERE = new Route(new short[Grid.TILES]);

    private static final int[] SIDES = {-1, 1, -COLUMNS, COLUMNS};

    /** Falls by one with each step away from the goal, and is 0 where there is no way. */
    private final short[] nearness;

    private Route(short[] nearness) {
        this.nearness = nearness;
    }

    /** The map's edge is never open, so no neighbour of an open tile lies outside it. */
    static Route to(Terrain terrain, int goal) {
        boolean[] open = terrain.open;
        short[] nearness = new short[Grid.TILES];
        short[] queue = new short[Grid.TILES];
        int queued = 0;
        queue[queued++] = (short) goal;
        nearness[goal] = Grid.TILES;
        for (int done = 0; done < queued; done++) {
            int tile = queue[done];
            for (int side : SIDES) {
                int neighbour = tile + side;
                if (nearness[neighbour] == 0 && open[neighbour]) {
                    nearness[neighbour] = (short) (nearness[tile] - 1);
                    queue[queued++] = (short) neighbour;
                }
            }
        }
        return new Route(nearness);
    }

    /** The neighbour to walk to from an open tile, never across a corner. At the goal, or with no way, it is the tile. */
    int next(int tile) {
        int across = better(tile, 1);
        int down = better(tile, COLUMNS);
        if (across == 0 || down == 0) return tile + across + down;
        return nearness[tile + across + down] > nearness[tile] ? tile + across + down : tile + across;
    }

    private int better(int tile, int step) {
        return nearness[tile + step] > nearness[tile] ? step : nearness[tile - step] > nearness[tile] ? -step : 0;
    }
}
