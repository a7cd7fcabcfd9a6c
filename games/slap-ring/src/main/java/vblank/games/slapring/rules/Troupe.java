package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ring as the show plays it: a cast with their tricks, and a stagehand who keeps them supplied.
 *
 * <p>Two flags make every slap move exactly one seat a beat, whichever way it goes and whoever updates first. With one,
 * a slap going with the order would cross the ring within a beat, and no warning could be given.
 */
public final class Troupe {
    /** The player's seat. */
    public static final int HARRY = 0;

    /** How many beats of warning the player gets. */
    public static final int WARNING = 3;

    private final Act act;
    private final List<Comic> cast;
    private final Ring ring;
    private final int seed;
    private int beat;
    private List<Slap> inAir = List.of();
    private List<Integer> tricksters = List.of();
    private List<Threat> coming;

    Troupe(Act act, int seed) {
        this(
                act,
                seed,
                new Ring(
                        Ring.Flags.TWO,
                        IntStream.range(0, act.cast().size()).boxed().toList()));
    }

    Troupe(Act act, int seed, Ring ring) {
        this.act = act;
        this.cast = act.cast();
        this.seed = seed;
        this.ring = ring;
        this.coming = forecast();
    }

    /** Everyone answers what he felt, Harry with the slaps given here. */
    public void beat(List<Swing> harrysAnswer) {
        List<Slap> slaps = new ArrayList<>();
        if (ring.slaps() < act.slaps()) slaps.add(tossIn());
        List<Integer> tricked = new ArrayList<>();
        Routine routine = routine(ring, beat, harrysAnswer);
        slaps.addAll(ring.beat((seat, felt) -> {
            List<Swing> answer = routine.answer(seat, felt);
            if (seat != HARRY && !answer.equals(List.of(felt))) tricked.add(seat);
            return answer;
        }));
        beat++;
        inAir = slaps;
        tricksters = tricked;
        coming = forecast();
    }

    /** A new slap starts on the far side, heading the long way round. */
    private Slap tossIn() {
        Way way = dice(beat, HARRY) % 2 == 0 ? Way.RIGHT : Way.LEFT;
        int seat = Math.floorMod(way.step * ((cast.size() - 1) / 2), cast.size());
        Swing swing = new Swing(way, Prop.GLOVE);
        ring.slap(seat, swing);
        return new Slap(Slap.STAGEHAND, seat, swing);
    }

    private Routine routine(Ring on, int when, List<Swing> harrysAnswer) {
        boolean room = on.slaps() < act.slaps() + 2;
        return (seat, felt) -> seat == HARRY ? harrysAnswer : cast.get(seat).answer(felt, dice(when, seat), room);
    }

    /** A hash and not a shared stream, since who drew first from a stream would depend on the update order. */
    private int dice(int when, int seat) {
        int hash = (seed + when * 16 + seat) * 0x9E3779B1;
        hash = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        return (hash >>> 13) % 12;
    }

    /** Plays a copy of the ring ahead. What Harry will send is not known yet, and is left out. */
    private List<Threat> forecast() {
        Ring ahead = ring.copy();
        List<Threat> threats = new ArrayList<>(List.of(Threat.in(ahead)));
        for (int beats = 0; beats < WARNING; beats++) {
            ahead.beat(routine(ahead, beat + beats, List.of()));
            threats.add(Threat.in(ahead));
        }
        return threats;
    }

    public List<Comic> cast() {
        return cast;
    }

    public int beats() {
        return beat;
    }

    /** The slaps that land on this beat. */
    public List<Slap> inAir() {
        return inAir;
    }

    /** The seats of those who have just done their trick. */
    public List<Integer> tricksters() {
        return tricksters;
    }

    /** What reaches Harry on this beat (0), or up to {@link #WARNING} beats later. */
    public Threat coming(int beats) {
        return coming.get(beats);
    }
}
