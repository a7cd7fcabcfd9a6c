package vblank.games.skirmish;

import java.util.List;
import vblank.api.Button;
import vblank.api.MouseButton;

/** Plays a plain game through the mouse or the pad: take the near crystals, buy an army, send it all at the red HQ. */
final class Bot {
    private static final List<Tool> SHOPPING = List.of(Tool.TANK, Tool.TROOPER, Tool.BUGGY, Tool.TROOPER);
    private static final int LONGEST_GAME = 10 * 60 * 60;

    private final Seat seat;
    private final boolean byMouse;
    private final int armyWanted;
    private int bought;
    private int goal = Terrain.NO_SITE;

    Bot(Seat seat, boolean byMouse, int armyWanted) {
        this.seat = seat;
        this.byMouse = byMouse;
        this.armyWanted = armyWanted;
    }

    /** Plays until the result is shown, and returns the winning side. */
    int play() {
        use(Tool.ALL);
        while (!seat.look(Battle::over)) {
            if (seat.look(battle -> battle.tick) > LONGEST_GAME)
                throw new AssertionError("nobody has won in ten minutes");
            Tool next = SHOPPING.get(bought % SHOPPING.size());
            int site = seat.look(this::chooseSite);
            if (site != goal) {
                march(site);
            } else if (seat.look(battle -> battle.blue().ore()) >= next.kind().cost) {
                use(next);
                bought++;
            }
            seat.console.run(20);
        }
        int winner = seat.look(battle -> battle.winner);
        seat.console.runUntil(() -> !seat.playing(), 300).run(10);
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
        Terrain terrain = seat.play().match.terrain;
        int x = terrain.siteX(site);
        int y = terrain.siteY(site);
        if (byMouse) {
            seat.click(MouseButton.LEFT, Minimap.LEFT + x / Space.TILE, Minimap.TOP + y / Space.TILE);
            seat.click(MouseButton.RIGHT, Minimap.LEFT + x / Space.TILE, Minimap.TOP + y / Space.TILE);
        } else {
            seat.steerTo(x, y);
            seat.tap(Button.A);
        }
    }

    private void use(Tool tool) {
        if (byMouse) seat.click(tool);
        else seat.choose(tool);
    }
}
