package vblank.games.slapring.rules;

/** What a player can do about a slap. */
public enum Move {
    /** It flies off into the stalls, which thins the traffic. */
    DUCK("↓", "Duck", 1, Prop.BOOT),
    /** It goes back the way it came. */
    BLOCK("Ⓑ", "Block", 2, Prop.FISH),
    /** It carries on round the ring. */
    PASS("Ⓐ", "Pass", 3, Prop.PIE);

    public final String icon;
    public final String label;
    public final int laughs;
    public final Prop beatenBy;

    Move(String icon, String label, int laughs, Prop beatenBy) {
        this.icon = icon;
        this.label = label;
        this.laughs = laughs;
        this.beatenBy = beatenBy;
    }
}
