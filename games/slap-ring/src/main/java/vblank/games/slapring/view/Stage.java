package vblank.games.slapring.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Verdict;

/** A performance, and the memory of its recent moments that the picture and the band need. No rule depends on this. */
public final class Stage {
    private static final int LONG_AGO = 1_000;
    private static final int ENDING_TICKS = 120;

    public final Performance show;
    public int age;
    Move pose = Move.PASS;
    int sincePose = LONG_AGO;

    @Nullable
    Verdict verdict;

    int sinceVerdict = LONG_AGO;
    int sinceToothLost = LONG_AGO;
    int sinceSpeedUp = LONG_AGO;
    int sinceEnding;

    public Stage(Performance show) {
        this.show = show;
    }

    public boolean press(Move move) {
        if (!show.press(move)) return false;
        pose = move;
        sincePose = 0;
        return true;
    }

    public void tick() {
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
    public boolean isOver() {
        return sinceEnding >= ENDING_TICKS;
    }
}
