package vblank.games.skirmish;

import static vblank.games.skirmish.rules.Grid.PIXEL;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.view.Art;
import vblank.games.skirmish.view.Camera;
import vblank.games.skirmish.view.Minimap;
import vblank.games.skirmish.view.UnitArt;

/** Draws the bar above the map, the panel below it, and the cursor. */
final class Hud {
    static final int BAR_HEIGHT = 9;
    static final int PANEL_TOP = 94;

    private static final Tool[] TOOLS = Tool.values();
    private static final int GAUGE = 44;

    private final Minimap minimap;
    private final Pointer pointer;
    private final Commander commander;
    private final Toolbar toolbar;

    Hud(Terrain terrain, Pointer pointer, Commander commander, Toolbar toolbar) {
        this.minimap = new Minimap(terrain);
        this.pointer = pointer;
        this.commander = commander;
        this.toolbar = toolbar;
    }

    void draw(Screen screen, Battle battle, Hints.Line line) {
        screen.fillRect(0, 0, Screen.WIDTH, BAR_HEIGHT, Palette.BLACK);
        boolean urgent = line.colour() == Palette.ORANGE;
        if (toolbar.lit && !urgent) screen.centredText(toolbar.tool().tip, 80, 0, Palette.WHITE);
        else if (line.text().isEmpty()) drawScore(screen, battle);
        else screen.centredText(line.text(), 80, 0, line.colour());

        screen.fillRect(0, PANEL_TOP, Screen.WIDTH, Screen.HEIGHT - PANEL_TOP, Palette.BLACK);
        minimap.draw(screen, battle, commander.camera);
        Army army = battle.blue();
        screen.sprite(Art.ORE, 52, 97);
        String ore = Integer.toString(army.ore());
        screen.text(ore, 59, 96, Palette.PINK);
        screen.text("+" + Sites.income(battle, Army.BLUE), 60 + 5 * ore.length(), 96, Palette.GREY);
        String size = army.size + (army.reserves > 0 ? "+" + army.reserves : "/" + battle.mission.armyLimit());
        int sizeX = 137 - screen.textWidth(size);
        screen.sprite(Art.HEAD, sizeX - 6, 97);
        screen.text(size, sizeX, 96, Palette.CYAN);
        for (Tool tool : TOOLS) drawTool(screen, tool, army);
    }

    void drawCursor(Screen screen, Battle battle) {
        if (toolbar.open) return;
        Camera camera = commander.camera;
        boolean ordering = commander.overMap() && !commander.selected.isEmpty() && !commander.boxing;
        camera.enter(screen);
        if (commander.boxing) {
            int left = Math.min(commander.anchorX, commander.x()) / PIXEL;
            int top = Math.min(commander.anchorY, commander.y()) / PIXEL;
            int width = Math.abs(commander.anchorX - commander.x()) / PIXEL + 1;
            screen.rect(left, top, width, Math.abs(commander.anchorY - commander.y()) / PIXEL + 1, Palette.WHITE);
        } else if (commander.overMap()) {
            int slot = commander.pointedAt(battle.blue());
            if (slot != Unit.NOBODY) {
                Unit unit = battle.blue().units[slot];
                screen.circle(unit.x / PIXEL, unit.y / PIXEL, unit.kind.radius / PIXEL + 3, Palette.WHITE);
                ordering = false;
            }
        }
        Camera.leave(screen);
        if (ordering) screen.sprite(Art.SIGHTS, pointer.x - 5, pointer.y - 5);
        else screen.sprite(Art.ARROW, pointer.x - 1, pointer.y - 1);
    }

    /** Reminds a pad player of the way into the panel, and out again. */
    void drawKeys(Screen screen) {
        if (pointer.byMouse) return;
        String keys = toolbar.open ? "← → and Z   X: back" : "X: panel";
        int width = screen.textWidth(keys) + 4;
        screen.fillRect(Screen.WIDTH - width, PANEL_TOP - 8, width, 8, Palette.BLACK);
        screen.text(keys, Screen.WIDTH - width + 2, PANEL_TOP - 8, Palette.GREY);
    }

    /** The health of the two headquarters, and the time. */
    private static void drawScore(Screen screen, Battle battle) {
        int blue = gauge(battle.blue().hq());
        int red = gauge(battle.red().hq());
        screen.text("HQ", 2, 0, Palette.CYAN);
        screen.fillRect(14, 2, GAUGE, 4, Palette.NAVY);
        screen.fillRect(14, 2, blue, 4, Palette.CYAN);
        screen.centredText(Records.clock(battle.duration / 60), 80, 0, Palette.GREY);
        screen.fillRect(146 - GAUGE, 2, GAUGE, 4, Palette.NAVY);
        screen.fillRect(146 - red, 2, red, 4, Palette.RED);
        screen.text("HQ", 149, 0, Palette.RED);
    }

    private static int gauge(Unit hq) {
        return (hq.health * GAUGE + UnitType.HQ.health - 1) / UnitType.HQ.health;
    }

    private void drawTool(Screen screen, Tool tool, Army army) {
        boolean lit = toolbar.lit && toolbar.tool() == tool;
        boolean usable = army.ore() >= tool.kind().cost;
        int x = tool.x;
        int y = tool.y + (lit && pointer.held ? 1 : 0);
        screen.fillRect(x, y, tool.width, tool.height, usable ? Palette.SLATE : Palette.NAVY);
        if (lit) screen.rect(x, y, tool.width, tool.height, Palette.YELLOW);
        if (tool.sells()) {
            Sprite icon = UnitArt.of(Army.BLUE, tool.kind()).plain(0);
            screen.sprite(icon, x + 5 - icon.width() / 2, y + 7 - icon.height() / 2);
            screen.text(Integer.toString(tool.kind().cost), x + 10, y + 3, usable ? Palette.WHITE : Palette.SLATE);
        } else if (tool == Tool.ALL) {
            screen.centredText("ALL", x + 11, y + 3, Palette.WHITE);
        } else {
            screen.sprite(tool == Tool.PAGES ? Art.PAGES : Art.PAUSE, x + 2, y + 2);
        }
    }
}
