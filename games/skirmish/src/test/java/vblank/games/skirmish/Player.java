package vblank.games.skirmish;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import vblank.api.Button;
import vblank.api.Cartridge;
import vblank.api.Console;
import vblank.api.MouseButton;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;
import vblank.games.skirmish.rules.Pages;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.Viewport;
import vblank.harness.TestConsole;

/** A player's place at an unmetered console: hands on the mouse or the pad, and eyes on the game's fields. */
final class Player implements AutoCloseable {
    final Skirmish game;
    final TestConsole console;

    /** Whether {@link #use} and {@link #order} go by the mouse. */
    boolean byMouse;

    private final int index;

    Player(Skirmish game, TestConsole console, int index) {
        this.game = game;
        this.console = console;
        this.index = index;
    }

    static Player atTitle() {
        Skirmish game = new Skirmish();
        return new Player(game, TestConsole.of(game), 0);
    }

    static Player in(Mission mission) {
        return atTitle().start(mission);
    }

    /** For long games that nobody looks at: drawing would take most of the time. */
    static Player undrawn(Mission mission, long seed) {
        Skirmish game = new Skirmish();
        Cartridge blind = new Cartridge() {
            @Override
            public void boot(Console console) {
                game.boot(console);
            }

            @Override
            public void update(Console console) {
                game.update(console);
            }

            @Override
            public void draw(Screen screen) {}
        };
        return new Player(game, TestConsole.of(blind).seed(seed), 0).start(mission);
    }

    private Player start(Mission mission) {
        console.run(30);
        for (int row = 0; row < Mission.ALL.indexOf(mission); row++) tap(Button.DOWN);
        tap(Button.START);
        return this;
    }

    PlayScene play() {
        return (PlayScene) game.scenes.top();
    }

    Commander commander() {
        return play().commanders.get(index);
    }

    boolean playing() {
        return game.scenes.top() instanceof PlayScene;
    }

    <T> T look(Function<Battle, T> question) {
        return Pages.look(play().match, question);
    }

    /** Whether the battle goes on, and is younger than this. */
    boolean fightingBefore(int seconds) {
        return playing() && look(battle -> !battle.over() && battle.tick < seconds * 60);
    }

    /** Takes a tenth of a second, as a quick thumb does. */
    void tap(Button button) {
        hold(button, 3);
    }

    void hold(Button button, int refreshes) {
        press(button);
        console.run(refreshes);
        release(button);
        console.run(3);
    }

    void click(MouseButton button, int x, int y) {
        console.mouse(x, y).tap(button).run(3);
    }

    /** Presses a button of the panel, and returns to the map. */
    void use(Tool tool) {
        if (byMouse) {
            console.run(12);
            click(MouseButton.LEFT, tool.x + 4, tool.y + 4);
            return;
        }
        tap(Button.B);
        for (int step = 0; step < 5 && commander().toolbar.tool() != tool; step++)
            tap(tool == Tool.ALL ? Button.LEFT : Button.RIGHT);
        tap(Button.A);
        if (commander().toolbar.open) tap(Button.B);
    }

    /** Points at a place and gives the order. */
    void order(int x, int y) {
        if (byMouse) {
            console.run(12);
            click(MouseButton.LEFT, Minimap.LEFT + x / Grid.TILE, Minimap.TOP + y / Grid.TILE);
            console.run(12);
            Viewport view = commander().viewport;
            click(MouseButton.RIGHT, x / Grid.PIXEL - view.x, y / Grid.PIXEL - view.y + view.top);
            return;
        }
        steerTo(x, y);
        tap(Button.A);
    }

    /** Holds the arrows, two at a time if need be, until the cursor is within a tile of a place. */
    private void steerTo(int x, int y) {
        Commander commander = commander();
        List<Button> held = List.of();
        for (int refresh = 0; refresh < 200; refresh++) {
            List<Button> wanted = new ArrayList<>();
            if (Math.abs(x - commander.x()) > Grid.TILE / 2) wanted.add(x < commander.x() ? Button.LEFT : Button.RIGHT);
            if (Math.abs(y - commander.y()) > Grid.TILE / 2) wanted.add(y < commander.y() ? Button.UP : Button.DOWN);
            if (refresh == 199 || look(Battle::over)) wanted.clear();
            for (Button button : Button.values()) {
                if (wanted.contains(button) && !held.contains(button)) press(button);
                if (held.contains(button) && !wanted.contains(button)) release(button);
            }
            held = wanted;
            console.run(1);
            if (held.isEmpty()) return;
        }
    }

    private void press(Button button) {
        console.press(index + 1, button);
    }

    private void release(Button button) {
        console.release(index + 1, button);
    }

    @Override
    public void close() {
        console.close();
    }
}
