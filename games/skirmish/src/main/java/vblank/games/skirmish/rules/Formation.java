package vblank.games.skirmish.rules;

/** Places around a goal, nearest first, set like the seeds of a sunflower so that any number of them make a disc. */
final class Formation {
    private static final int PLACES = 128;
    private static final int LATE_PLACES = 12;
    private static final double GOLDEN_ANGLE = 2.399963;
    private static final double SPACING = 6 * Grid.PIXEL;
    private static final int[] ACROSS = new int[PLACES];
    private static final int[] DOWN = new int[PLACES];

    static {
        for (int rank = 0; rank < PLACES; rank++) {
            double radius = SPACING * StrictMath.sqrt(rank + 0.5);
            ACROSS[rank] = (int) (radius * StrictMath.cos(rank * GOLDEN_ANGLE));
            DOWN[rank] = (int) (radius * StrictMath.sin(rank * GOLDEN_ANGLE));
        }
    }

    private Formation() {}

    /** Gives a latecomer a post behind those whom the order named. */
    static void join(Terrain terrain, Unit unit, Order order) {
        post(terrain, unit, order, (order.squad().size() + unit.slot % LATE_PLACES) % PLACES);
    }

    /** Gives a unit an order and its own post, drawn in towards the goal if something stands between the two. */
    static void post(Terrain terrain, Unit unit, Order order, int rank) {
        int turn = unit.side == Army.BLUE ? 1 : -1;
        int across = turn * ACROSS[rank];
        int down = turn * DOWN[rank];
        // The walk stops at the first blocked tile, at the latest on the map's edge.
        while ((across != 0 || down != 0)
                && !terrain.clear(order.x(), order.y(), order.x() + across, order.y() + down)) {
            across = across * 2 / 3;
            down = down * 2 / 3;
        }
        unit.order = order;
        unit.postX = order.x() + across;
        unit.postY = order.y() + down;
    }
}
