package vblank.games.slapring;

/** A line of the ring's log: who swung at whom. */
record Slap(int from, int to, Swing swing) {
    /** The sender of a slap that comes from outside the ring. */
    static final int STAGEHAND = -1;
}
