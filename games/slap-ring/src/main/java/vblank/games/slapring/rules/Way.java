package vblank.games.slapring.rules;

/** The two ways round the ring, named for how a slap moves as it passes Harry at the front. */
public enum Way {
    RIGHT(1),
    LEFT(-1);

    /** What it adds to a seat's number, and its sign on the screen. */
    public final int step;

    Way(int step) {
        this.step = step;
    }

    Way reversed() {
        return this == RIGHT ? LEFT : RIGHT;
    }
}
