package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.COLUMNS;
import static vblank.games.skirmish.rules.Grid.ROWS;
import static vblank.games.skirmish.rules.Grid.TILE;

import java.util.List;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;

/** The whole map at a pixel a tile. */
public final class Minimap {
    public static final int LEFT = 1;
    public static final int TOP = Screen.HEIGHT - ROWS - 1;

    private Minimap() {}

    public static int placeX(int column) {
        return (column - LEFT) * TILE + TILE / 2;
    }

    public static int placeY(int row) {
        return (row - TOP) * TILE + TILE / 2;
    }

    public static void draw(Screen screen, Battle battle, Ground ground, List<Viewport> viewports) {
        screen.rect(LEFT - 1, TOP - 1, COLUMNS + 2, ROWS + 2, Palette.NAVY);
        screen.canvas(ground.small, LEFT, TOP);
        screen.clip(LEFT, TOP, COLUMNS, ROWS);
        screen.camera(-LEFT, -TOP);
        int size = Grid.TILE_PIXELS;
        for (Viewport view : viewports) {
            screen.rect(
                    view.x / size,
                    view.y / size,
                    (view.width + 1) / size,
                    view.height / size + 1,
                    view.left == 0 ? Palette.GREY : Palette.GREEN);
        }
        for (int site = 0; site < battle.owner.length; site++) {
            int x = battle.terrain.siteX(site) / TILE;
            int y = battle.terrain.siteY(site) / TILE;
            int colour = Art.colourOf(battle.owner[site]);
            if (site < Terrain.FIRST_CRYSTAL) {
                boolean alarm = battle.tick - battle.armies[site].hq().lastHit < 90 && battle.tick / 8 % 2 == 0;
                screen.fillRect(x - 1, y - 1, 3, 3, alarm ? Palette.YELLOW : colour);
            } else {
                screen.fillCircle(x, y, 1, colour);
                screen.pixel(x, y, Palette.PINK);
            }
        }
        for (Unit unit : battle.units) {
            if (unit.health == 0) continue;
            int colour = unit.side == Army.RED ? Palette.RED : unit.commander == 0 ? Palette.CYAN : Palette.GREEN;
            if (unit.kind == UnitType.GENERAL && battle.tick / 15 % 2 == 0)
                screen.circle(unit.x / TILE, unit.y / TILE, 2, Palette.YELLOW);
            screen.pixel(unit.x / TILE, unit.y / TILE, battle.tick - unit.lastHit < 6 ? Palette.YELLOW : colour);
        }
        Viewport.leave(screen);
    }
}
