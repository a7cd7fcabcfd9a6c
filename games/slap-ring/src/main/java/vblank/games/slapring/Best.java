package vblank.games.slapring;

import vblank.api.Memory;
import vblank.games.slapring.rules.Act;

/** The best score and the furthest act, as kept in save RAM. */
record Best(int score, int act) {
    private static final int SEAL = 0x51A9_0001;
    private static final int TOP_SCORE = 9_999_999;

    /** Anything that this class did not write reads as no record. */
    static Best read(Memory memory) {
        int score = memory.peekInt(Memory.SAVE);
        int act = memory.peekInt(Memory.SAVE + 4);
        boolean sealed = memory.peekInt(Memory.SAVE + 8) == (SEAL ^ score ^ act);
        boolean possible = score >= 0 && score <= TOP_SCORE && act >= 1 && act <= Act.ALL.size();
        return sealed && possible ? new Best(score, act) : new Best(0, 1);
    }

    /** Saves whichever parts of this beat the record. */
    void offer(Memory memory) {
        Best old = read(memory);
        int bestScore = Math.max(score, old.score);
        int bestAct = Math.max(act, old.act);
        memory.pokeInt(Memory.SAVE, bestScore);
        memory.pokeInt(Memory.SAVE + 4, bestAct);
        memory.pokeInt(Memory.SAVE + 8, SEAL ^ bestScore ^ bestAct);
    }
}
