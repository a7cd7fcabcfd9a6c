package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.COLUMNS;
import static vblank.games.skirmish.rules.Grid.ROWS;
import static vblank.games.skirmish.rules.Grid.TILE;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Signal;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;

/** The whole map at a pixel a tile, as blue knows it. */
public final class Minimap {
    public static final int LEFT = 1;
    public static final int TOP = Screen.HEIGHT - ROWS - 1;

    private final Sprite lit;
    private final Sprite dark;

    public Minimap(Terrain terrain) {
        int[] colours = new int[Grid.TILES];
        for (int tile = 0; tile < colours.length; tile++) colours[tile] = GroundArt.colourOf(terrain.cell(tile));
        lit = Sprite.of(COLUMNS, ROWS, colours);
        // Water and rocks keep their colours under fog, so that the lie of the land can still be read.
        for (int tile = 0; tile < colours.length; tile++) {
            if (terrain.cell(tile) != '~' && terrain.cell(tile) != '#') colours[tile] += GroundArt.FOGGED;
        }
        dark = Sprite.of(COLUMNS, ROWS, colours);
    }

    public static int placeX(int column) {
        return (column - LEFT) * TILE + TILE / 2;
    }

    public static int placeY(int row) {
        return (row - TOP) * TILE + TILE / 2;
    }

    public void draw(Screen screen, Battle battle, Camera camera) {
        screen.sprite(dark, LEFT, TOP);
        for (int row = 0; row < ROWS; row++) {
            for (long rest = battle.blue().sight[row] & ((1L << COLUMNS) - 1); rest != 0; ) {
                int start = Long.numberOfTrailingZeros(rest);
                int run = Long.numberOfTrailingZeros(~(rest >>> start));
                screen.clip(LEFT + start, TOP + row, run, 1);
                screen.sprite(lit, LEFT, TOP);
                rest &= -1L << (start + run);
            }
        }
        screen.clip(LEFT, TOP, COLUMNS, ROWS);
        screen.camera(-LEFT, -TOP);
        int size = Grid.TILE_PIXELS;
        screen.rect(camera.x / size, camera.y / size, Screen.WIDTH / size, camera.height / size + 1, Palette.GREY);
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
            if (unit.health == 0 || !battle.blue().sees(unit)) continue;
            int colour = unit.side == Army.BLUE ? Palette.CYAN : Palette.RED;
            screen.pixel(unit.x / TILE, unit.y / TILE, battle.tick - unit.lastHit < 6 ? Palette.YELLOW : colour);
        }
        for (Signal signal : battle.signals) {
            if (signal.side() != Army.BLUE) continue;
            screen.pixel(OrderView.x(battle, signal) / TILE, OrderView.y(battle, signal) / TILE, Palette.WHITE);
        }
        Camera.leave(screen);
    }
}
