package vblank.games.slapring.rules;

/** What reaches a player on one beat, from either side. */
public record Threat(Prop fromLeft, Prop fromRight) {
    static Threat in(Ring ring, int seat) {
        return new Threat(ring.felt(seat, Way.RIGHT), ring.felt(seat, Way.LEFT));
    }

    public static Threat of(Swing swing) {
        return swing.way() == Way.RIGHT ? new Threat(swing.prop(), Prop.NONE) : new Threat(Prop.NONE, swing.prop());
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
        return isPincer() ? move == Move.DUCK : swing().prop() != move.beatenBy;
    }
}
