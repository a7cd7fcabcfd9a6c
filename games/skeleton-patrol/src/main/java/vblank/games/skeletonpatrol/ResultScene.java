package vblank.games.skeletonpatrol;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Music;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.view.Lettering;
import vblank.games.skeletonpatrol.view.Tableau;
import vblank.kit.Scene;

/** What follows a floor: the tally and then the shop, the way out, or the end of the hero. */
final class ResultScene implements Scene {
    /** A player who is still hammering the sword does not skip the screen unseen. */
    static final double DEAF_TIME = 0.5;

    /** How the floor ended. */
    enum Result {
        CLEARED,
        WON,
        LOST
    }

    private final Game game;
    private final PlayScene play;
    private final Result result;
    private double age;

    ResultScene(Game game, PlayScene play) {
        this.game = game;
        this.play = play;
        if (play.dungeon().fate() == Hero.Fate.FALLEN) result = Result.LOST;
        else result = play.isLastFloor() ? Result.WON : Result.CLEARED;
    }

    @Override
    public void onTop() {
        if (result == Result.WON) game.console().audio().music(Music.DAYLIGHT);
    }

    @Override
    public void update(Console console) {
        age += console.elapsed();
        if (age < DEAF_TIME) return;
        boolean onward = game.confirmed();
        if (result == Result.WON ? onward : result == Result.LOST && game.pressed(Button.SELECT)) {
            game.scenes().replaceAll(new TitleScene(game));
        } else if (onward && result == Result.LOST) {
            play.retry();
            game.scenes().pop();
        } else if (onward) {
            game.scenes().replace(new ShopScene(game, play));
        }
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.BLACK);
        switch (result) {
            case CLEARED -> {
                Tableau.stairs(screen, game.art(), age);
                Lettering.heading(screen, "Floor cleared", 4, Palette.WHITE);
                Lettering.keys(screen, 110, "Enter", "visit the pedlar");
            }
            case WON -> {
                Tableau.dawn(screen, game.art(), age);
                Lettering.heading(screen, "Daylight!", 4, Palette.WHITE);
                Lettering.keys(screen, 110, "Enter", "back to the title");
            }
            case LOST -> {
                Tableau.wake(screen, game.art(), age);
                Lettering.heading(screen, "You fell", 4, Palette.WHITE);
                Lettering.keys(screen, 110, "Enter", "retry floor", "Shift", "title");
            }
        }
        Score score = play.score();
        if (result != Result.LOST) {
            Lettering.tally(screen, 68, "Time bonus", score.timeBonus(), Palette.WHITE);
            Lettering.tally(screen, 77, "Heart bonus", score.heartBonus(), Palette.WHITE);
        } else {
            screen.centredText(play.floorName(), Lettering.MIDDLE, 72, Palette.GREY);
        }
        Lettering.tally(screen, 88, "Score", score.points(), Palette.YELLOW);
        Lettering.tally(
                screen,
                97,
                play.isNewBest() ? "★ New best" : "Best",
                game.best().points(),
                Palette.CYAN);
    }

    Result result() {
        return result;
    }
}
