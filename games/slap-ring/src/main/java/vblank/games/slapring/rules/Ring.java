package vblank.games.slapring.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import vblank.kit.BufferGroup;

/** Comedians in a circle, updated one after another on each beat. The show and the demo of flags both run on this. */
public final class Ring {
    /** How a cheek is stored. */
    public enum Flags {
        ONE,
        TWO
    }

    private final BufferGroup buffers = new BufferGroup();
    private final List<Comedian> comedians = new ArrayList<>();
    private final List<Integer> order;

    /** Seats a comedian for each entry of the order, which lists the seats as they will be updated. */
    Ring(Flags flags, List<Integer> order) {
        this.order = List.copyOf(order);
        Supplier<Cheek> newCheek =
                flags == Flags.ONE ? Cheek.OneFlag::new : () -> new Cheek.TwoFlags(buffers.signal(Prop.NONE));
        for (int seat = 0; seat < order.size(); seat++) comedians.add(new Comedian(seat, newCheek));
    }

    static Ring inSeatOrder(int seats) {
        return new Ring(Flags.TWO, IntStream.range(0, seats).boxed().toList());
    }

    /** Updates everyone, then swaps. Gives the slaps in the order they were dealt. */
    public List<Slap> beat(Routine routine) {
        List<Slap> log = new ArrayList<>();
        for (int seat : order) comedians.get(seat).update(this, routine, log);
        buffers.swap();
        return log;
    }

    void slap(int seat, Swing swing) {
        comedians.get(seat).cheek(swing.way()).slap(swing.prop());
    }

    public Prop felt(int seat, Way way) {
        return comedians.get(seat).cheek(way).felt();
    }

    public int size() {
        return order.size();
    }

    /** How many slaps are waiting to be answered. */
    public int slaps() {
        int count = 0;
        for (int seat = 0; seat < size(); seat++) {
            if (felt(seat, Way.RIGHT) != Prop.NONE) count++;
            if (felt(seat, Way.LEFT) != Prop.NONE) count++;
        }
        return count;
    }

    /** A two-flag ring in the same state, to play ahead with. */
    Ring copy() {
        Ring copy = new Ring(Flags.TWO, order);
        for (int seat = 0; seat < size(); seat++) {
            copy.slap(seat, new Swing(Way.RIGHT, felt(seat, Way.RIGHT)));
            copy.slap(seat, new Swing(Way.LEFT, felt(seat, Way.LEFT)));
        }
        copy.buffers.swap();
        return copy;
    }
}
