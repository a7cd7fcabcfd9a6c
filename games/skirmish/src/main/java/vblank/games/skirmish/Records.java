package vblank.games.skirmish;

import vblank.api.Memory;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;

/**
 * The quickest win of each mission and the most stars, in save RAM: first the four times, then the four counts of stars.
 * Each is stored beside a check, so that garbage reads as no win.
 */
record Records(Memory memory) {
    static final int NONE = 0;

    private static final int CHECK = 0x5C1A_3157;
    private static final int LONGEST = 99 * 60 + 59;
    private static final int TIMES = Memory.SAVE;
    private static final int STARS = Memory.SAVE + 32;

    /** The seconds of the best win, or {@link #NONE}. */
    int best(Mission mission) {
        return read(TIMES, mission, LONGEST);
    }

    /** A save from before there were stars has only times. Each of its wins counts as one. */
    int stars(Mission mission) {
        return best(mission) == NONE ? 0 : Math.max(1, read(STARS, mission, 3));
    }

    /** Keeps what is best about a win, and says whether it was the quickest. */
    boolean offer(Mission mission, int seconds, int stars) {
        write(STARS, mission, Math.max(stars, stars(mission)));
        int kept = Grid.clamp(seconds, 1, LONGEST);
        if (best(mission) != NONE && best(mission) <= kept) return false;
        write(TIMES, mission, kept);
        return true;
    }

    static String clock(int seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    private int read(int table, Mission mission, int most) {
        int address = table + 8 * Mission.ALL.indexOf(mission);
        int value = memory.peekInt(address);
        return value > 0 && value <= most && memory.peekInt(address + 4) == (value ^ CHECK) ? value : NONE;
    }

    private void write(int table, Mission mission, int value) {
        int address = table + 8 * Mission.ALL.indexOf(mission);
        memory.pokeInt(address, value);
        memory.pokeInt(address + 4, value ^ CHECK);
    }
}
