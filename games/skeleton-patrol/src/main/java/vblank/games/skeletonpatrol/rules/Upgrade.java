package vblank.games.skeletonpatrol.rules;

/** What the pedlar sells between floors. Each is bought once, and serves both heroes. */
public enum Upgrade {
    BOOTS("Light boots", "Dash twice as often", 20),
    BLADE("Long blade", "The sword reaches further", 30),
    HEART("Stout heart", "One more heart", 45),
    CHARM("Duellist's charm", "Parry a blade to heal a heart", 60),
    EDGE("Keen edge", "Every blow counts twice", 80);

    public final String title;
    public final String effect;
    public final int price;

    Upgrade(String title, String effect, int price) {
        this.title = title;
        this.effect = effect;
        this.price = price;
    }
}
