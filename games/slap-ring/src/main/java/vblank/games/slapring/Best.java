package vblank.games.slapring;

import java.util.stream.IntStream;
import vblank.api.Memory;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Performance;

/**
 * The records, as kept in save RAM. The stars have a seal of their own, so that a save without them keeps the rest.
 *
 * @param act the furthest act reached
 * @param stars the best rating of each act, in two bits each from the lowest
 */
record Best(int score, int act, int stars) {
    private static final int SEAL = 0x51A9_0001;
    private static final int TOP_SCORE = 9_999_999;

    /** Anything that this class did not write reads as no record. */
    static Best read(Memory memory) {
        int score = memory.peekInt(Memory.SAVE);
        int act = memory.peekInt(Memory.SAVE + 4);
        boolean sealed = memory.peekInt(Memory.SAVE + 8) == (SEAL ^ score ^ act);
        boolean possible = score >= 0 && score <= TOP_SCORE && act >= 1 && act <= Act.ALL.size();
        int stars = memory.peekInt(Memory.SAVE + 12);
        boolean rated = memory.peekInt(Memory.SAVE + 16) == (SEAL ^ stars);
        return sealed && possible ? new Best(score, act, rated ? stars : 0) : new Best(0, 1, 0);
    }

    void write(Memory memory) {
        memory.pokeInt(Memory.SAVE, score);
        memory.pokeInt(Memory.SAVE + 4, act);
        memory.pokeInt(Memory.SAVE + 8, SEAL ^ score ^ act);
        memory.pokeInt(Memory.SAVE + 12, stars);
        memory.pokeInt(Memory.SAVE + 16, SEAL ^ stars);
    }

    /** These records, with whichever of them a performance has beaten. */
    Best after(Performance show) {
        int number = show.act.number();
        boolean finished = show.ending() == Performance.Ending.APPLAUSE;
        int reached = finished && !show.act.isLast() ? number + 1 : number;
        int gained = finished ? Math.max(0, show.harry().rating().stars() - starsOf(number)) : 0;
        return new Best(
                Math.max(score, show.harry().career.score()),
                Math.max(act, reached),
                stars + (gained << shift(number)));
    }

    int starsOf(int number) {
        return (stars >> shift(number)) & 3;
    }

    int allStars() {
        return IntStream.rangeClosed(1, Act.ALL.size()).map(this::starsOf).sum();
    }

    private static int shift(int number) {
        return 2 * (number - 1);
    }
}
