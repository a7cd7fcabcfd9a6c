package vblank.games.skirmish.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One side's part of a page. */
public final class Army {
    public static final int BLUE = 0;
    public static final int RED = 1;
    public static final int NEITHER = -1;

    /** Ore is counted in parts, so that a second's income divides among 60 updates and by a percentage. */
    static final int PARTS = 6000;

    public final int side;

    /** Slot 0 is headquarters, for the whole battle. */
    public final Unit[] units;

    /** How many units each officer has, counting the officer, by slot. */
    public final int[] followers;

    /** The living officers, in the order of their slots. */
    public final List<Unit> officers = new ArrayList<>();

    /** A bit for each site that it owns. */
    public int sites;

    int oreParts;
    public int officersLost;

    /** How near it is to the {@link Objective}'s target. */
    public int score;

    /** How many of the fallen will still be replaced for nothing. */
    public int reserves;

    /** The living, not counting headquarters. */
    public int size;

    /** A bit for each kind of {@link News} from the update that wrote this page. */
    public int news;

    Army(int side, Unit[] all) {
        this.side = side;
        int slots = all.length / 2;
        units = Arrays.copyOfRange(all, side * slots, (side + 1) * slots);
        followers = new int[slots];
    }

    public Unit hq() {
        return units[0];
    }

    public int ore() {
        return oreParts / PARTS;
    }

    void tell(News item) {
        news |= item.bit;
    }

    public boolean heard(News item) {
        return (news & item.bit) != 0;
    }
}
