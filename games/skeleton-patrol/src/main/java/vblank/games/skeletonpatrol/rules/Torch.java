package vblank.games.skeletonpatrol.rules;

import vblank.kit.Metronome;

/** A flame on a wall. */
public final class Torch extends Actor {
    private final Metronome draught = new Metronome(0.13);
    private int gusts;

    Torch(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
        gusts = dungeon.random.nextInt(3);
    }

    @Override
    public void update(double elapsed) {
        gusts = (gusts + draught.update(elapsed)) % 3;
    }

    /** How it burns just now, from 0 to 2. */
    public int flame() {
        return gusts;
    }
}
