package vblank.games.slapring.rules;

/** Where an act is played. Each stage after the first makes the ring harder to follow in its own way. */
public enum Venue {
    HALL("The Music Hall"),
    PIER("The Pier"),
    BIG_TOP("The Big Top"),
    CELLAR("The Coal Hole"),
    PALACE("The Palace");

    private static final int LURCH = 4;

    public final String billing;

    Venue(String billing) {
        this.billing = billing;
    }

    /** The ticks added to a beat. On a stage that rocks, two long beats are followed by two short ones. */
    int lurch(int beat) {
        if (!rocks()) return 0;
        return beat % 4 < 2 ? LURCH : -LURCH;
    }

    public boolean rocks() {
        return this == PIER || this == PALACE;
    }

    /** Whether the ring turns to and fro, and carries the players round with it. */
    public boolean swings() {
        return this == BIG_TOP || this == PALACE;
    }

    /** Whether only the players and their neighbours can be seen. */
    public boolean isDark() {
        return this == CELLAR;
    }
}
