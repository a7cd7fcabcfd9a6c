package vblank.games.skeletonpatrol;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.view.Art;
import vblank.kit.SceneStack;
import vblank.parts.HighScores;
import vblank.parts.Menu;
import vblank.parts.SaveData;
import vblank.parts.Style;

/** What every scene shares. */
record Game(Console console, SceneStack scenes, Art art, Style style, Best best, HighScores scores) {
    static Game of(Console console, SceneStack scenes) {
        Style style = Style.of(console).withPanel(Palette.BLACK, Palette.SLATE, Palette.PURPLE);
        HighScores scores = new HighScores(console, new SaveData(console), "scores").style(style);
        return new Game(console, scenes, new Art(console.assets()), style, new Best(console.memory()), scores);
    }

    /** This is how a second player joins. */
    boolean secondPadConfirmed() {
        return console.input(2).pressed(Button.START) || console.input(2).pressed(Button.A);
    }

    Menu menu() {
        return new Menu(console).style(style).bottom(Screen.HEIGHT);
    }

    void showTitle() {
        scenes.replaceAll(new TitleScene(this));
    }
}
