package vblank.games.slapring;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A performance, and the memory of its recent moments that the picture and the band need. No rule depends on this. */
final class Stage {
    private static final int LONG_AGO = 1_000;
    private static final int ENDING_TICKS = 120;

    final Performance show;
    int age;
    Move pose = Move.PASS;
    int sincePose = LONG_AGO;

    @Nullable
    Verdict verdict;

    int sinceVerdict = LONG_AGO;
    int sinceToothLost = LONG_AGO;
    int sinceSpeedUp = LONG_AGO;
    int sinceEnding;

    Stage(Performance show) {
        this.show = show;
    }

    boolean press(Move move) {
        if (!show.press(move)) return false;
        pose = move;
        sincePose = 0;
        return true;
    }

    void tick() {
        int teeth = show.career.teeth();
        int beatTicks = show.beatTicks();
        Optional<Verdict> reached = show.tick();
        if (reached.isPresent()) verdict = reached.get();
        age++;
        sincePose++;
        sinceVerdict = reached.isPresent() ? 0 : sinceVerdict + 1;
        sinceToothLost = show.career.teeth() < teeth ? 0 : sinceToothLost + 1;
        sinceSpeedUp = show.beatTicks() < beatTicks ? 0 : sinceSpeedUp + 1;
        if (!isPlaying()) sinceEnding++;
    }

    /** The last verdict, if it is younger than this. */
    @Nullable
    Verdict verdictWithin(int ticks) {
        return sinceVerdict < ticks ? verdict : null;
    }

    boolean isPlaying() {
        return show.ending() == Performance.Ending.NOT_YET;
    }

    /** Whether the ending has been acted out. */
    boolean isOver() {
        return sinceEnding >= ENDING_TICKS;
    }
}
