package vblank.games.slapring;

import java.util.List;
import vblank.api.Button;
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

/** The critic's stars for an act that was finished. They come out one at a time. */
final class ReviewScene extends TimedScene {
    private static final int STAR_TICKS = 18;
    private static final List<String> QUOTES =
            List.of("“He was on the stage.”", "“A palpable hit.”", "“I wept. So did he.”");

    final Performance show;
    private final Rating rating;

    ReviewScene(SceneStack scenes, Console console, Performance show) {
        super(scenes, console);
        this.show = show;
        this.rating = show.harry().rating();
    }

    @Override
    void react(Input input) {
        if (input.pressed(Button.SELECT)) {
            goToTitle();
        } else if (isListening() && input.pressed(Button.B)) {
            perform(show.act, new Career());
        } else if (isListening() && confirms(input)) {
            if (show.act.isLast()) scenes.replace(new CurtainScene(scenes, console, show));
            else
                scenes.replace(
                        new BillScene(scenes, console, Act.numbered(show.act.number() + 1), show.harry().career));
        }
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
        Theatre.marquee(screen, 1, 1, 158, 107, age);
        screen.centredText("Act " + show.act.number() + ": the critic says", 80, 8, Palette.CYAN);
        for (int star = 0; star < Rating.MOST_STARS; star++) {
            boolean lit = star < Math.min(rating.stars(), age / STAR_TICKS);
            screen.centredText("★", 54 + 27 * star, 17, lit ? Palette.YELLOW : Palette.SLATE, 3);
        }
        screen.centredText(QUOTES.get(rating.stars() - 1), 80, 44, Palette.PEACH);
        line(screen, 59, true, "Got the laughs", "");
        line(screen, 69, rating.isUnhurt(), "Never hit", rating.isUnhurt() ? "" : "hit ×" + rating.misses());
        line(screen, 79, rating.isWellTimed(), Rating.GOOD_TIMING + "% perfect", "had " + rating.timing() + "%");
        screen.centredText("Score " + show.harry().career.score(), 80, 93, Palette.YELLOW);
        Theatre.footer(screen, "Enter: go on   X: again, from 0");
    }

    private static void line(Screen screen, int y, boolean earned, String aim, String result) {
        screen.text("★", 22, y, earned ? Palette.YELLOW : Palette.SLATE);
        screen.text(aim, 32, y, earned ? Palette.WHITE : Palette.GREY);
        screen.text(result, 138 - screen.textWidth(result), y, Palette.GREY);
    }
}
