package vblank.games.skeletonpatrol.rules;

/** Springs open at a touch, and scatters its treasure. */
public final class Chest extends Actor {
    private static final double REACH = 13;
    private static final int COINS = 5;

    private boolean open;

    Chest(Dungeon dungeon, double x, double y) {
        super(dungeon, x, y);
    }

    @Override
    public void update(double elapsed) {
        if (open || !met(nearestHero(), REACH)) return;
        open = true;
        Loot.drop(this, Loot.Kind.GEM);
        for (int coin = 0; coin < COINS; coin++) Loot.drop(this, Loot.Kind.COIN);
        dungeon.announce(new Event.ChestOpened(x, y));
    }

    public boolean isOpen() {
        return open;
    }
}
