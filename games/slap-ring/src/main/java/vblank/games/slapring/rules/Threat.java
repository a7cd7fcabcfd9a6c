package vblank.games.slapring.rules;

/** What reaches Harry on one beat, from either side. */
public record Threat(Prop fromLeft, Prop fromRight) {
    static Threat in(Ring ring) {
        return new Threat(ring.felt(Troupe.HARRY, Way.RIGHT), ring.felt(Troupe.HARRY, Way.LEFT));
    }

    public boolean isEmpty() {
        return fromLeft == Prop.NONE && fromRight == Prop.NONE;
    }

    public boolean isPincer() {
        return fromLeft != Prop.NONE && fromRight != Prop.NONE;
    }

    /** The slap, or one of the two. */
    public Swing swing() {
        return fromLeft != Prop.NONE ? new Swing(Way.RIGHT, fromLeft) : new Swing(Way.LEFT, fromRight);
    }

    /** Two at once meet over a ducked head, whatever they are, so every threat has an answer. */
    public boolean allows(Move move) {
        return isPincer() ? move == Move.DUCK : !swing().prop().beats(move);
    }
}
