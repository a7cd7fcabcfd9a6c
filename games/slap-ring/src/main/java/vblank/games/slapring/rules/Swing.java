package vblank.games.slapring.rules;

/** A slap on its way: which way it goes round the ring, and what with. */
public record Swing(Way way, Prop prop) {
    Swing reversed() {
        return new Swing(way.reversed(), prop);
    }

    Swing with(Prop other) {
        return new Swing(way, other);
    }
}
