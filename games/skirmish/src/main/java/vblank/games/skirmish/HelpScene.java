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

/** How to play, on five cards. */
final class HelpScene implements Scene {
    private static final String[] HEADINGS = {"THE BATTLE", "UNITS", "OFFICERS", "ORDERS", "CONTROLS"};
    private static final String[][] CONTROLS = {
        {"", "Mouse", "Keys/pad"},
        {"Order", "click map", "Z/A on map"},
        {"Select", "click a unit", "Z/A on a unit"},
        {"Box", "drag", "hold Z/A"},
        {"Panel", "click", "X/B, ← →, Z/A"},
        {"Scroll", "at an edge", "arrows"},
        {"Pages", "", "Shift/Select"},
        {"Pause", "", "Enter/Start"}
    };

    private final Session session;
    private int card;

    HelpScene(Session session) {
        this.session = session;
    }

    @Override
    public void update(Console console) {
        boolean on = session.pointer.pressed || session.pressed(Button.START) || session.pressed(Button.RIGHT);
        if (session.pressed(Button.B) || (on && card == HEADINGS.length - 1)) {
            session.scenes.pop();
        } else if (on || (card > 0 && session.pressed(Button.LEFT))) {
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
            case 2 -> drawOfficers(screen);
            case 3 -> drawOrders(screen);
            default -> drawControls(screen);
        }
        screen.fillRect(0, 110, Screen.WIDTH, 10, Palette.BLACK);
        screen.centredText("Click or Z/A: next    X/B: close", 80, 111, Palette.GREY);
        session.pointer.drawIfMouse(screen);
    }

    private static void drawBattle(Screen screen) {
        entry(screen, 15, UnitArt.BLUE_HQ.frame(0), "You are blue. Guard your HQ:\nrecruits and orders start here.");
        entry(screen, 39, UnitArt.RED_HQ.frame(0), "Red replaces its HQ's guards\nuntil their officer falls.");
        entry(screen, 63, Art.crystal(Army.BLUE, false), "An officer can take a crystal.\nIt pays ore, to buy units.");
        entry(
                screen,
                87,
                Art.HEAD.recoloured(Palette.BLUE, Palette.GREEN),
                "Player 2 joins with F/A at any\ntime, and leads the green.");
    }

    private static void drawUnits(Screen screen) {
        matchUp(screen, 17, UnitType.TROOPER, "Troopers beat tanks", UnitType.TANK);
        matchUp(screen, 30, UnitType.TANK, "Tanks beat buggies", UnitType.BUGGY);
        matchUp(screen, 43, UnitType.BUGGY, "Buggies beat troopers", UnitType.TROOPER);
        entry(screen, 60, Art.BANNER, "Recruits join the squad that\nyou have selected.");
        entry(screen, 84, Art.BOLT, "Your crystals mend units, and\nrecharge tired vehicles.");
    }

    private static void drawOfficers(Screen screen) {
        entry(screen, 15, UnitArt.BLUE_OFFICER.frame(0), "Each squad has an officer.\nBuy another to start a squad.");
        entry(
                screen,
                39,
                UnitArt.BLUE_TROOPER
                        .frame(0)
                        .recoloured(Palette.CYAN, Palette.GREY)
                        .recoloured(Palette.BLUE, Palette.SLATE),
                "With no officer near, troops\nflinch, and fire half as fast.");
        entry(screen, 63, Art.PANIC, "When an officer falls, the\nsquad panics and runs.");
        entry(screen, 87, UnitArt.RED_OFFICER.frame(0), "Point at a red officer to hunt\nit. Red will hunt yours.");
    }

    private static void drawOrders(Screen screen) {
        entry(screen, 15, Art.SPARK, "An order goes from HQ to a\ncrystal, an officer, the troops.");
        entry(screen, 39, Art.NO_RADIO, "Radio reaches only so far from\nyour HQ and your crystals.");
        entry(screen, 63, Art.LETTER, "Beyond that, or with no\nofficer, a slow runner goes.");
        entry(screen, 87, Art.WAITING, "If the crystal or the officer\nfalls first, the order is lost.");
    }

    private static void drawControls(Screen screen) {
        for (int row = 0; row < CONTROLS.length; row++) {
            int y = 14 + 11 * row;
            int colour = row == 0 ? Palette.YELLOW : Palette.WHITE;
            screen.text(CONTROLS[row][0], 4, y, Palette.CYAN);
            screen.text(CONTROLS[row][1], 42, y, colour);
            screen.text(CONTROLS[row][2], 98, y, colour);
        }
        screen.sprite(Art.PAGES, 42, 81);
        screen.sprite(Art.PAUSE, 42, 92);
        screen.text("Right click orders too", 4, 101, Palette.GREY);
    }

    private static void matchUp(Screen screen, int y, UnitType winner, String text, UnitType loser) {
        centre(screen, UnitArt.of(Army.BLUE, winner).frame(0), 13, y + 4);
        screen.text(text, 26, y, Palette.CYAN);
        centre(screen, UnitArt.of(Army.RED, loser).frame(0), 135, y + 4);
    }

    private static void entry(Screen screen, int y, Sprite picture, String text) {
        centre(screen, picture, 13, y + 8);
        screen.text(text, 26, y, Palette.WHITE);
    }

    private static void centre(Screen screen, Sprite sprite, int x, int y) {
        screen.sprite(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
    }
}
