package vblank.games.skeletonpatrol.rules;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** What the heroes carry from floor to floor: coins, and the upgrades that coins have bought. */
public final class Pack {
    private static final int WARES = 3;

    private final Set<Upgrade> upgrades = EnumSet.noneOf(Upgrade.class);
    private int coins;

    public int coins() {
        return coins;
    }

    public boolean has(Upgrade upgrade) {
        return upgrades.contains(upgrade);
    }

    /** The most hearts that a hero can have. */
    public int hearts() {
        return Hero.HEARTS + (has(Upgrade.HEART) ? 1 : 0);
    }

    /** Three upgrades that are not in the pack yet, the cheapest first. */
    public List<Upgrade> wares(Random random) {
        List<Upgrade> wares = new ArrayList<>(List.of(Upgrade.values()));
        wares.removeAll(upgrades);
        while (wares.size() > WARES) wares.remove(random.nextInt(wares.size()));
        return wares;
    }

    /** Gives false if there are too few coins. */
    public boolean buy(Upgrade upgrade) {
        if (coins < upgrade.price) return false;
        coins -= upgrade.price;
        upgrades.add(upgrade);
        return true;
    }

    /** A second pack with the same contents, to go back to when a floor is tried again. */
    public Pack copy() {
        Pack copy = new Pack();
        copy.coins = coins;
        copy.upgrades.addAll(upgrades);
        return copy;
    }

    void earn(int more) {
        coins += more;
    }
}
