package vblank.games.slapring.rules;

/** Plays Harry in the attract mode. He sees no more than the player does. */
public final class Understudy {
    private Understudy() {}

    /** A punchline if there is one, or else a set-up for the next, or else the biggest laugh. */
    public static Move choose(Crowd crowd, Threat threat) {
        Move best = Move.DUCK;
        int bestWorth = -1;
        for (Move move : Move.values()) {
            boolean setsUp = crowd.reception(move, threat) == Verdict.Kind.SET_UP;
            int worth = crowd.laughsFor(move, threat, true) + (setsUp ? 3 : 0);
            if (threat.allows(move) && worth > bestWorth) {
                best = move;
                bestWorth = worth;
            }
        }
        return best;
    }
}
