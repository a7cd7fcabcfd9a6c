package vblank.games.slapring;

/** What reaches Harry on one beat, from either side. */
record Threat(Prop fromLeft, Prop fromRight) {
    static Threat in(Ring ring) {
        return new Threat(ring.felt(Troupe.HARRY, Way.RIGHT), ring.felt(Troupe.HARRY, Way.LEFT));
    }

    boolean isEmpty() {
        return fromLeft == Prop.NONE && fromRight == Prop.NONE;
    }

    boolean isPincer() {
        return fromLeft != Prop.NONE && fromRight != Prop.NONE;
    }

    /** The slap, or one of the two. */
    Swing swing() {
        return fromLeft != Prop.NONE ? new Swing(Way.RIGHT, fromLeft) : new Swing(Way.LEFT, fromRight);
    }

    /** Two at once meet over a ducked head, whatever they are, so every threat has an answer. */
    boolean allows(Move move) {
        return isPincer() ? move == Move.DUCK : !swing().prop().beats(move);
    }
}
