package vblank.games.slapring;

import java.util.List;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Rating;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;
import vblank.parts.Menu;
import vblank.parts.Pause;

/** The critic's stars for an act that was finished. They come out one at a time. */
final class ReviewScene extends TimedScene {
    private static final int STAR_TICKS = 18;
    private static final List<String> QUOTES =
            List.of("“He was on the stage.”", "“A palpable hit.”", "“I wept. So did he.”");

    final Performance show;
    private final Rating rating;
    private final Menu menu;

    ReviewScene(SceneStack scenes, Console console, Performance show) {
        super(scenes, console);
        this.show = show;
        this.rating = show.harry().rating();
        menu = menu().bottom(Screen.HEIGHT).ignoreInputFor(0.4).add("Go on", this::goOn);
        menu.add(
                "Try this act again",
                () -> Pause.askFirst(
                        console, scenes, "Start again from 0 points?", () -> perform(show.act, new Career())));
    }

    private void goOn() {
        if (show.act.isLast()) scenes.replace(new CurtainScene(scenes, console, show));
        else scenes.replace(new BillScene(scenes, console, Act.numbered(show.act.number() + 1), show.harry().career));
    }

    @Override
    void react(Input input) {
        menu.update(console);
    }

    @Override
    void tick() {
        if (age % STAR_TICKS == 0 && age / STAR_TICKS <= rating.stars()) {
            console.audio().play(Band.DING.transpose(4.0 * age / STAR_TICKS - 12));
        }
    }

    @Override
    public void draw(Screen screen) {
        Theatre.curtain(screen, 0, Screen.HEIGHT);
        Theatre.marquee(screen, 1, 1, 158, 91, age);
        screen.centredText("Act " + show.act.number() + ": the critic says", 80, 6, Palette.CYAN);
        for (int star = 0; star < Rating.MOST_STARS; star++) {
            boolean lit = star < Math.min(rating.stars(), age / STAR_TICKS);
            screen.centredText("★", 54 + 27 * star, 13, lit ? Palette.YELLOW : Palette.SLATE, 3);
        }
        screen.centredText(QUOTES.get(rating.stars() - 1), 80, 38, Palette.PEACH);
        line(screen, 49, true, "Got the laughs", "");
        line(screen, 58, rating.isUnhurt(), "Never hit", rating.isUnhurt() ? "" : "hit ×" + rating.misses());
        line(screen, 67, rating.isWellTimed(), Rating.GOOD_TIMING + "% perfect", "had " + rating.timing() + "%");
        screen.centredText("Score " + show.harry().career.score(), 80, 78, Palette.YELLOW);
        menu.draw(screen);
    }

    private static void line(Screen screen, int y, boolean earned, String aim, String result) {
        screen.text("★", 22, y, earned ? Palette.YELLOW : Palette.SLATE);
        Theatre.STYLE.row(screen, aim, result, 32, y, 106, earned ? Palette.WHITE : Palette.GREY);
    }
}
