package vblank.games.slapring.rules;

import java.util.List;
import java.util.function.Supplier;

/** One seat of the ring. He has a cheek for each way round, so each cheek has just one neighbour who writes it. */
final class Comedian {
    private static final List<Way> WAYS = List.of(Way.values());

    private final int seat;
    private final Cheek leftCheek;
    private final Cheek rightCheek;

    Comedian(int seat, Supplier<Cheek> newCheek) {
        this.seat = seat;
        this.leftCheek = newCheek.get();
        this.rightCheek = newCheek.get();
    }

    Cheek cheek(Way way) {
        return way == Way.RIGHT ? leftCheek : rightCheek;
    }

    /** Reads his own cheeks and writes his neighbours'. This code is the same with one flag and with two. */
    void update(Ring ring, Routine routine, List<Slap> log) {
        for (Way way : WAYS) {
            Prop felt = cheek(way).felt();
            if (felt != Prop.NONE) {
                for (Swing swing : routine.answer(seat, new Swing(way, felt))) {
                    int faced = Math.floorMod(seat + swing.way().step, ring.size());
                    ring.slap(faced, swing);
                    log.add(new Slap(seat, faced, swing));
                }
            }
            cheek(way).ownerUpdated();
        }
    }
}
