package vblank.games.skirmish;

import java.util.List;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.view.Minimap;

/** Plays a plain game through the mouse or the pad: take the near crystals, buy an army, send it all at the red HQ. */
final class Bot {
    private static final List<Tool> SHOPPING = List.of(Tool.TANK, Tool.TROOPER, Tool.BUGGY, Tool.TROOPER);
    private static final int LONGEST_GAME = 10 * 60 * 60;

    private final Player player;
    private final boolean byMouse;
    private final int armyWanted;
    private int bought;
    private int goal = Terrain.NO_SITE;

    Bot(Player player, boolean byMouse, int armyWanted) {
        this.player = player;
        this.byMouse = byMouse;
        this.armyWanted = armyWanted;
    }

    /** Plays until the result is shown, and returns the winning side. */
    int play() {
        use(Tool.ALL);
        while (!player.look(Battle::over)) {
            if (player.look(battle -> battle.tick) > LONGEST_GAME)
                throw new AssertionError("nobody has won in ten minutes");
            Tool next = SHOPPING.get(bought % SHOPPING.size());
            int site = player.look(this::chooseSite);
            if (site != goal) {
                march(site);
            } else if (player.look(battle -> battle.blue().ore()) >= next.kind().cost) {
                use(next);
                bought++;
            }
            player.console.run(20);
        }
        int winner = player.look(battle -> battle.winner);
        player.console.runUntil(() -> !player.playing(), 300).run(10);
        return winner;
    }

    private int chooseSite(Battle battle) {
        if (goal == Army.RED || battle.blue().size >= armyWanted) return Army.RED;
        for (int site = battle.owner.length - 2; site >= Terrain.FIRST_CRYSTAL; site -= 2) {
            if (battle.owner[site] != Army.BLUE) return site;
        }
        return goal;
    }

    private void march(int site) {
        goal = site;
        Terrain terrain = player.play().match.terrain;
        int x = terrain.siteX(site);
        int y = terrain.siteY(site);
        if (byMouse) {
            player.click(MouseButton.LEFT, Minimap.LEFT + x / Grid.TILE, Minimap.TOP + y / Grid.TILE);
            player.click(MouseButton.RIGHT, Minimap.LEFT + x / Grid.TILE, Minimap.TOP + y / Grid.TILE);
        } else {
            player.steerTo(x, y);
            player.tap(Button.A);
        }
    }

    private void use(Tool tool) {
        if (byMouse) player.click(tool);
        else player.choose(tool);
    }
}
