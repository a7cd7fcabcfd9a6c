package vblank.games.skeletonpatrol.rules;

/** What the pedlar sells between floors. Each is bought once, and serves both heroes. */
public enum Upgrade {
    BOOTS("Boots: dash twice as often", 20),
    BLADE("Blade: reach further", 30),
    HEART("Heart: survive one more blow", 45),
    CHARM("Charm: each parry heals you", 60),
    EDGE("Whetstone: hit twice as hard", 80);

    public final String label;
    public final int price;

    Upgrade(String label, int price) {
        this.label = label;
        this.price = price;
    }
}
