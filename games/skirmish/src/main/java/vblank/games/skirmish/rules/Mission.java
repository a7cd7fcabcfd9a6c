package vblank.games.skirmish.rules;

import java.util.List;

/**
 * A map and the terms on which it is fought.
 *
 * @param troops how many units each side starts with, in equal squads
 * @param reserves how many of each side's fallen are replaced for nothing
 */
public record Mission(
        String name,
        Objective objective,
        String map,
        int troops,
        int armyLimit,
        int reserves,
        Par par,
        Enemy enemy,
        List<Outpost> outposts) {
    /** A win is one star. Taking no more seconds than these is another, and so is losing no more officers. */
    public record Par(int seconds, int officers) {}

    /**
     * How hard red plays.
     *
     * @param income its income, as a percentage of what blue would get
     * @param wave how many units a squad gathers before it attacks
     * @param peace the seconds for which it stays on its own side
     * @param thinking the updates that it spends on one plan
     * @param rest the seconds from one hunt to the next, on average
     */
    public record Enemy(int income, int wave, int peace, int thinking, int rest) {}

    /** A squad that starts on a tile of its own. Red's keep to their posts, and blue's is the general's. */
    record Outpost(int side, int column, int row, int troops) {}

    public static final Mission MEADOW = new Mission(
            "Meadow",
            Objective.DESTROY,
            Maps.MEADOW,
            6,
            30,
            0,
            new Par(150, 0),
            new Enemy(48, 8, 75, 120, 5),
            List.of(new Outpost(Army.RED, 41, 15, 7)));
    public static final Mission RIVER = new Mission(
            "Two Bridges",
            Objective.HOLD,
            Maps.RIVER,
            14,
            40,
            0,
            new Par(120, 0),
            new Enemy(40, 11, 80, 120, 5),
            List.of(new Outpost(Army.RED, 43, 4, 6)));
    public static final Mission PASS = new Mission(
            "Iron Pass",
            Objective.RESCUE,
            Maps.PASS,
            8,
            40,
            0,
            new Par(150, 2),
            new Enemy(30, 9, 180, 90, 5),
            List.of(
                    new Outpost(Army.BLUE, 41, 3, 4),
                    new Outpost(Army.RED, 25, 4, 7),
                    new Outpost(Army.RED, 26, 11, 4),
                    new Outpost(Army.RED, 40, 20, 5)));
    static final Mission GRAND = new Mission(
            "200-unit battle",
            Objective.HUNT,
            Maps.LANES,
            100,
            100,
            400,
            new Par(120, 3),
            new Enemy(50, 8, 8, 120, 10),
            List.of());

    /** What the title screen plays by itself. */
    public static final Mission DEMO = new Mission(
            "Demo", Objective.DESTROY, Maps.LANES, 50, 50, 400, new Par(0, 0), new Enemy(100, 6, 0, 60, 3), List.of());

    /** The 200-unit battle with reserves that never run out. */
    public static final Mission ENDLESS = new Mission(
            "Endless",
            Objective.DESTROY,
            Maps.LANES,
            100,
            100,
            Integer.MAX_VALUE,
            new Par(0, 0),
            new Enemy(100, 1, 0, 60, 3),
            List.of());

    /** In the order of the title menu and of save RAM. */
    public static final List<Mission> ALL = List.of(MEADOW, RIVER, PASS, GRAND);
}
