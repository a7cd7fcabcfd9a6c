package vblank.games.skirmish;

import java.util.Arrays;

/** One side's part of a page. */
final class Army {
    static final int BLUE = 0;
    static final int RED = 1;
    static final int NEITHER = -1;

    /** Ore is counted in parts, so that a second's income divides among 60 updates and by a percentage. */
    static final int PARTS = 6000;

    final int side;

    /** Slot 0 is headquarters, for the whole battle. */
    final Unit[] units;

    /** A bit for each tile in sight, a row to an element. */
    final long[] sight = new long[Space.ROWS];

    int oreParts;

    /** How many of the fallen will still be replaced for nothing. */
    int reserves;

    /** The living, not counting headquarters. */
    int size;

    /** A bit for each kind of {@link News} from the update that wrote this page. */
    int news;

    Army(int side, Unit[] all) {
        this.side = side;
        int slots = all.length / 2;
        units = Arrays.copyOfRange(all, side * slots, (side + 1) * slots);
    }

    Unit hq() {
        return units[0];
    }

    int ore() {
        return oreParts / PARTS;
    }

    boolean sees(Unit unit) {
        return unit.side == side || (sight[unit.y / Space.TILE] >>> (unit.x / Space.TILE) & 1) != 0;
    }

    void tell(News item) {
        news |= item.bit;
    }

    boolean heard(News item) {
        return (news & item.bit) != 0;
    }
}
