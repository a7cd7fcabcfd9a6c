package vblank.games.slapring.rules;

/** What Harry can do about a slap. */
public enum Move {
    /** It flies off into the stalls, which thins the traffic. */
    DUCK("↓", "Duck", 1),
    /** It goes back the way it came. */
    BLOCK("X", "Block", 2),
    /** It carries on round the ring. */
    PASS("Z", "Pass", 3);

    public final String key;
    public final String label;
    public final int laughs;

    Move(String key, String label, int laughs) {
        this.key = key;
        this.label = label;
        this.laughs = laughs;
    }
}
