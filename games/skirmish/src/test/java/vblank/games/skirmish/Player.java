package vblank.games.skirmish;

import java.util.function.Function;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Pages;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Viewport;

/** A player's hands on the mouse or the pad, and eyes on the battle. */
abstract class Player {
    /** Whether {@link #use} and {@link #order} go by the mouse. */
    boolean byMouse;

    abstract Commander commander();

    abstract Match match();

    abstract void run(int updates);

    abstract void set(Button button, boolean down);

    abstract void click(MouseButton button, int x, int y);

    <T> T look(Function<Battle, T> question) {
        return Pages.look(match(), question);
    }

    /** Whether the battle goes on, and is younger than this. */
    boolean fightingBefore(int seconds) {
        return look(battle -> !battle.over() && battle.tick < seconds * 60);
    }

    /** Takes a tenth of a second, as a quick thumb does. */
    void tap(Button button) {
        hold(button, 3);
    }

    void hold(Button button, int updates) {
        set(button, true);
        run(updates);
        set(button, false);
        run(3);
    }

    /** Presses a button of the panel, and returns to the map. */
    void use(Tool tool) {
        if (byMouse) {
            run(12);
            click(MouseButton.LEFT, tool.x + 4, Tool.TOP + 4);
            return;
        }
        tap(Button.B);
        for (int step = 0; step < 5 && commander().tool != tool; step++)
            tap(tool == Tool.ALL ? Button.LEFT : Button.RIGHT);
        tap(Button.A);
        if (commander().tool != null) tap(Button.B);
    }

    void order(int x, int y) {
        order(battle -> x, battle -> y);
    }

    /** Points at a place, which may be moving, and gives the order. With the mouse it takes only taps, as on a phone. */
    void order(Function<Battle, Integer> x, Function<Battle, Integer> y) {
        if (byMouse) {
            run(12);
            click(MouseButton.LEFT, Minimap.LEFT + look(x) / Grid.TILE, Minimap.TOP + look(y) / Grid.TILE);
            run(12);
            Viewport view = commander().viewport;
            int column = Grid.clamp(look(x) / Grid.PIXEL - view.x + view.left, 0, Screen.WIDTH - 1);
            click(MouseButton.LEFT, column, Grid.clamp(look(y) / Grid.PIXEL - view.y, 0, view.height - 1) + view.top);
            return;
        }
        // It holds the arrows, two at a time if need be, until the cursor is within half a tile.
        for (int update = 0; update < 200; update++) {
            int across = update == 199 ? 0 : (look(x) - commander().x()) / (Grid.TILE / 2);
            int down = update == 199 ? 0 : (look(y) - commander().y()) / (Grid.TILE / 2);
            set(Button.LEFT, across < 0);
            set(Button.RIGHT, across > 0);
            set(Button.UP, down < 0);
            set(Button.DOWN, down > 0);
            run(1);
            if (across == 0 && down == 0) break;
        }
        tap(Button.A);
    }
}
