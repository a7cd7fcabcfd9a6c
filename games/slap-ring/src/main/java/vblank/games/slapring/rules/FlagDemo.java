package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.List;

/** Harry, Baldy and Chump, with Harry slapped first. All six update orders are played side by side. */
public final class FlagDemo {
    public static final List<Comic> CAST = List.of(Comic.HARRY, Comic.BALDY, Comic.CHUMP);

    /** The first and the last are each other's reverse. */
    public static final List<List<Integer>> ORDERS = List.of(
            List.of(0, 1, 2), List.of(0, 2, 1), List.of(1, 0, 2), List.of(1, 2, 0), List.of(2, 0, 1), List.of(2, 1, 0));

    public static final int LAST_BEAT = 12;

    /** One order's ring, and its slaps beat by beat. */
    public record Take(Ring ring, List<List<Slap>> log) {
        public int slaps() {
            int slaps = 0;
            for (List<Slap> beat : log) slaps += beat.size();
            return slaps;
        }
    }

    public final Ring.Flags flags;
    private final List<Take> takes = new ArrayList<>();

    /** Starts from the top and plays some beats. */
    public FlagDemo(Ring.Flags flags, int beats) {
        this.flags = flags;
        for (List<Integer> order : ORDERS) {
            Ring ring = new Ring(flags, order);
            ring.slap(Troupe.HARRY, new Swing(Way.RIGHT, Prop.GLOVE));
            takes.add(new Take(ring, new ArrayList<>()));
        }
        for (int played = 0; played < beats; played++) beat();
    }

    public void beat() {
        for (Take take : takes) take.log().add(take.ring().beat(Routine.PASS_IT_ON));
    }

    public int beats() {
        return takes.get(0).log().size();
    }

    public Take take(int order) {
        return takes.get(order);
    }

    public boolean ordersAgree() {
        for (Take take : takes) {
            if (!take.log().equals(takes.get(0).log())) return false;
        }
        return true;
    }
}
