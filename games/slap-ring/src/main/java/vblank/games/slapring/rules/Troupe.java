package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The ring as the show plays it: a cast with their tricks, and a stagehand who keeps them supplied.
 *
 * <p>Two flags make every slap move exactly one seat a beat, whichever way it goes and whoever updates first. With one,
 * a slap going with the order crosses the ring within a beat, and no warning can be given.
 */
public final class Troupe {
    /** The first player's seat. */
    public static final int HARRY = 0;

    /** How many beats ahead the lane looks. */
    public static final int WARNING = 3;

    private final Act act;
    private final Ring ring;
    private final int seed;
    private int beat;
    private List<Slap> inAir = List.of();
    private List<Integer> tricksters = List.of();
    private List<Threat> lane;

    Troupe(Act act, int seed, Ring ring) {
        this.act = act;
        this.seed = seed;
        this.ring = ring;
        this.lane = forecast();
    }

    /** Everyone answers what he felt: the players with the slaps given here by seat, and the others with their tricks. */
    public void beat(Map<Integer, List<Swing>> answers) {
        List<Slap> slaps = tossIn(answers);
        List<Integer> tricked = new ArrayList<>();
        Routine routine = routine(ring, beat, answers);
        slaps.addAll(ring.beat((seat, felt) -> {
            List<Swing> answer = routine.answer(seat, felt);
            if (!answers.containsKey(seat) && !answer.equals(List.of(felt))) tricked.add(seat);
            return answer;
        }));
        beat++;
        inAir = slaps;
        tricksters = tricked;
        lane = forecast();
    }

    /**
     * In the show, a new slap starts on the far side and takes the long way round. In a party, one starts beside each
     * player who sends none, on every second beat, so that all the players are slapped at once.
     */
    private List<Slap> tossIn(Map<Integer, List<Swing>> answers) {
        List<Slap> tossed = new ArrayList<>();
        for (int player = 0; player < act.players(); player++) {
            int from = 2 * player;
            boolean wanted = act.isParty()
                    ? beat > 0 && beat % 2 == 0 && List.of().equals(answers.get(from))
                    : ring.slaps() < act.slaps();
            if (!wanted) continue;
            // In a practice they all go the same way, so that everyone gets just one.
            int dice = dice(beat, act.isPractice() ? 0 : from);
            Way way = dice % 2 == 0 ? Way.RIGHT : Way.LEFT;
            int seats = act.isParty() || act.isWarmUp() ? 1 : (ring.size() - 1) / 2;
            int seat = Math.floorMod(from + way.step * seats, ring.size());
            Swing swing = new Swing(way, act.isWarmUp() ? Prop.GLOVE : Prop.ALL.get(dice / 3));
            ring.slap(seat, swing);
            tossed.add(new Slap(Slap.STAGEHAND, seat, swing));
        }
        return tossed;
    }

    private Routine routine(Ring on, int when, Map<Integer, List<Swing>> answers) {
        boolean room = on.slaps() < act.slaps() + 2;
        return (seat, felt) -> {
            List<Swing> played = answers.get(seat);
            return played != null ? played : act.cast().get(seat).answer(felt, dice(when, seat), room);
        };
    }

    /** A hash and not a shared stream, since who drew first from a stream would depend on the update order. */
    private int dice(int when, int seat) {
        int hash = (seed + when * 16 + seat) * 0x9E3779B1;
        hash = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        return (hash >>> 13) % 12;
    }

    /** Plays a copy of the ring ahead. What Harry will send is not known yet, and is left out. */
    private List<Threat> forecast() {
        if (!act.hasLane()) return List.of();
        Ring ahead = ring.copy();
        List<Threat> threats = new ArrayList<>(List.of(Threat.in(ahead, HARRY)));
        for (int beats = 0; beats < WARNING; beats++) {
            ahead.beat(routine(ahead, beat + beats, Map.of(HARRY, List.of())));
            threats.add(Threat.in(ahead, HARRY));
        }
        return threats;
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

    Threat landingOn(int seat) {
        return Threat.in(ring, seat);
    }

    /** What reaches Harry on this beat and each of the next {@link #WARNING}. Empty in an act with no lane. */
    public List<Threat> lane() {
        return lane;
    }
}
