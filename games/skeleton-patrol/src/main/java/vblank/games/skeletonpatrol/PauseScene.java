package vblank.games.skeletonpatrol;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.view.Hud;
import vblank.games.skeletonpatrol.view.Lettering;
import vblank.kit.Scene;

/** The pause screen, with a chart of the floor and the controls. */
record PauseScene(Game game, PlayScene play) implements Scene {
    @Override
    public void onTop() {
        game.console().audio().musicVolume(0.3);
    }

    @Override
    public void onRemoved() {
        game.console().audio().musicVolume(1);
    }

    @Override
    public void update(Console console) {
        if (game.pressed(Button.START)) game.scenes().pop();
        else if (game.pressed(Button.SELECT)) game.scenes().replaceAll(new TitleScene(game));
        else if (game.pressed(Button.B) && play.isTogether()) play.dungeon().part();
    }

    @Override
    public void draw(Screen screen) {
        Lettering.panel(screen, Hud.HEIGHT, Screen.WIDTH, Screen.HEIGHT - Hud.HEIGHT);
        screen.centredText(play.floorName() + " (paused)", Lettering.MIDDLE, 15, Palette.WHITE);
        play.view().drawChart(screen, Lettering.MIDDLE, 60);
        if (play.isTogether()) Lettering.keys(screen, 97, "X", "player 2 leaves");
        else Lettering.keys(screen, 97, "Arrows", "move", "Z", "sword", "X", "dash");
        Lettering.keys(screen, 107, "Enter", "resume", "Shift", "give up");
    }

    @Override
    public boolean isOverlay() {
        return true;
    }
}
