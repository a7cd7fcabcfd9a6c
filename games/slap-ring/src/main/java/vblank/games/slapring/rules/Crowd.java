package vblank.games.slapring.rules;

/** The audience, who know the rule of three: the same gag twice sets up a punchline, and a third time is stale. */
public final class Crowd {
    private static final int PINCER_LAUGHS = 4;

    private Move gag = Move.PASS;
    private int times;

    /** How many times running they have just seen a move, up to two. */
    public int seen(Move move) {
        return move == gag ? times : 0;
    }

    public Verdict.Kind reception(Move move, Threat threat) {
        if (times < 2) return seen(move) == 1 ? Verdict.Kind.SET_UP : Verdict.Kind.GAG;
        if (move != gag) return Verdict.Kind.PUNCHLINE;
        // A pincer leaves no choice, so it is never held against the player.
        return threat.isPincer() ? Verdict.Kind.SET_UP : Verdict.Kind.STALE;
    }

    public int laughsFor(Move move, Threat threat, boolean perfect) {
        int laughs = (threat.isPincer() ? PINCER_LAUGHS : move.laughs) + (perfect ? 1 : 0);
        return switch (reception(move, threat)) {
            case PUNCHLINE -> 3 * laughs;
            case STALE -> 0;
            default -> laughs;
        };
    }

    void see(Move move) {
        if (times == 2 && move != gag) times = 0;
        else times = Math.min(2, seen(move) + 1);
        gag = move;
    }

    void loseTheThread() {
        times = 0;
    }
}
