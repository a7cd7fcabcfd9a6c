package vblank.games.slapring;

import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Career;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.view.Actor;
import vblank.games.slapring.view.Art;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Bill;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;

/** The bill before an act: who joins, and what to do about them. */
final class BillScene extends TimedScene {
    private final Act act;
    private final Career career;

    BillScene(SceneStack scenes, Console console, Act act, Career career) {
        super(scenes, console);
        this.act = act;
        this.career = career;
    }

    @Override
    public void onTop() {
        console.audio().music(Band.OVERTURE);
    }

    @Override
    void react(Input input) {
        if (confirmed()) perform(act, career);
    }

    @Override
    public void draw(Screen screen) {
        Bill bill = Bill.of(act);
        Theatre.curtain(screen, 0, Screen.HEIGHT);
        Theatre.marquee(screen, 1, 1, 158, 107, age);
        screen.centredText("Act " + act.number() + ": " + act.venue().billing, 80, 7, Palette.CYAN);
        screen.fillCircle(33, 42, 24, Palette.NAVY);
        Actor.portrait(screen, bill.star(), age % 120 < 80 ? Art.CALM : Art.GRIN, 19, 20, age);
        screen.text(bill.star().billing, 64, 18, Palette.YELLOW, 2);
        screen.text(bill.joke(), 64, 37, Palette.PEACH);
        screen.centredText(bill.advice(), 80, 74, Palette.WHITE);
        Prop prop = switch (bill.star()) {
            case FLAN -> Prop.PIE;
            case COD -> Prop.FISH;
            case TEX -> Prop.BOOT;
            default -> Prop.GLOVE;
        };
        screen.sprite(Art.prop(prop), 40, 48 + age / 20 % 2, false, false, 0, 2);
        Theatre.footer(screen, "Ⓐ curtain up");
    }
}
