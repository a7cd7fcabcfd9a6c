package vblank.games.skirmish;

import vblank.api.Button;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Sounds;
import vblank.games.skirmish.view.UnitArt;
import vblank.kit.Scene;

/** How to play, on three cards. */
final class HelpScene implements Scene {
    private static final String[] HEADINGS = {"THE BATTLE", "UNITS AND ORDERS", "CONTROLS"};
    private static final String[][] CONTROLS = {
        {"", "Mouse", "Keys"},
        {"Select", "drag a box", "hold Z, move"},
        {"Order", "click map", "Z on map"},
        {"Buy", "click panel", "X, ← →, Z"},
        {"Everyone", "click ALL", "X, Z"},
        {"Scroll", "at the edge", "arrows"},
        {"Pages", "", "Shift"},
        {"Pause", "", "Enter"}
    };

    private final Session session;
    private int card;

    HelpScene(Session session) {
        this.session = session;
    }

    @Override
    public void update(Console console) {
        boolean on = session.pointer().pressed
                || console.input().pressed(Button.START)
                || console.input().pressed(Button.RIGHT);
        if (console.input().pressed(Button.B) || (on && card == HEADINGS.length - 1)) {
            session.scenes().pop();
        } else if (on || (card > 0 && console.input().pressed(Button.LEFT))) {
            card += on ? 1 : -1;
            session.play(Sounds.TICK);
        }
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.NAVY);
        screen.fillRect(0, 0, Screen.WIDTH, 11, Palette.BLACK);
        screen.text(HEADINGS[card], 4, 1, Palette.YELLOW);
        screen.text((card + 1) + "/" + HEADINGS.length, 143, 1, Palette.GREY);
        switch (card) {
            case 0 -> drawBattle(screen);
            case 1 -> drawUnits(screen);
            default -> drawControls(screen);
        }
        screen.fillRect(0, 110, Screen.WIDTH, 10, Palette.BLACK);
        screen.centredText("Click or Z: next    X: close", 80, 111, Palette.GREY);
        session.pointer().drawIfMouse(screen);
    }

    private static void drawBattle(Screen screen) {
        entry(screen, 15, UnitArt.BLUE_HQ.plain(0), "You are blue. Guard your HQ:\nrecruits and orders start here.");
        entry(screen, 39, UnitArt.RED_HQ.plain(0), "Destroy the red HQ to win.\nFog hides the red army.");
        entry(screen, 63, Art.crystal(Army.BLUE, false), "Stand by a crystal to take it.\nIt pays ore, to buy units.");
        entry(screen, 87, Art.BOLT, "Vehicles slow as power drains.\nYour crystals recharge them.");
    }

    private static void drawUnits(Screen screen) {
        matchUp(screen, 15, UnitType.TROOPER, "Troopers beat tanks", UnitType.TANK);
        matchUp(screen, 26, UnitType.TANK, "Tanks beat buggies", UnitType.BUGGY);
        matchUp(screen, 37, UnitType.BUGGY, "Buggies beat troopers", UnitType.TROOPER);
        entry(screen, 51, Art.SPARK, "Orders take time. They go by\nradio to the nearest officer.");
        entry(screen, 71, UnitArt.BLUE_OFFICER.plain(0), "If the officer falls first,\nthe order is lost.");
        entry(screen, 91, Art.LETTER, "Troops with no officer near\nwait for a slow runner.");
    }

    private static void drawControls(Screen screen) {
        for (int row = 0; row < CONTROLS.length; row++) {
            int y = 14 + 11 * row;
            int colour = row == 0 ? Palette.YELLOW : Palette.WHITE;
            screen.text(CONTROLS[row][0], 4, y, Palette.CYAN);
            screen.text(CONTROLS[row][1], 48, y, colour);
            screen.text(CONTROLS[row][2], 103, y, colour);
        }
        screen.sprite(Art.PAGES, 48, 81);
        screen.sprite(Art.PAUSE, 48, 92);
        screen.text("Right click orders too", 4, 101, Palette.GREY);
    }

    private static void matchUp(Screen screen, int y, UnitType winner, String text, UnitType loser) {
        centre(screen, UnitArt.of(Army.BLUE, winner).plain(0), 13, y + 4);
        screen.text(text, 26, y, Palette.CYAN);
        centre(screen, UnitArt.of(Army.RED, loser).plain(0), 135, y + 4);
    }

    private static void entry(Screen screen, int y, Sprite picture, String text) {
        centre(screen, picture, 13, y + 8);
        screen.text(text, 26, y, Palette.WHITE);
    }

    private static void centre(Screen screen, Sprite sprite, int x, int y) {
        screen.sprite(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
    }
}
