package vblank.games.slapring;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Input;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Act;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.view.Actor;
import vblank.games.slapring.view.Art;
import vblank.games.slapring.view.Band;
import vblank.games.slapring.view.Theatre;
import vblank.kit.SceneStack;
import vblank.parts.Pads;

/** Where the players of a party join, each with their own pad. */
final class LobbyScene extends TimedScene {
    private final List<Integer> pads = new ArrayList<>();

    LobbyScene(SceneStack scenes, Console console) {
        super(scenes, console);
    }

    @Override
    void react(Input input) {
        if (pads.isEmpty() && Pads.anyPressed(console, Button.B)) goToTitle();
        for (int pad = 1; pad <= Act.PLAYED.size(); pad++) {
            if (console.input(pad).pressed(Button.B)) pads.removeAll(List.of(pad));
            if (!console.input(pad).pressed(Button.A) || pads.contains(pad)) continue;
            pads.add(pad);
            console.audio().play(Band.DING);
        }
        if (pads.size() > 1 && Pads.anyPressed(console, Button.START)) new PartyScene(scenes, console, pads).practise();
    }

    @Override
    public void draw(Screen screen) {
        Theatre.curtain(screen, 0, Screen.HEIGHT);
        Theatre.marquee(screen, 1, 1, 158, 107, age);
        screen.centredText("Who's in?", 80, 7, Palette.YELLOW, 2);
        for (int pad = 1; pad <= Act.PLAYED.size(); pad++) {
            Comic comic = Act.PLAYED.get(pad - 1);
            int x = 36 * pad - 10;
            screen.centredText("P" + pad, x, 54, Art.coat(comic));
            if (pads.contains(pad)) {
                // He ducks at his player's touch, which shows who is who.
                boolean ducks = console.input(pad).held(Button.A);
                Actor.draw(screen, comic, Art.GRIN, x, 52, 0, ducks ? 7 : 0);
            } else {
                screen.centredText("Ⓐ\njoin", x, 33, age % 60 < 40 ? Palette.WHITE : Palette.GREY);
            }
        }
        screen.centredText(
                "First to " + Act.PARTY_GOAL
                        + " laughs wins.\nA perfect pass sends a pie,\nand a perfect block a fish.",
                80,
                73,
                Palette.WHITE);
        Theatre.footer(screen, pads.size() > 1 ? "⏵ begin     Ⓑ leave" : "Two to four can play     Ⓑ back");
    }
}
