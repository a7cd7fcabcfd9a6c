package vblank.games.skirmish.rules;

import java.util.List;

/**
 * One page: everything about a battle that changes, at one instant. What pages share, such as the terrain, orders and
 * lists of signals, never changes.
 */
public final class Battle {
    /** Slots beyond an army's limit, for headquarters and for wrecks. */
    private static final int SPARE_SLOTS = 24;

    public final Mission mission;
    public final Terrain terrain;
    public final Unit[] units;
    public final Army[] armies;

    /** The side that owns each of the terrain's sites. */
    public final int[] owner;

    /** How far each site is towards blue's (above 0) or red's (below 0). */
    public final int[] grip;

    /** A bit for each side that has an officer at each site. */
    final int[] visitors;

    /** The id of the first living unit on each tile. The rest follow through {@link #nextOnTile}. */
    public final int[] firstOnTile = new int[Grid.TILES];

    public final int[] nextOnTile;

    /** Orders on their way. */
    public List<Signal> signals = List.of();

    /** Orders that have just reached their troops, who obey in the next update. */
    List<Signal> arrived = List.of();

    public int tick;
    public int winner = Army.NEITHER;

    /** Like {@link #tick}, but it stops when the battle is won. */
    public int duration;

    /** Makes a blank page. */
    Battle(Mission mission, Terrain terrain) {
        this.mission = mission;
        this.terrain = terrain;
        int slots = mission.armyLimit() + SPARE_SLOTS;
        units = new Unit[2 * slots];
        for (int id = 0; id < units.length; id++) units[id] = new Unit(id, id / slots, id % slots);
        armies = new Army[] {new Army(Army.BLUE, units), new Army(Army.RED, units)};
        nextOnTile = new int[units.length];
        owner = new int[terrain.sites()];
        grip = new int[terrain.sites()];
        visitors = new int[terrain.sites()];
    }

    public Army blue() {
        return armies[Army.BLUE];
    }

    public Army red() {
        return armies[Army.RED];
    }

    /** Whether a side's radio reaches a tile. */
    public boolean hasRadio(int side, int tile) {
        return (terrain.radio[tile] & armies[side].sites) != 0;
    }

    /** The general of a mission to rescue one. */
    public Unit general() {
        return blue().units[mission.troops() + 1];
    }

    /** Whether a win now would earn the star for speed. */
    public boolean quick() {
        return duration / 60 <= mission.par().seconds();
    }

    /** Whether it would earn the star for keeping officers alive. */
    public boolean careful() {
        return blue().officersLost <= mission.par().officers();
    }

    public boolean over() {
        return winner != Army.NEITHER;
    }
}
