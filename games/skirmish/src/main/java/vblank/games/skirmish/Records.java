package vblank.games.skirmish;

import vblank.api.Memory;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;

/** The quickest win of each mission, in save RAM. Each is stored beside a check, so that garbage reads as no win. */
record Records(Memory memory) {
    static final int NONE = 0;

    private static final int CHECK = 0x5C1A_3157;
    private static final int LONGEST = 99 * 60 + 59;

    /** The seconds of the best win, or {@link #NONE}. */
    int best(Mission mission) {
        int seconds = memory.peekInt(address(mission));
        boolean sound = seconds > 0 && seconds <= LONGEST && memory.peekInt(address(mission) + 4) == (seconds ^ CHECK);
        return sound ? seconds : NONE;
    }

    /** Keeps a win if it is the best, and says whether it was. */
    boolean offer(Mission mission, int seconds) {
        int kept = Grid.clamp(seconds, 1, LONGEST);
        if (best(mission) != NONE && best(mission) <= kept) return false;
        memory.pokeInt(address(mission), kept);
        memory.pokeInt(address(mission) + 4, kept ^ CHECK);
        return true;
    }

    static String clock(int seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    private static int address(Mission mission) {
        return Memory.SAVE + 8 * Mission.ALL.indexOf(mission);
    }
}
