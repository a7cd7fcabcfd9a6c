package vblank.games.slapring.rules;

/** A line of the ring's log: who swung at whom. */
public record Slap(int from, int to, Swing swing) {
    /** The sender of a slap that comes from outside the ring. */
    public static final int STAGEHAND = -1;
}
