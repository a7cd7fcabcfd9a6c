package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.ChainOfCommand;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.OrderView;
import vblank.games.skirmish.view.UnitArt;
import vblank.games.skirmish.view.Viewport;

/** Draws the bar above the map, the panel below it, and the cursor. */
final class Hud {
    static final int BAR_HEIGHT = 9;
    static final int PANEL_TOP = 94;

    private static final Tool[] TOOLS = Tool.values();
    private static final int GAUGE = 42;
    private static final int REMINDER_TIME = 30 * 60;

    private Hud() {}

    static void draw(Screen screen, Battle battle, List<Commander> commanders, Hints.Line line) {
        Hints.Line shown = line;
        for (Commander commander : commanders) {
            if (commander.toolbar.lit && line.colour() != Palette.ORANGE)
                shown = new Hints.Line(commander.toolbar.tool().tip, Palette.WHITE);
        }
        screen.fillRect(0, 0, Screen.WIDTH, BAR_HEIGHT, Palette.BLACK);
        if (shown.text().isEmpty()) drawScore(screen, battle);
        else screen.centredText(shown.text(), 80, 0, shown.colour());

        if (commanders.size() > 1) screen.fillRect(79, BAR_HEIGHT, 2, PANEL_TOP - BAR_HEIGHT, Palette.NAVY);
        screen.fillRect(0, PANEL_TOP, Screen.WIDTH, Screen.HEIGHT - PANEL_TOP, Palette.BLACK);
        Army army = battle.blue();
        screen.sprite(Art.ORE, 52, 97);
        String ore = Integer.toString(army.ore());
        screen.text(ore, 59, 96, Palette.PINK);
        screen.text("+" + Sites.income(battle, Army.BLUE), 60 + 5 * ore.length(), 96, Palette.GREY);
        String size = army.size + "/" + battle.mission.armyLimit();
        int sizeX = 137 - screen.textWidth(size);
        screen.sprite(Art.HEAD, sizeX - 6, 97);
        screen.text(size, sizeX, 96, Palette.CYAN);
        for (Tool tool : TOOLS) drawTool(screen, tool, army);
        for (Commander commander : commanders) {
            Tool tool = commander.toolbar.tool();
            // The second player's frame lies outside the first's, so both show.
            int out = commander.index;
            if (commander.toolbar.lit)
                screen.rect(
                        tool.x - out,
                        tool.y - out,
                        tool.width + 2 * out,
                        tool.height + out,
                        out == 0 ? Palette.YELLOW : Palette.GREEN);
        }
    }

    static void drawCursor(Screen screen, Battle battle, Commander commander) {
        if (commander.toolbar.open) return;
        boolean aiming = commander.overMap() && !commander.boxing;
        boolean ordering = aiming && !commander.selection.units.isEmpty();
        int quarry = ordering ? commander.quarry(battle) : Unit.NOBODY;
        int picked = quarry != Unit.NOBODY || !aiming ? quarry : commander.pointedAt(battle.blue());
        commander.viewport.enter(screen);
        if (commander.boxing) {
            int left = Math.min(commander.anchorX, commander.x()) / PIXEL;
            int top = Math.min(commander.anchorY, commander.y()) / PIXEL;
            int width = Math.abs(commander.anchorX - commander.x()) / PIXEL + 1;
            screen.rect(left, top, width, Math.abs(commander.anchorY - commander.y()) / PIXEL + 1, Palette.WHITE);
        } else if (picked != Unit.NOBODY) {
            Unit unit = battle.units[picked];
            screen.circle(unit.x / PIXEL, unit.y / PIXEL, 7, picked == quarry ? Palette.YELLOW : Palette.WHITE);
        }
        Viewport.leave(screen);
        Pointer pointer = commander.pointer;
        if (ordering && picked == quarry) {
            screen.sprite(Art.SIGHTS, pointer.x - 5, pointer.y - 5);
            if (!ChainOfCommand.reaches(battle, Army.BLUE, commander.x(), commander.y()))
                screen.sprite(Art.NO_RADIO, pointer.x + 2, pointer.y + 2);
        } else {
            screen.sprite(Art.ARROW, pointer.x - 1, pointer.y - 1);
        }
    }

    /** Shows a pad player the way into the panel and out again, and everyone an order on its way. */
    static void drawCorners(Screen screen, Battle battle, Commander commander) {
        Viewport viewport = commander.viewport;
        if (!commander.pointer.byMouse && (commander.toolbar.open || battle.tick < REMINDER_TIME)) {
            String b = commander.index == 0 ? "X/B" : "G/B";
            String keys = commander.toolbar.open ? "← → " + b + ": back" : b + ": panel";
            int width = screen.textWidth(keys) + 3;
            screen.fillRect(viewport.left + viewport.width - width, BAR_HEIGHT, width, 9, Palette.BLACK);
            screen.text(keys, viewport.left + viewport.width - width + 2, BAR_HEIGHT, Palette.GREY);
        }
        OrderView.drawChain(screen, battle, commander.index, viewport);
    }

    /** The time, between gauges that fill towards it as each side nears the objective. */
    private static void drawScore(Screen screen, Battle battle) {
        int target = battle.mission.objective().target;
        int blue = Math.min(GAUGE, battle.blue().score * GAUGE / target);
        int red = Math.min(GAUGE, battle.red().score * GAUGE / target);
        screen.text(tally(battle, Army.BLUE), 1, 0, Palette.CYAN);
        screen.fillRect(22, 2, GAUGE, 4, Palette.NAVY);
        screen.fillRect(22, 2, blue, 4, Palette.CYAN);
        screen.centredText(Records.clock(battle.duration / 60), 80, 0, Palette.GREY);
        screen.fillRect(138 - GAUGE, 2, GAUGE, 4, Palette.NAVY);
        screen.fillRect(138 - red, 2, red, 4, Palette.RED);
        String theirs = tally(battle, Army.RED);
        screen.text(theirs, 160 - screen.textWidth(theirs), 0, Palette.RED);
    }

    private static String tally(Battle battle, int side) {
        Objective objective = battle.mission.objective();
        int score = battle.armies[side].score;
        return switch (objective) {
            case DESTROY, RESCUE -> 100 * score / objective.target + "%";
            case HOLD -> Sites.crystals(battle, side) + "/" + battle.terrain.crystals();
            case HUNT -> Integer.toString(score);
        };
    }

    private static void drawTool(Screen screen, Tool tool, Army army) {
        boolean usable = army.ore() >= tool.kind().cost;
        int x = tool.x;
        int y = tool.y;
        screen.fillRect(x, y, tool.width, tool.height, usable ? Palette.SLATE : Palette.NAVY);
        if (tool.kind() != UnitType.HQ) {
            Sprite icon = UnitArt.of(Army.BLUE, tool.kind()).frame(0);
            screen.sprite(icon, x, y + 7 - icon.height() / 2);
            screen.text(
                    Integer.toString(tool.kind().cost),
                    x + tool.width - 10,
                    y + 3,
                    usable ? Palette.WHITE : Palette.SLATE);
        } else if (tool == Tool.ALL) {
            screen.centredText("ALL", x + 9, y + 3, Palette.WHITE);
        } else if (tool == Tool.SQUAD) {
            screen.sprite(Art.BANNER, x + 3, y + 4);
        } else {
            screen.sprite(tool == Tool.PAGES ? Art.PAGES : Art.PAUSE, x + 2, y + 2);
        }
    }
}
