package vblank.games.slapring.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's part in one act: the move made in this beat, how it was judged, and the totals. */
public final class Performer {
    /** One mistake should not snowball: for this many beats after losing a tooth, no other is lost. */
    private static final int MERCY_BEATS = 2;

    private static final int WHIFF_LAUGHS = -2;

    public final int seat;
    public final Career career;
    public final Crowd crowd = new Crowd();

    private final Performance show;
    private @Nullable Move learnt;
    private int laughs;
    private int verdicts;
    private int perfects;
    private int misses;
    private int safeUntilBeat;
    private @Nullable Verdict lastVerdict;

    // What has happened in this beat.
    private @Nullable Move move;
    private boolean perfect;
    private boolean flinched;
    private @Nullable Verdict verdict;

    Performer(Performance show, int seat, Career career) {
        this.show = show;
        this.seat = seat;
        this.career = career;
    }

    /** The first move in time is the one that counts. Gives false if this one changed nothing. */
    public boolean press(Move pressed) {
        if (move != null || isOut() || show.ending() != Performance.Ending.NOT_YET) return false;
        if (show.ticksToLanding() <= Performance.EARLY) {
            move = pressed;
            perfect = Math.abs(show.ticksToLanding()) <= Performance.PERFECT;
        } else {
            flinched = true;
        }
        return true;
    }

    /** Judges a move once the slaps have landed, and the lack of one when the beat is over. */
    public void tick(boolean beatOver) {
        if (verdict != null || isOut()) return;
        if (move != null ? show.ticksToLanding() <= 0 : beatOver && !threat().isEmpty()) {
            verdict = judge(threat());
            settle(verdict);
        }
    }

    /** Ends the beat, and gives the slaps that he sends on. */
    List<Swing> endBeat() {
        List<Swing> answer = verdict == null || show.act.isPractice() ? List.of() : verdict.answer(show.act.isParty());
        move = null;
        flinched = false;
        verdict = null;
        return answer;
    }

    private Verdict judge(Threat threat) {
        if (move == null) {
            return new Verdict(flinched ? Verdict.Kind.TOO_EARLY : Verdict.Kind.TOO_LATE, threat, null, 0, false);
        }
        if (threat.isEmpty()) {
            return new Verdict(Verdict.Kind.WHIFF, threat, move, show.act.isWarmUp() ? 0 : WHIFF_LAUGHS, false);
        }
        if (!threat.allows(move)) return new Verdict(Verdict.Kind.WRONG_MOVE, threat, move, 0, false);
        if (flinched) return new Verdict(Verdict.Kind.RUSHED, threat, move, 0, false);
        return new Verdict(
                crowd.reception(move, threat), threat, move, crowd.laughsFor(move, threat, perfect), perfect);
    }

    private void settle(Verdict reached) {
        lastVerdict = reached;
        laughs = Math.max(0, laughs + reached.laughs());
        verdicts++;
        if (reached.perfect()) perfects++;
        if (move == show.lesson() && !reached.hurts() && !reached.threat().isEmpty()) learnt = move;
        if (reached.laughs() > 0 && move != null) {
            career.earn(reached.laughs());
            crowd.see(move);
        } else {
            career.breakStreak();
            if (reached.kind() != Verdict.Kind.STALE) crowd.loseTheThread();
        }
        if (!reached.hurts()) return;
        misses++;
        if (!show.act.isWarmUp() && show.troupe.beats() >= safeUntilBeat) {
            career.loseTooth();
            safeUntilBeat = show.troupe.beats() + 1 + MERCY_BEATS;
        }
    }

    /** Whether he has answered a slap with the move that is being taught. */
    public boolean hasLearnt() {
        return learnt == show.lesson();
    }

    public Comic comic() {
        return show.act.cast().get(seat);
    }

    /** What he is called in a party: his pad's number, which is also what the console calls a guest. */
    public String name() {
        return "P" + (Act.PLAYED.indexOf(comic()) + 1);
    }

    /** What lands on him in this beat. */
    public Threat threat() {
        return show.troupe.landingOn(seat);
    }

    /** The newest verdict on him, from any beat. */
    public @Nullable Verdict lastVerdict() {
        return lastVerdict;
    }

    /** How many verdicts there have been. */
    public int verdicts() {
        return verdicts;
    }

    /** Whether this beat has been judged. */
    public boolean isSettled() {
        return verdict != null;
    }

    public boolean isOut() {
        return career.teeth() == 0;
    }

    public int laughs() {
        return laughs;
    }

    public Rating rating() {
        return new Rating(misses, 100 * perfects / Math.max(1, verdicts));
    }
}
