package vblank.games.skeletonpatrol;

import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skeletonpatrol.listeners.Music;
import vblank.games.skeletonpatrol.listeners.Score;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.view.Tableau;
import vblank.kit.Scene;
import vblank.parts.Menu;
import vblank.parts.Pause;

/** What follows a floor: the tally and then the shop, the way out, or the end of the hero. */
final class ResultScene implements Scene {
    /** A player who is still hammering the sword does not skip the screen unseen. */
    static final double DEAF_TIME = 0.5;

    /** How the floor ended. */
    enum Result {
        CLEARED("Floor cleared"),
        WON("Daylight!"),
        LOST("You fell");

        private final String heading;

        Result(String heading) {
            this.heading = heading;
        }
    }

    private final Game game;
    private final PlayScene play;
    private final Result result;
    private final Menu menu;
    private double age;

    ResultScene(Game game, PlayScene play) {
        this.game = game;
        this.play = play;
        if (play.dungeon().fate() == Hero.Fate.FALLEN) result = Result.LOST;
        else result = play.isLastFloor() ? Result.WON : Result.CLEARED;
        menu = game.menu().ignoreInputFor(DEAF_TIME);
        switch (result) {
            case CLEARED -> menu.add("Visit the pedlar", () -> game.scenes().replace(new ShopScene(game, play)));
            case WON -> menu.add("High scores", this::endRun);
            case LOST ->
                menu.add("Retry, from 0 points", this::retry)
                        .add("Give up", () -> Pause.askFirst(game.console(), game.scenes(), "Give up?", this::endRun));
        }
    }

    private void retry() {
        play.retry();
        game.scenes().pop();
    }

    private void endRun() {
        game.scores().offer(game.scenes(), play.score().points(), game::showTitle);
    }

    @Override
    public void onTop() {
        if (result == Result.WON) game.console().audio().music(Music.DAYLIGHT);
    }

    @Override
    public void update(Console console) {
        age += console.elapsed();
        menu.update(console);
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.BLACK);
        switch (result) {
            case CLEARED -> Tableau.stairs(screen, game.art(), age);
            case WON -> Tableau.dawn(screen, game.art(), age);
            case LOST -> Tableau.wake(screen, game.art(), age);
        }
        game.style().outlinedText(screen, result.heading, 80, 4, Palette.WHITE, 2);
        Score score = play.score();
        if (result == Result.LOST) {
            screen.centredText(play.floorName(), 80, 64, Palette.GREY);
        } else {
            tally(screen, 65, "Time bonus", score.timeBonus(), Palette.GREY);
            tally(screen, 74, "Heart bonus", score.heartBonus(), Palette.GREY);
        }
        int y = result == Result.LOST ? 74 : 83;
        tally(screen, y, "Score", score.points(), Palette.YELLOW);
        tally(
                screen,
                y + 9,
                play.isNewBest() ? "★ New best" : "Best",
                game.best().points(),
                Palette.CYAN);
        menu.draw(screen);
    }

    private void tally(Screen screen, int y, String label, int number, int colour) {
        game.style().row(screen, label, "" + number, 38, y, 84, colour);
    }

    Result result() {
        return result;
    }
}
