package vblank.games.skirmish.rules;

import java.util.List;

/**
 * A map and the terms on which it is fought.
 *
 * @param troops how many units each side starts with
 * @param reserves how many of blue's fallen are replaced for nothing
 */
public record Mission(String name, String map, int troops, int armyLimit, int reserves, Enemy enemy) {
    /**
     * How hard red plays.
     *
     * @param ore what it has to spend at the start
     * @param reserves how many of its fallen are replaced for nothing
     * @param income its income, as a percentage of what blue would get
     * @param wave how many units it gathers before an attack
     * @param peace the seconds for which it stays on its own side
     * @param thinking the updates that it spends on one plan
     */
    public record Enemy(int ore, int reserves, int income, int wave, int peace, int thinking) {}

    public static final Mission MEADOW = new Mission("Meadow", Maps.MEADOW, 5, 30, 0, new Enemy(60, 0, 45, 8, 80, 120));
    public static final Mission RIVER =
            new Mission("Two Bridges", Maps.RIVER, 5, 40, 0, new Enemy(140, 0, 80, 14, 80, 90));
    public static final Mission PASS =
            new Mission("Iron Pass", Maps.PASS, 7, 50, 0, new Enemy(200, 0, 110, 18, 60, 60));
    public static final Mission GRAND =
            new Mission("200-unit battle", Maps.PLAIN, 100, 100, 220, new Enemy(0, 170, 50, 1, 0, 60));

    /** What the title screen plays by itself. */
    public static final Mission DEMO = new Mission("Demo", Maps.MEADOW, 16, 30, 30, new Enemy(60, 30, 100, 6, 0, 60));

    /** The 200-unit battle with reserves that never run out. */
    public static final Mission ENDLESS = new Mission(
            "Endless", Maps.PLAIN, 100, 100, Integer.MAX_VALUE, new Enemy(0, Integer.MAX_VALUE, 100, 1, 0, 60));

    /** In the order of the title menu and of save RAM. */
    public static final List<Mission> ALL = List.of(MEADOW, RIVER, PASS, GRAND);
}
