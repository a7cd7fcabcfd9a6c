package vblank.games.skeletonpatrol;

import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Tutorial;
import vblank.kit.Scene;
import vblank.parts.Menu;
import vblank.parts.Pause;

/** The pause screen, with a chart of the floor. */
record PauseScene(Game game, PlayScene play, Menu menu) implements Scene {
    PauseScene(Game game, PlayScene play) {
        this(game, play, Pause.menu(game.console(), game.scenes(), game::showTitle));
        menu.title("").style(game.style()).bottom(Screen.HEIGHT);
        if (!play.isTogether()) return;
        menu.add("Player 2 leaves", () -> {
            play.dungeon().part();
            game.scenes().pop();
        });
    }

    @Override
    public void update(Console console) {
        menu.update(console);
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.BLACK);
        screen.centredText(play.floorName() + " (paused)", 80, 3, Palette.WHITE);
        play.view().drawChart(screen, 80, 47);
        if (!play.isTogether()) screen.centredText(Tutorial.CONTROLS, 80, 82, Palette.GREY);
        menu.draw(screen);
    }
}
