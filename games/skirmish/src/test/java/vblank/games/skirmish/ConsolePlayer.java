package vblank.games.skirmish;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vblank.api.Button;
import vblank.api.MouseButton;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.harness.TestConsole;

/** A player at an unmetered console, with the whole game in it. */
final class ConsolePlayer extends Player implements AutoCloseable {
    final Skirmish game;
    final TestConsole console;

    private final Set<Button> held = EnumSet.noneOf(Button.class);
    private final int index;
    private @Nullable PlayScene play;

    ConsolePlayer(Skirmish game, TestConsole console, int index) {
        this.game = game;
        this.console = console;
        this.index = index;
    }

    static ConsolePlayer atTitle() {
        Skirmish game = new Skirmish();
        return new ConsolePlayer(game, TestConsole.of(game), 0);
    }

    static ConsolePlayer in(Mission mission) {
        ConsolePlayer player = atTitle();
        player.run(30);
        player.choose(Mission.ALL.indexOf(mission));
        return player;
    }

    /** Chooses a row of the menu on top. */
    void choose(int row) {
        for (int step = 0; step < row; step++) tap(Button.DOWN);
        tap(Button.START);
    }

    boolean playing() {
        return game.scenes.top() instanceof PlayScene;
    }

    /** The battle on top, or the one that a menu has covered. */
    PlayScene play() {
        if (game.scenes.top() instanceof PlayScene top) play = top;
        return Objects.requireNonNull(play);
    }

    @Override
    Commander commander() {
        return play().commanders.get(index);
    }

    @Override
    Match match() {
        return play().match;
    }

    @Override
    void run(int updates) {
        console.run(updates);
    }

    @Override
    void set(Button button, boolean down) {
        if (down && held.add(button)) console.press(index + 1, button);
        if (!down && held.remove(button)) console.release(index + 1, button);
    }

    @Override
    void click(MouseButton button, int x, int y) {
        console.mouse(x, y).tap(button).run(3);
    }

    @Override
    public void close() {
        console.close();
    }
}
