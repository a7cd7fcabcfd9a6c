package vblank.games.skirmish;

import java.util.function.Function;
import java.util.function.IntSupplier;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Mission;
import vblank.harness.TestConsole;
import vblank.kit.ReadContext;

/** A player's place at an unmetered console: hands on the mouse or the pad, and eyes on the game's fields. */
final class Player implements AutoCloseable {
    final Skirmish game = new Skirmish();
    final TestConsole console = TestConsole.of(game);

    /** Starts a mission from the title menu. */
    static Player in(Mission mission) {
        Player player = new Player();
        player.console.run(30);
        for (int row = 0; row < Mission.ALL.indexOf(mission); row++) player.tap(Button.DOWN);
        player.tap(Button.START);
        return player;
    }

    PlayScene play() {
        return (PlayScene) game.scenes.top();
    }

    boolean playing() {
        return game.scenes.top() instanceof PlayScene;
    }

    <T> T look(Function<Battle, T> question) {
        try (ReadContext<Battle> view = play().match.read()) {
            return question.apply(view.page());
        }
    }

    void tap(Button button) {
        console.tap(button).run(3);
    }

    void hold(Button button, int refreshes) {
        console.press(button).run(refreshes).release(button).run(2);
    }

    void click(MouseButton button, int x, int y) {
        console.mouse(x, y).tap(button).run(3);
    }

    void click(Tool tool) {
        click(MouseButton.LEFT, tool.x + 4, tool.y + 4);
    }

    /** Presses one of the panel's bottom row with the pad, and returns to the map. */
    void choose(Tool tool) {
        tap(Button.B);
        for (int x = Tool.ALL.x; x < tool.x; x += Tool.TROOPER.x - Tool.ALL.x) tap(Button.RIGHT);
        tap(Button.A);
        if (tool != Tool.ALL) tap(Button.B);
    }

    /** Brings the pad's cursor to within a tile of a place. */
    void steerTo(int x, int y) {
        Commander commander = play().commander;
        steer(x < commander.x() ? Button.LEFT : Button.RIGHT, () -> Math.abs(x - commander.x()));
        steer(y < commander.y() ? Button.UP : Button.DOWN, () -> Math.abs(y - commander.y()));
    }

    private void steer(Button button, IntSupplier gap) {
        if (gap.getAsInt() < Grid.TILE) return;
        console.press(button);
        for (int held = 0; held < 300 && gap.getAsInt() >= Grid.TILE; held++) console.run(1);
        console.release(button).run(2);
    }

    @Override
    public void close() {
        console.close();
    }
}
