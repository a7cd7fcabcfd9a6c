package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules of one act, in ticks of a sixtieth of a second. In each beat the slaps fly, land, and rest for
 * {@link #LATE} ticks, so that a slightly late press still counts. Then the ring takes its step.
 */
public final class Performance {
    /** How many ticks before a slap lands a move counts. */
    public static final int EARLY = 13;

    public static final int LATE = 8;
    public static final int PERFECT = 3;

    private static final int HURRY_TICKS = 3;

    /** A practice moves on from a lesson after this many beats, even if somebody has not managed it. */
    private static final int LESSON_BEATS = 14;

    public enum Ending {
        NOT_YET,
        APPLAUSE,
        TOOTHLESS,
        HOOKED
    }

    public final Act act;
    public final Troupe troupe;

    /** The players, in the order of their pads. */
    public final List<Performer> performers = new ArrayList<>();

    private final List<Move> lessons = new ArrayList<>(List.of(Move.PASS, Move.BLOCK, Move.DUCK));
    private int lessonBegan;
    private int hurry;
    private int tick;

    private Ending ending = Ending.NOT_YET;

    /** An act for Harry alone. */
    public Performance(Act act, Career career, int seed) {
        this.act = act;
        this.troupe = new Troupe(act, seed, Ring.inSeatOrder(act.cast().size()));
        performers.add(new Performer(this, Troupe.HARRY, career));
    }

    /** A round of a party. */
    public Performance(Act party, int seed) {
        this.act = party;
        this.troupe = new Troupe(act, seed, Ring.inSeatOrder(act.cast().size()));
        for (int player = 0; player < act.players(); player++) {
            performers.add(new Performer(this, 2 * player, new Career()));
        }
    }

    public void tick() {
        if (ending != Ending.NOT_YET) return;
        tick++;
        boolean beatOver = tick == beatTicks();
        for (Performer performer : performers) performer.tick(beatOver);
        if (beatOver) nextBeat();
    }

    private void nextBeat() {
        Map<Integer, List<Swing>> answers = new HashMap<>();
        for (Performer performer : performers) answers.put(performer.seat, performer.endBeat());
        troupe.beat(answers);
        tick = 0;
        if (act.isPractice()) {
            teach();
            return;
        }
        int laughs = leaders().get(0).laughs();
        if (act.isParty()) hurry = Math.max(hurry, HURRY_TICKS * (3 * laughs / act.goal()));
        else if (!act.isWarmUp() && 3 * laughs >= 2 * act.goal()) hurry = HURRY_TICKS;
        ending = act.isParty() ? partyEnding(laughs) : soloEnding(laughs);
        if (ending == Ending.APPLAUSE && !act.isParty()) harry().career.finishAct(act.isWarmUp() ? 0 : beatsLeft());
    }

    private void teach() {
        boolean learnt = performers.stream().allMatch(Performer::hasLearnt);
        if (!learnt && troupe.beats() - lessonBegan < LESSON_BEATS) return;
        lessonBegan = troupe.beats();
        if (lessons.size() > 1) lessons.remove(0);
        else ending = Ending.APPLAUSE;
    }

    /** The move that a practice is teaching. */
    public Move lesson() {
        return lessons.get(0);
    }

    /** The leaders, unless they did not get a single laugh. */
    public List<Performer> winners() {
        return leaders().stream().filter(each -> each.laughs() > 0).toList();
    }

    private Ending soloEnding(int laughs) {
        if (harry().isOut()) return Ending.TOOTHLESS;
        if (laughs >= act.goal()) return Ending.APPLAUSE;
        return beatsLeft() == 0 ? Ending.HOOKED : Ending.NOT_YET;
    }

    private Ending partyEnding(int laughs) {
        long standing = performers.stream().filter(each -> !each.isOut()).count();
        return standing < 2 || laughs >= act.goal() || beatsLeft() == 0 ? Ending.APPLAUSE : Ending.NOT_YET;
    }

    /** Those with the most laughs among the players who still have a tooth, or among all if none has. */
    private List<Performer> leaders() {
        int most = performers.stream().mapToInt(this::standing).max().orElseThrow();
        return performers.stream().filter(each -> standing(each) == most).toList();
    }

    private int standing(Performer performer) {
        return performer.laughs() - (performer.isOut() ? 2 * act.goal() : 0);
    }

    /** The player on the first pad. */
    public Performer harry() {
        return performers.get(0);
    }

    /** Negative once this beat's slaps have landed. */
    public int ticksToLanding() {
        return beatTicks() - LATE - tick;
    }

    public int ticksIntoBeat() {
        return tick;
    }

    public int beatTicks() {
        return act.beatTicks() - hurry + act.venue().lurch(troupe.beats());
    }

    /** The ticks that the band has cut from the beat, as the goal comes near. */
    public int hurry() {
        return hurry;
    }

    public int beatsLeft() {
        return act.isWarmUp() ? Act.BEATS : Act.BEATS - troupe.beats();
    }

    public Ending ending() {
        return ending;
    }
}
