package vblank.games.skirmish;

import java.util.List;
import java.util.Random;
import vblank.api.Button;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Terrain;

/** Ways to play without ever looking at the enemy. */
enum FixedPlay {
    /** Touches nothing. */
    IDLE(0),
    /** Presses the pad at random. */
    MASH(0),
    /** Sends everyone at the red HQ at once, and tanks after them. */
    RUSH(0, Tool.TANK),
    /** Takes the near crystals, buys in turn up to 14 units, and sends everyone at the red HQ. */
    BUILD_UP(14, Tool.TANK, Tool.TROOPER, Tool.BUGGY, Tool.TROOPER);

    private final int armyWanted;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change
    private final List<Tool> shopping;

    FixedPlay(int armyWanted, Tool... shopping) {
        this.armyWanted = armyWanted;
        this.shopping = List.of(shopping);
    }

    /** Plays for at most so many seconds, and returns the winning side. */
    int play(Player player, int seconds, long seed) {
        while (this == IDLE && player.fightingBefore(seconds)) player.run(20);
        if (this == MASH) mash(player, seconds, seed);
        else follow(player, seconds);
        return player.look(battle -> battle.winner);
    }

    private static void mash(Player player, int seconds, long seed) {
        List<Button> buttons =
                List.of(Button.A, Button.A, Button.B, Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.RIGHT);
        Random random = new Random(seed);
        while (player.fightingBefore(seconds))
            player.hold(buttons.get(random.nextInt(buttons.size())), 1 + random.nextInt(20));
    }

    private void follow(Player player, int seconds) {
        player.byMouse = true;
        int turns = 0;
        Terrain terrain = player.match().terrain;
        int goal = Terrain.NO_SITE;
        for (int bought = 0; player.fightingBefore(seconds); player.run(20)) {
            int was = goal;
            goal = player.look(battle -> chooseSite(battle, was));
            Tool next = shopping.get(bought % shopping.size());
            // It repeats its order every five seconds.
            if (goal != was || ++turns % 15 == 0) {
                player.use(Tool.ALL);
                player.order(terrain.siteX(goal), terrain.siteY(goal));
            } else if (player.look(battle -> battle.blue().ore()) >= next.kind.cost) {
                player.use(next);
                bought++;
            }
        }
    }

    private int chooseSite(Battle battle, int goal) {
        if (goal == Army.RED || battle.blue().size >= armyWanted) return Army.RED;
        for (int site = battle.owner.length - 2; site >= Terrain.FIRST_CRYSTAL; site -= 2) {
            if (battle.owner[site] != Army.BLUE) return site;
        }
        return goal;
    }
}
