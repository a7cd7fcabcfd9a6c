package vblank.games.slapring;

import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Rating;
import vblank.games.slapring.view.Actor;
import vblank.games.slapring.view.Art;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;

/** The morning's review, after a win or a loss. */
final class CurtainScene extends TimedScene {
    final Performance show;
    private final boolean record;

    CurtainScene(SceneStack scenes, Console console, Performance show) {
        super(scenes, console);
        this.show = show;
        int score = show.harry().career.score();
        this.record = score > 0 && score == Best.read(console.memory()).score();
    }

    boolean won() {
        return show.ending() == Performance.Ending.APPLAUSE;
    }

    @Override
    public void onTop() {
        if (won()) console.audio().music(Band.OVERTURE);
    }

    @Override
    void react(Input input) {
        if (age > DEAF_TICKS && input.pressed(Button.B)) {
            goToTitle();
        } else if (confirmed()) {
            scenes.replace(new BillScene(scenes, console, won() ? Act.numbered(1) : show.act, new Career()));
        }
    }

    @Override
    public void draw(Screen screen) {
        Theatre.curtain(screen, 0, Screen.HEIGHT);
        screen.fillRect(10, 6, 144, 80, Palette.BLACK);
        screen.fillRect(8, 4, 144, 80, Palette.WHITE);
        screen.centredText("The Daily Heckle", 80, 6, Palette.SLATE);
        screen.fillRect(12, 15, 136, 1, Palette.BLACK);
        boolean hooked = show.ending() == Performance.Ending.HOOKED;
        screen.centredText(won() ? "A SMASH HIT!" : hooked ? "HOOKED!" : "TOOTHLESS!", 80, 17, Palette.BLACK, 2);
        screen.fillRect(12, 35, 36, 45, Palette.NAVY);
        Actor.portrait(screen, Comic.HARRY, won() ? Art.GRIN : Art.OUCH, 16, 36, 0);
        String review = won()
                ? "“Striking. I was\nmoved, twice.”"
                : hooked ? "“His exit was\nthe best part.”" : "“It wath going tho\nwell,” says Harry.";
        screen.text(review, 53, 35, Palette.NAVY);
        screen.text(
                won()
                        ? "★ " + Best.read(console.memory()).allStars() + " of " + Rating.MOST_STARS * Act.ALL.size()
                        : "Closed in act " + show.act.number(),
                53,
                55,
                Palette.SLATE);
        screen.text("Score " + show.harry().career.score(), 53, 64, Palette.BLACK);
        screen.text(
                record ? "A new best!" : "Best " + Best.read(console.memory()).score(), 53, 73, Palette.PURPLE);
        drawCast(screen);
        Theatre.footer(screen, won() ? "Ⓐ encore     Ⓑ title" : "Ⓐ this act again     Ⓑ title");
    }

    private void drawCast(Screen screen) {
        List<Comic> cast = show.act.cast();
        for (int seat = 0; seat < cast.size(); seat++) {
            boolean bowing = won() && (age / 8 + cast.size() - seat) % cast.size() < 3;
            int x = 86 - 13 * cast.size() / 2 + 13 * seat;
            Actor.draw(screen, cast.get(seat), won() ? Art.GRIN : Art.SCARED, x, 109, 0, bowing ? 4 : 0);
        }
    }
}
