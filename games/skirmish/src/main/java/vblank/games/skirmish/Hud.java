package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Objective;
import vblank.games.skirmish.rules.Signal;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Viewport;

/** Draws the score above the map, the panel below it, and each commander's cursor and report. */
final class Hud {
    static final int BAR_HEIGHT = 11;
    static final int PANEL_TOP = 94;

    /** The pause button is the right end of the panel's top row. */
    static final int PAUSE_LEFT = 144;

    private static final int GAUGE = 66;

    private Hud() {}

    static void draw(Screen screen, Art art, Battle battle, List<Commander> commanders) {
        screen.fillRect(0, 0, Screen.WIDTH, BAR_HEIGHT, Palette.BLACK);
        screen.centredText(Records.clock(battle.duration / 60), 80, 1, Palette.WHITE);
        for (Army army : battle.armies) drawScore(screen, battle, army);
        if (commanders.size() > 1) screen.fillRect(79, BAR_HEIGHT, 2, PANEL_TOP - BAR_HEIGHT, Palette.BLACK);

        Army army = battle.blue();
        screen.fillRect(0, PANEL_TOP, Screen.WIDTH, Screen.HEIGHT - PANEL_TOP, Palette.BLACK);
        String ore = "Ore " + army.ore() + " +" + Sites.income(battle, Army.BLUE) + "/s";
        screen.text(army.reserves > 0 ? "Reserves " + army.reserves : ore, 52, PANEL_TOP, Palette.PINK);
        screen.sprite(art.get("pause"), PAUSE_LEFT + 5, PANEL_TOP + 2);
        for (Tool tool : Tool.ROW) drawTool(screen, art, tool, battle);
        for (Commander commander : commanders) {
            Tool tool = commander.tool;
            // The second player's frame lies outside the first's, so both show.
            int out = commander.index;
            int colour = out == 0 ? Palette.YELLOW : Palette.GREEN;
            if (tool != null)
                screen.rect(tool.x - out, Tool.TOP - out, tool.width + 2 * out, Tool.HEIGHT + out, colour);
        }
    }

    /** How a side stands, in words and as a bar. */
    private static void drawScore(Screen screen, Battle battle, Army army) {
        Objective objective = battle.mission.objective();
        boolean blue = army.side == Army.BLUE;
        // These two scores are harm done, and read better as the health that is left.
        boolean harm = objective == Objective.DESTROY || (objective == Objective.RESCUE && !blue);
        int score = objective == Objective.DESTROY ? battle.armies[1 - army.side].score : army.score;
        int percent = harm ? 100 - 100 * score / objective.target : 100 * score / objective.target;
        String text = switch (objective) {
            case DESTROY -> (blue ? "Your HQ " : "Red HQ ") + percent + "%";
            case RESCUE -> (blue ? "Way home " : "General ♥") + percent + "%";
            case HOLD -> (blue ? "You held " : "Red held ") + score / 60 + "s";
            case HUNT ->
                (blue ? "Officers " : "Red has ") + battle.armies[1 - army.side].officersLost + "/" + objective.target;
        };
        int colour = blue ? Palette.CYAN : Palette.RED;
        int filled = Math.min(100, percent) * GAUGE / 100;
        screen.text(text, blue ? 1 : Screen.WIDTH - 1 - screen.textWidth(text), 0, colour);
        screen.fillRect(blue ? 0 : Screen.WIDTH - GAUGE, 8, GAUGE, 2, Palette.NAVY);
        screen.fillRect(blue ? 0 : Screen.WIDTH - filled, 8, filled, 2, colour);
    }

    private static void drawTool(Screen screen, Art art, Tool tool, Battle battle) {
        boolean buys = tool.kind != UnitType.HQ;
        boolean usable =
                !buys || (battle.blue().ore() >= tool.kind.cost && battle.blue().size < battle.mission.armyLimit());
        int middle = tool.x + tool.width / 2;
        screen.fillRect(tool.x, Tool.TOP, tool.width, Tool.HEIGHT, usable ? Palette.SLATE : Palette.NAVY);
        if (buys) Art.centre(screen, art.unit(Army.BLUE, tool.kind, 0), middle, Tool.TOP + 4);
        String label = buys ? "" + tool.kind.cost : tool == Tool.ALL ? "All" : "Next";
        screen.centredText(label, middle, Tool.TOP + (buys ? 8 : 4), usable ? Palette.WHITE : Palette.SLATE);
    }

    /** Says what the selected squad was told, at the top of its commander's view. */
    static void drawReport(Screen screen, Battle battle, Commander commander) {
        Selection selection = commander.selection;
        Viewport view = commander.viewport;
        Unit head = battle.blue().units[selection.head];
        String trouble = !head.kind.isOfficer() ? "no officer" : head.radio ? "" : "no radio";
        String text = doing(battle, head);
        if (view.width < Screen.WIDTH) text = trouble.isEmpty() ? text : trouble;
        else text = (selection.all ? "All: " : "Squad: ") + text + (trouble.isEmpty() ? "" : ", " + trouble);
        if (head.slot == 0) text = "No squad";
        label(screen, text, view.left, BAR_HEIGHT, trouble.isEmpty() ? Palette.WHITE : Palette.ORANGE);
        if (commander.index == 0 && !commander.pointer.byMouse)
            screen.text(commander.tool == null ? "Ⓑ panel" : "Ⓑ back", 112, PANEL_TOP, Palette.GREY);
    }

    private static String doing(Battle battle, Unit head) {
        for (Signal signal : battle.signals) {
            if (signal.side() == Army.BLUE && signal.squad().has(head.slot))
                return signal.leg() == Signal.Leg.RUNNER ? "runner coming" : "order coming";
        }
        if (head.panic > 0) return "running away";
        if (head.order.hunted(battle).isPresent()) return "hunting";
        if (head.target != Unit.NOBODY) return "fighting";
        return head.dx == 0 && head.dy == 0 ? "waiting" : "marching";
    }

    static void label(Screen screen, String text, int x, int y, int colour) {
        screen.fillRect(x, y, screen.textWidth(text) + 4, 9, Palette.BLACK);
        screen.text(text, x + 2, y, colour);
    }

    /** A ring shows whom a click would hunt or select. */
    static void drawCursor(Screen screen, Art art, Battle battle, Commander commander) {
        if (commander.tool != null || !commander.overMap()) return;
        int quarry = commander.quarry(battle);
        int picked = quarry != Unit.NOBODY ? quarry : commander.pointedAt(battle.blue());
        if (picked != Unit.NOBODY) {
            commander.viewport.enter(screen);
            Unit unit = battle.units[picked];
            screen.circle(unit.x / PIXEL, unit.y / PIXEL, 7, picked == quarry ? Palette.YELLOW : Palette.WHITE);
            Viewport.leave(screen);
        }
        screen.sprite(art.get("sights"), commander.pointer.x - 5, commander.pointer.y - 5);
    }
}
