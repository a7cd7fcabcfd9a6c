package vblank.games.slapring.rules;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one act, in ticks of a sixtieth of a second. In each beat the slaps fly, land, and rest for
 * {@link #LATE} ticks, so that a slightly late press still counts. Then the ring takes its step.
 */
public final class Performance {
    /** How many ticks before a slap lands a move counts. */
    public static final int EARLY = 13;

    public static final int LATE = 8;
    public static final int PERFECT = 3;

    /** One mistake should not snowball: for this many beats after losing a tooth, no other is lost. */
    private static final int MERCY_BEATS = 2;

    public enum Ending {
        NOT_YET,
        APPLAUSE,
        TOOTHLESS,
        HOOKED
    }

    public final Act act;
    public final Career career;
    public final Troupe troupe;
    public final Crowd crowd = new Crowd();

    private int laughs;
    private int beatTicks;
    private int tick;
    private int safeUntilBeat;
    private Ending ending = Ending.NOT_YET;

    // What has happened in this beat.
    private @Nullable Move move;
    private boolean perfect;
    private boolean flinched;
    private @Nullable Verdict verdict;

    public Performance(Act act, Career career, int seed) {
        this.act = act;
        this.career = career;
        this.troupe = new Troupe(act, seed);
        this.beatTicks = act.beatTicks();
    }

    /** The first move in time is the one that counts. Gives false if this one changed nothing. */
    public boolean press(Move pressed) {
        if (move != null || ending != Ending.NOT_YET) return false;
        if (troupe.coming(0).isEmpty()) return true;
        if (ticksToLanding() <= EARLY) {
            move = pressed;
            perfect = Math.abs(ticksToLanding()) <= PERFECT;
        } else {
            flinched = true;
        }
        return true;
    }

    /** Moves on a tick, and gives the verdict on a slap if one was reached. */
    public Optional<Verdict> tick() {
        if (ending != Ending.NOT_YET) return Optional.empty();
        tick++;
        boolean beatOver = tick == beatTicks;
        Verdict reached = null;
        if (verdict == null && !troupe.coming(0).isEmpty() && (beatOver || (move != null && ticksToLanding() <= 0))) {
            reached = judge(troupe.coming(0));
            settle(reached);
        }
        if (beatOver) nextBeat();
        return Optional.ofNullable(reached);
    }

    private Verdict judge(Threat threat) {
        if (move == null) {
            return new Verdict(flinched ? Verdict.Kind.TOO_EARLY : Verdict.Kind.TOO_LATE, threat, null, 0, false);
        }
        if (!threat.allows(move)) return new Verdict(Verdict.Kind.WRONG_MOVE, threat, move, 0, false);
        if (flinched) return new Verdict(Verdict.Kind.RUSHED, threat, move, 0, false);
        return new Verdict(
                crowd.reception(move, threat), threat, move, crowd.laughsFor(move, threat, perfect), perfect);
    }

    private void settle(Verdict reached) {
        verdict = reached;
        laughs += reached.laughs();
        if (reached.laughs() > 0 && move != null) {
            career.earn(reached.laughs());
            crowd.see(move);
        } else {
            career.breakStreak();
            if (reached.kind() != Verdict.Kind.STALE) crowd.loseTheThread();
        }
        if (reached.hurts() && !act.isWarmUp() && troupe.beats() >= safeUntilBeat) {
            career.loseTooth();
            safeUntilBeat = troupe.beats() + 1 + MERCY_BEATS;
        }
    }

    private void nextBeat() {
        troupe.beat(verdict == null ? List.of() : verdict.answer());
        tick = 0;
        move = null;
        flinched = false;
        verdict = null;
        if (!act.isWarmUp() && 3 * laughs >= 2 * act.goal()) beatTicks = act.beatTicks() - 3;
        if (career.teeth() == 0) {
            ending = Ending.TOOTHLESS;
        } else if (laughs >= act.goal()) {
            ending = Ending.APPLAUSE;
            career.finishAct(act.isWarmUp() ? 0 : beatsLeft());
        } else if (beatsLeft() == 0) {
            ending = Ending.HOOKED;
        }
    }

    /** Negative once this beat's slaps have landed. */
    public int ticksToLanding() {
        return beatTicks - LATE - tick;
    }

    /** The next thing that Harry has yet to deal with: an empty threat if none is in sight. */
    public Threat nextThreat() {
        int beats = verdict == null ? 0 : 1;
        while (beats < Troupe.WARNING && troupe.coming(beats).isEmpty()) beats++;
        return troupe.coming(beats);
    }

    /** Whether this beat's slap at Harry has been judged. */
    public boolean isSettled() {
        return verdict != null;
    }

    public int ticksIntoBeat() {
        return tick;
    }

    public int beatTicks() {
        return beatTicks;
    }

    public int beatsLeft() {
        return act.isWarmUp() ? Act.BEATS : Act.BEATS - troupe.beats();
    }

    public int laughs() {
        return laughs;
    }

    public Ending ending() {
        return ending;
    }
}
