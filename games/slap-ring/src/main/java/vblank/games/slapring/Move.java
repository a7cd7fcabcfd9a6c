package vblank.games.slapring;

/** What Harry can do about a slap. */
enum Move {
    /** It flies off into the stalls, which thins the traffic. */
    DUCK("↓", "Duck", 1),
    /** It goes back the way it came. */
    BLOCK("X", "Block", 2),
    /** It carries on round the ring. */
    PASS("Z", "Pass", 3);

    final String key;
    final String label;
    final int laughs;

    Move(String key, String label, int laughs) {
        this.key = key;
        this.label = label;
        this.laughs = laughs;
    }
}
